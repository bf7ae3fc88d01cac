// node -C runtape-source bench/store/make-store.ts DIR SPANS
import { randomBytes } from "node:crypto";
import { type Message, type Run, type Span, spanIdOf, totalsOf } from "../../packages/core/src/index.ts";
import { writeRuns } from "../../packages/core/src/store.ts";

const TURNS = 10;
const RUNS_PER_WRITE = 2000;
const MODELS = ["gpt-4o", "gpt-4o-mini", "claude-sonnet-4-5"];
const TOOLS = ["search_docs", "read_file", "lookup_order", "run_query"];
const WORDS = "order refund account shipping invoice the of and policy customer status open closed within days".split(
  " ",
);

const pick = <T>(items: T[]): T => items[Math.floor(Math.random() * items.length)] as T;
const prose = (words: number): string => Array.from({ length: words }, () => pick(WORDS)).join(" ");
const say = (role: string, content: string): Message => ({ role, parts: [{ type: "text", content }] });

/** Ten turns, each a model call and a tool call whose result is about 400 bytes. */
function agentRun(at: number): Run {
  const id = randomBytes(16).toString("hex");
  const model = pick(MODELS);
  const messages = [say("system", "You are a support agent."), say("user", prose(20))];
  const spans: Span[] = [];
  const add = (turn: number, span: Pick<Span, "kind" | "name" | "input" | "output"> & Partial<Span>): void => {
    const startedAt = new Date(at + spans.length * 500).toISOString();
    const blank = { parentId: null, status: "ok", error: null, usage: null, costUsd: null } as const;
    const durationMs = Math.round(Math.random() * 500_000) / 1000;
    spans.push({ ...blank, id: spanIdOf(id, spans.length + 1), turn, startedAt, durationMs, ...span });
  };
  for (let turn = 1; turn <= TURNS; turn++) {
    const [callId, name, input] = [
      `call_${randomBytes(6).toString("hex")}`,
      pick(TOOLS),
      { query: prose(4), limit: 5 },
    ];
    const output = { hits: [prose(30), prose(30)] };
    const reply: Message = { role: "assistant", parts: [{ type: "tool_call", id: callId, name, arguments: input }] };
    const inputTokens = 200 * turn + Math.floor(Math.random() * 50);
    add(turn, {
      kind: "llm",
      name: `chat ${model}`,
      provider: "openai",
      requestedModel: model,
      finishReason: "tool_call",
      input: { messages: [...messages], tools: [], settings: {} },
      output: { messages: [reply] },
      usage: { inputTokens, cacheReadTokens: 0, cacheWriteTokens: null, outputTokens: 30, reasoningTokens: 0 },
      costUsd: inputTokens * 2.5e-6 + 3e-4,
    });
    add(turn, { kind: "tool", name, toolCallId: callId, input, output });
    messages.push(reply, { role: "tool", parts: [{ type: "tool_call_response", id: callId, response: output }] });
  }
  const outcome = { status: "completed", durationMs: spans.length * 500, error: null, stop: null } as const;
  const startedAt = new Date(at).toISOString();
  return { id, traceId: id, name: "support", startedAt, ...outcome, metadata: {}, totals: totalsOf(spans), spans };
}

const [dir = "", spans = "0"] = process.argv.slice(2);
const runs = Math.ceil(Number(spans) / (2 * TURNS));
const timeOf = (run: number): number => Date.UTC(2026, 0, 1) + run * 30_000;
for (let done = 0; done < runs; done += RUNS_PER_WRITE) {
  writeRuns(
    dir,
    Array.from({ length: Math.min(RUNS_PER_WRITE, runs - done) }, (_, run) => agentRun(timeOf(done + run))),
  );
}
