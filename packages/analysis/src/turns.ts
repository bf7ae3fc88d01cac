import type { Run, Span } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { elapsedMs, sumKnown, totalTokens } from "./figures.ts";

/** A model call with its attempts, and the tool calls that its reply asked for. */
export interface Turn {
  turn: number;
  /** Its model calls and tool calls, in start order. */
  spans: Span[];
  /** The attempt that was used, or else the last one. */
  modelCall: Span | undefined;
  tools: Span[];
  /** The size of its prompt. */
  contextTokens: number | null;
  cacheReadTokens: number | null;
  /** Input and output of every attempt and tool. */
  tokens: number | null;
  costUsd: number | null;
  cumulativeCostUsd: number | null;
  durationMs: number | null;
}

/** A run turn by turn, with each turn's cost and context size. */
export function turnsOf(run: Pick<Run, "spans">): Turn[] {
  const calls = run.spans.filter((span) => span.kind !== "step");
  let cumulativeCostUsd: number | null = null;
  return [...groupBy(calls, (span) => span.turn)]
    .sort(([a], [b]) => a - b)
    .map(([turn, spans]) => {
      const attempts = spans.filter((span) => span.kind === "llm");
      const modelCall = attempts.find((span) => span.used) ?? attempts.at(-1);
      const costUsd = sumKnown(spans.map((span) => span.costUsd));
      cumulativeCostUsd = sumKnown([cumulativeCostUsd, costUsd]);
      return {
        turn,
        spans,
        modelCall,
        tools: spans.filter((span) => span.kind === "tool"),
        contextTokens: modelCall?.usage?.inputTokens ?? null,
        cacheReadTokens: modelCall?.usage?.cacheReadTokens ?? null,
        tokens: sumKnown(spans.map((span) => totalTokens(span.usage))),
        costUsd,
        cumulativeCostUsd,
        durationMs: elapsedMs(spans),
      };
    });
}
