import type { Outcome, TrialResult } from "./types.ts";

/** From the best to the worst. */
export const OUTCOMES: readonly Outcome[] = ["same", "reworded", "diverged", "failed"];

export function isPass({ outcome }: Pick<TrialResult, "outcome">): boolean {
  return outcome === "same" || outcome === "reworded";
}
