import { randomBytes } from "node:crypto";
import { spanIdOf, totalsOf, type Message, type Run, type Span } from "../../packages/core/src/index.ts";

/** An agent that reads one new page each turn and keeps its whole history. Nothing in it folds. */
export function readingRun(turns: number, at: number): Run {
  const id = randomBytes(16).toString("hex");
  const history: Message[] = [{ role: "user", parts: [{ type: "text", content: "Summarise the manual." }] }];
  const spans: Span[] = [];
  const add = (span: Pick<Span, "kind" | "name" | "turn" | "input" | "output"> & Partial<Span>): void => {
    const timing = { startedAt: new Date(at + spans.length * 500).toISOString(), durationMs: 480 };
    const blank = { parentId: null, status: "ok", error: null, usage: null, costUsd: null } as const;
    spans.push({ id: spanIdOf(id, spans.length + 1), ...timing, ...blank, ...span });
  };
  for (let turn = 1; turn <= turns; turn++) {
    const [toolCallId, input, output] = [
      `call_${turn}`,
      { page: turn },
      `Chapter ${turn}: ${randomBytes(100).toString("hex")}`,
    ];
    const reply: Message = {
      role: "assistant",
      parts: [{ type: "tool_call", id: toolCallId, name: "read", arguments: input }],
    };
    const usage = {
      inputTokens: 80 * turn,
      cacheReadTokens: 0,
      cacheWriteTokens: null,
      outputTokens: 20,
      reasoningTokens: 0,
    };
    const prompt = { messages: [...history], tools: [], settings: {} };
    add({
      kind: "llm",
      name: "chat gpt-4o",
      requestedModel: "gpt-4o",
      turn,
      input: prompt,
      output: { messages: [reply] },
      usage,
      costUsd: turn * 2e-4,
    });
    add({ kind: "tool", name: "read", toolCallId, turn, input, output });
    history.push(reply, { role: "tool", parts: [{ type: "tool_call_response", id: toolCallId, response: output }] });
  }
  const outcome = { status: "completed", durationMs: spans.length * 500, error: null, stop: null } as const;
  return {
    id,
    traceId: id,
    name: "reader",
    startedAt: new Date(at).toISOString(),
    ...outcome,
    metadata: {},
    totals: totalsOf(spans),
    spans,
  };
}
