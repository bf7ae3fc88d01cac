import { addKnown } from "../support/values.ts";
import type { RunSummary, Span, Totals, Usage } from "./types.ts";

export type Counted = Pick<Span, "kind" | "status" | "error" | "usage" | "costUsd" | "cached" | "replayed">;

/** Whether a provider may have charged for the call. One that it refused with an HTTP status is free. */
export function isBillable(span: Counted): boolean {
  const sent = span.kind === "llm" && span.status !== "blocked" && !span.cached && !span.replayed;
  return sent && span.status !== "running" && (span.error?.status ?? 0) < 400;
}

/** Whether the call may have cost money, but how much is unknown. */
export function lacksCost(span: Counted): boolean {
  return span.costUsd === null && (isBillable(span) || span.usage !== null);
}

/** A span that is no model call has a usage without counts where it stands for calls that were not traced. */
function lacksUsage(span: Counted): boolean {
  const { kind, usage, costUsd } = span;
  if (usage === null) return isBillable(span);
  return kind !== "llm" && (costUsd ?? usage.inputTokens ?? usage.outputTokens) === null;
}

/** A running sum of usage and cost. */
export class Tally {
  readonly #sum: Totals = {
    inputTokens: null,
    cacheReadTokens: null,
    cacheWriteTokens: null,
    outputTokens: null,
    reasoningTokens: null,
    costUsd: null,
    callsWithoutUsage: 0,
    callsWithoutCost: 0,
  };

  add(span: Counted): void {
    const sum = this.#sum;
    if (span.usage) this.#addUsage(span.usage);
    sum.costUsd = addKnown(sum.costUsd, span.costUsd);
    if (lacksUsage(span)) sum.callsWithoutUsage++;
    if (lacksCost(span)) sum.callsWithoutCost++;
  }

  #addUsage(usage: Usage): void {
    const sum = this.#sum;
    sum.inputTokens = addKnown(sum.inputTokens, usage.inputTokens);
    sum.cacheReadTokens = addKnown(sum.cacheReadTokens, usage.cacheReadTokens);
    sum.cacheWriteTokens = addKnown(sum.cacheWriteTokens, usage.cacheWriteTokens);
    sum.outputTokens = addKnown(sum.outputTokens, usage.outputTokens);
    sum.reasoningTokens = addKnown(sum.reasoningTokens, usage.reasoningTokens);
  }

  /** A sum of nothing is 0, unless a call's figure is missing: then it is unknown. */
  totals(): Totals {
    const totals = { ...this.#sum };
    if (totals.callsWithoutCost === 0) totals.costUsd ??= 0;
    if (totals.callsWithoutUsage === 0 && totals.inputTokens === null && totals.outputTokens === null) {
      totals.inputTokens = totals.outputTokens = 0;
    }
    return totals;
  }
}

export function takesTurn({ kind, status }: Pick<Span, "kind" | "status">): boolean {
  return kind !== "step" && status !== "blocked";
}

/** The totals of a run, kept up as its spans finish. */
export class RunTally {
  turns = 0;
  readonly billed: Tally = new Tally();
  readonly used: Tally = new Tally();

  /** What a tool spends is always used. */
  add(span: Counted & Pick<Span, "used">): void {
    this.billed.add(span);
    if (span.used ?? span.kind !== "llm") this.used.add(span);
  }

  countTurn(span: Pick<Span, "kind" | "status" | "turn">): void {
    if (takesTurn(span)) this.turns = Math.max(this.turns, span.turn);
  }

  totals(): RunSummary["totals"] {
    return { turns: this.turns, billed: this.billed.totals(), used: this.used.totals() };
  }
}

/** The `totals` of the run that has these spans. */
export function totalsOf(spans: readonly Span[]): RunSummary["totals"] {
  const tally = new RunTally();
  for (const span of spans) {
    tally.add(span);
    tally.countTurn(span);
  }
  return tally.totals();
}
