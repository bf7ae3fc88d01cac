import type { Span, Totals, Usage } from "@runtape/core";

/** Sums of floats that differ by no more than this are equal. */
export const ROUNDING = 1e-9;

/** What is known of a cost, and how many calls that leaves out. */
export type Cost = Pick<Totals, "costUsd" | "callsWithoutCost">;

/** Input plus output, or `null` if neither is known. */
export function totalTokens(usage: Usage | null): number | null {
  return sumKnown([usage?.inputTokens, usage?.outputTokens]);
}

/** The sum of the figures that are known, or `null` if none is. */
export function sumKnown(figures: readonly (number | null | undefined)[]): number | null {
  let sum: number | null = null;
  for (const figure of figures) if (figure != null) sum = (sum ?? 0) + figure;
  return sum;
}

/** Several costs as one, for `formatCost`. */
export function sumCosts(costs: readonly Cost[]): Cost {
  return {
    costUsd: sumKnown(costs.map(({ costUsd }) => costUsd)),
    callsWithoutCost: costs.reduce((sum, { callsWithoutCost }) => sum + callsWithoutCost, 0),
  };
}

/** From the first start to the last end, so that spans that overlap count once. */
export function elapsedMs(spans: readonly Span[]): number | null {
  let [start, end] = [Infinity, -Infinity];
  for (const span of spans) {
    const at = Date.parse(span.startedAt);
    start = Math.min(start, at);
    if (span.durationMs !== null) end = Math.max(end, at + span.durationMs);
  }
  return end >= start ? end - start : null;
}
