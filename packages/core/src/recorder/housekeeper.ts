import { unref } from "../platform.ts";
import type { Deadline } from "../sinks/feed.ts";
import type { Engine } from "./engine.ts";
import { type ExitWork, processHooks } from "./process-hooks.ts";

const TICK_MS = 200;
const TICKS_BETWEEN_EXPIRIES = 10;
/** How long a process that has finished waits for a sink that makes no progress. */
const PATIENCE_AT_EXIT_MS = 2000;

/** A recorder's work off the path of calls. Its timer keeps no process alive, and stops when nothing is left. */
export class Housekeeper implements ExitWork {
  readonly #engine: Engine;
  #timer: ReturnType<typeof setInterval> | undefined;
  #ticks = 0;
  #hasNews = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  wake(): void {
    this.#hasNews = true;
    if (this.#timer !== undefined) return;
    this.#timer = unref(setInterval(() => this.#guarded(() => this.#tick()), TICK_MS));
    processHooks.add(this);
  }

  async flush(deadline: Deadline): Promise<void> {
    const { runs, journal, feeds } = this.#engine;
    this.#guarded(() => {
      runs.expire();
      journal.drain();
    });
    await Promise.all(feeds.map((feed) => feed.flush(deadline)));
  }

  async close(deadline: Deadline): Promise<void> {
    this.#endRuns("close");
    await Promise.all(this.#engine.feeds.map((feed) => feed.close(deadline)));
    if (this.#engine.runs.isEmpty) this.#sleep();
  }

  beforeExit(): void {
    if (!this.#hasNews || this.#engine.feeds.length === 0) return;
    this.#hasNews = false;
    this.#endRuns("exit");
    for (const feed of this.#engine.feeds) void feed.flushOrAbort({ patienceMs: PATIENCE_AT_EXIT_MS });
  }

  exit(uncaught: { error: unknown } | undefined): void {
    this.#endRuns("exit", uncaught);
  }

  #endRuns(when: "close" | "exit", uncaught?: { error: unknown }): void {
    this.#guarded(() => {
      this.#engine.runs.endAll(when, uncaught);
      this.#engine.journal.close();
    });
  }

  #tick(): void {
    const { runs, journal, feeds } = this.#engine;
    if (runs.open.size > 0) this.#engine.obeyStopRequests();
    if (++this.#ticks % TICKS_BETWEEN_EXPIRIES === 0) runs.expire();
    for (const feed of feeds) feed.wake();
    if (!journal.maintain() && runs.isEmpty && feeds.every((feed) => feed.isIdle)) this.#sleep();
  }

  #sleep(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    processHooks.delete(this);
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#engine.report(error);
    }
  }
}
