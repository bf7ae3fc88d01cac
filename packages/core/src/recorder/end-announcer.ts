import { runIgnored } from "../run/context.ts";
import { Listeners } from "../run/listeners.ts";
import type { LiveRun } from "../run/live-run.ts";
import { guarded } from "../support/guarded.ts";
import { unref } from "../support/timers.ts";
import type { RunSummary } from "../trace/types.ts";
import { readEndedRun } from "./live-trace.ts";

/** What a listener for `run.ended` gets. */
export interface RunEndedEvent {
  run: RunSummary;
}

export type RunEndedListener = (event: RunEndedEvent) => unknown;

/** Longer than clients wait before they try a failed call again. */
const QUIET_MS = 10_000;

/** Tells listeners of each run that has ended, once no stream or retry is about to open it again. */
export class EndAnnouncer {
  readonly listeners: Listeners<RunEndedEvent>;
  readonly #untold = new Map<LiveRun, ReturnType<typeof setTimeout> | undefined>();
  readonly #reporter: { report(error: unknown): void };

  constructor(report: (error: unknown) => void) {
    this.listeners = new Listeners(report);
    this.#reporter = { report };
  }

  /** Waits out the moment in which a stream may still open a run that has just ended. */
  async flush(): Promise<void> {
    if (this.#untold.size > 0) await new Promise((resolve) => setTimeout(resolve));
  }

  ended(run: LiveRun): void {
    if (!this.listeners.any) return;
    // A run that has recorded nothing may have returned a stream whose first call is yet to come.
    const timer = run.journal.spanCount > 0 ? unref(setTimeout(() => this.tell(run), QUIET_MS)) : undefined;
    this.#untold.set(run, timer);
  }

  /** Returns whether its end was still to be told. */
  forget(run: LiveRun): boolean {
    clearTimeout(this.#untold.get(run));
    return this.#untold.delete(run);
  }

  tell(run: LiveRun): void {
    if (!this.forget(run)) return;
    guarded(this.#reporter, () => {
      const event = { run: readEndedRun(run) };
      // A stopped run would refuse a listener's own calls, and runs of its own would call it again without end.
      runIgnored(() => this.listeners.emit(event));
    });
  }
}
