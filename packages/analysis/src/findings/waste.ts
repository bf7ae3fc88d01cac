import type { Span } from "@runtape/core";
import { sumKnown } from "../figures.ts";
import type { Evidence, Suspicion } from "./evidence.ts";

// A run holds each call's cost but not its rates. These ratios make an estimate of input cost err low.
const OUTPUT_RATE = 5;
export const CACHE_READ_RATE = 0.5;

/** Gives a function that prices the waste of some findings together, so that no call counts for more than it cost. */
export function wastePricer({ tools }: Evidence): (suspicions: readonly Suspicion[]) => number | null {
  const askers = new Map(tools.map((use) => [use.span, use.askedBy]));
  return (suspicions) => {
    const shares = new Map<Span, number>();
    for (const span of new Set(suspicions.flatMap((suspicion) => suspicion.wasted ?? []))) {
      shares.set(span, 1);
      const asker = askers.get(span);
      if (asker) shares.set(asker.span, Math.min((shares.get(asker.span) ?? 0) + 1 / asker.tools.length, 1));
    }
    const excess = new Map<Span, number | null>();
    for (const [span, usd] of suspicions.flatMap((suspicion) => [...(suspicion.overpaid ?? [])])) {
      excess.set(span, usd === null ? null : Math.max(usd, excess.get(span) ?? 0));
    }
    const sums = [
      ...[...shares].map(([span, share]) => (span.costUsd === null ? null : span.costUsd * share)),
      ...[...excess].map(([span, usd]) => (usd === null ? null : usd * (1 - (shares.get(span) ?? 0)))),
    ];
    return sums.length === 0 ? 0 : sumKnown(sums);
  };
}

/** About what a call paid for `tokens` of its input, at the uncached rate. */
export function inputCostOf({ usage, costUsd }: Span, tokens: number): number | null {
  if (costUsd === null || !usage?.inputTokens) return null;
  const discount = (usage.cacheReadTokens ?? 0) * (1 - CACHE_READ_RATE);
  return (costUsd * tokens) / (usage.inputTokens - discount + (usage.outputTokens ?? 0) * OUTPUT_RATE);
}
