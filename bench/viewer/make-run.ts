import { randomBytes } from "node:crypto";
import type { Run } from "../../packages/core/src/index.ts";
import { say, toolLoop, type ToolTurn } from "../tool-loop.ts";

/** An agent that reads one new page each turn. Nothing in it folds. */
export function readingRun(turns: number, at: number): Run {
  const pages = Array.from({ length: turns }, (_, index) => readPage(index + 1));
  return toolLoop("reader", at, [say("user", "Summarise the manual.")], pages);
}

function readPage(page: number): ToolTurn {
  const usage = {
    inputTokens: 80 * page,
    cacheReadTokens: 0,
    cacheWriteTokens: null,
    outputTokens: 20,
    reasoningTokens: 0,
  };
  const output = `Chapter ${page}: ${randomBytes(100).toString("hex")}`;
  return {
    model: { name: "chat gpt-4o", requestedModel: "gpt-4o", durationMs: 480, usage, costUsd: page * 2e-4 },
    tool: { name: "read", toolCallId: `call_${page}`, durationMs: 480, input: { page }, output },
  };
}
