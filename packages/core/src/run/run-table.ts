import { unref } from "../support/timers.ts";
import { type Failure, LATE_START_MS, type LiveRun } from "./live-run.ts";

const MAX_WAITING_RUNS = 10_000;
const MAX_REOPENABLE_RUNS = 1000;

/** A call in flight that has not made its run yet. */
export interface LoneEntry {
  readonly runId: string | undefined;
  /** Makes the run, which then takes its place here. */
  inRun(): unknown;
}

/** A recorder's open runs, and the ended ones that may be opened again. */
export class RunTable {
  readonly #open = new Map<string, LiveRun>();
  readonly #lone = new Set<LoneEntry>();
  readonly #reopenable = new Set<LiveRun>();
  /** Ended runs that only a stream which has not begun may open again. */
  readonly #justEnded = new Set<LiveRun>();
  readonly #onReleased: (run: LiveRun) => void;

  constructor(onReleased: (run: LiveRun) => void) {
    this.#onReleased = onReleased;
  }

  get hasOpenRuns(): boolean {
    return this.#open.size > 0 || this.#lone.size > 0;
  }

  get isEmpty(): boolean {
    return !this.hasOpenRuns && this.#reopenable.size === 0;
  }

  openRun(id: string): LiveRun | undefined {
    for (const call of this.#lone) if (call.runId === id) call.inRun();
    return this.#open.get(id);
  }

  loneStarted(call: LoneEntry): void {
    this.#lone.add(call);
  }

  loneEnded(call: LoneEntry): void {
    this.#lone.delete(call);
  }

  opened(run: LiveRun): void {
    if (this.#open.size > MAX_WAITING_RUNS) this.#endOldestWaiting();
    this.#reopenable.delete(run);
    this.#justEnded.delete(run);
    this.#open.set(run.id, run);
  }

  ended(run: LiveRun, reopensForMs: number): void {
    this.#open.delete(run.id);
    if (reopensForMs === 0) return this.#release(run);
    const table = reopensForMs > LATE_START_MS ? this.#reopenable : this.#justEnded;
    // After the timer from which some clients' stream helpers send their first request.
    if (table === this.#justEnded) unref(setTimeout(() => table.has(run) && this.#release(run)));
    if (table.add(run).size > MAX_REOPENABLE_RUNS) this.#release(table.values().next().value as LiveRun);
  }

  /** Ends the runs that have been idle for too long. */
  expire(): void {
    for (const run of this.#open.values()) if (run.isWaiting && run.isIdle) run.gaveUpWaiting();
    for (const run of this.#reopenable) if (run.isIdle || !run.canGoOn) this.#release(run);
  }

  endAll(when: "close" | "exit", uncaught?: Failure): void {
    for (const call of this.#lone) call.inRun();
    for (const run of this.#open.values()) run.recorderClosed(when, uncaught);
    for (const run of [...this.#reopenable, ...this.#justEnded]) this.#release(run);
  }

  #endOldestWaiting(): void {
    for (const run of this.#open.values()) if (run.isWaiting) return run.gaveUpWaiting();
  }

  #release(run: LiveRun): void {
    this.#reopenable.delete(run);
    this.#justEnded.delete(run);
    run.released();
    this.#onReleased(run);
  }
}
