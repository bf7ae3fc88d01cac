import { shared } from "../support/shared.ts";

const stacking = shared("stacking", () => ({ possible: false, tapsWire: false }));

/**
 * An adapter whose calls may happen inside another adapter's calls this when it is set up. Until one has, no model
 * call enters the async context, which before Node 24 slows every promise of the process.
 */
export function mayBeStacked(): void {
  stacking.possible = true;
}

export function isStackingPossible(): boolean {
  return stacking.possible;
}

/** The app has asked a fetch tap to record the requests outside runs. */
export function wireIsTapped(): void {
  stacking.tapsWire = true;
}

export function isWireTapped(): boolean {
  return stacking.tapsWire;
}
