// node -C runtape-source bench/store/make-store.ts DIR SPANS
import { randomBytes } from "node:crypto";
import type { Run } from "../../packages/core/src/index.ts";
import { packStore, writeRuns } from "../../packages/core/src/store.ts";
import { prose } from "../prose.ts";
import { say, toolLoop, type ToolTurn } from "../tool-loop.ts";

const TURNS = 10;
const RUNS_PER_WRITE = 2000;
const RUNS_PER_CONVERSATION = 5;
const USERS = 1000;
const MODELS = ["gpt-4o", "gpt-4o-mini", "claude-sonnet-4-5"];
const TOOLS = ["search_docs", "read_file", "lookup_order", "run_query"];

const pick = <T>(items: T[]): T => items[Math.floor(Math.random() * items.length)] as T;
const someDuration = (): number => Math.round(Math.random() * 500_000) / 1000;

/** Ten turns, each a model call and a tool call whose result is about 400 bytes. */
function agentRun(number: number): Run {
  const model = pick(MODELS);
  const turns = Array.from({ length: TURNS }, (_, index) => supportTurn(model, index + 1));
  const opening = [say("system", "You are a support agent."), say("user", prose(20))];
  const conversation = Math.floor(number / RUNS_PER_CONVERSATION);
  return {
    ...toolLoop("support", Date.UTC(2026, 0, 1) + number * 30_000, opening, turns),
    conversationId: `conversation-${conversation}`,
    userId: `user-${conversation % USERS}`,
  };
}

function supportTurn(model: string, turn: number): ToolTurn {
  const inputTokens = 200 * turn + Math.floor(Math.random() * 50);
  return {
    model: {
      name: `chat ${model}`,
      provider: "openai",
      requestedModel: model,
      finishReason: "tool_call",
      durationMs: someDuration(),
      usage: { inputTokens, cacheReadTokens: 0, cacheWriteTokens: null, outputTokens: 30, reasoningTokens: 0 },
      costUsd: inputTokens * 2.5e-6 + 3e-4,
    },
    tool: {
      name: pick(TOOLS),
      toolCallId: `call_${randomBytes(6).toString("hex")}`,
      durationMs: someDuration(),
      input: { query: prose(4), limit: 5 },
      output: { hits: [prose(30), prose(30)] },
    },
  };
}

const [dir = "", spans = "0"] = process.argv.slice(2);
const runs = Math.ceil(Number(spans) / (2 * TURNS));
for (let done = 0; done < runs; done += RUNS_PER_WRITE) {
  writeRuns(
    dir,
    Array.from({ length: Math.min(RUNS_PER_WRITE, runs - done) }, (_, run) => agentRun(done + run)),
  );
}
await packStore(dir, Infinity);
