import { afterMicrotasks } from "../support/timers.ts";

const MAX_REFUSALS_AT_ONCE = 100;
const PAUSE_MS = 100;

/** A refusal needs no I/O, so a loop that catches it and tries again would keep timers and signals from ever running. */
export class RefusalPace {
  /** Since the event loop last turned. */
  #count = 0;

  /** Rejects with the refusal after a pause, if there have been too many. */
  delayed(refusal: unknown): Promise<never> | undefined {
    if (this.#count++ === 0) afterMicrotasks(() => (this.#count = 0));
    if (this.#count <= MAX_REFUSALS_AT_ONCE) return undefined;
    const later = new Promise<never>((_, reject) => setTimeout(reject, PAUSE_MS, refusal));
    // An adapter further out may hold it without awaiting it.
    later.catch(() => {});
    return later;
  }
}
