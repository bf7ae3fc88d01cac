import { guarded } from "../support/guarded.ts";
import type { Deadline, Feed } from "../sinks/feed.ts";
import type { Journal } from "../journal/journal.ts";
import type { WaitingRoom } from "../limits/waiting-room.ts";
import type { Caretaker } from "../retention/caretaker.ts";
import { WORTH_A_PACK_BYTES } from "../retention/packable.ts";
import type { ProcessRun } from "../run/command/process-run.ts";
import type { RunTable } from "../run/run-table.ts";
import type { BudgetBook } from "../store/budget-book.ts";
import { unref } from "../support/timers.ts";
import type { EndAnnouncer } from "./end-announcer.ts";
import { type ExitWork, processHooks } from "./process-hooks.ts";

const TICK_MS = 200;
const TICKS_BETWEEN_EXPIRIES = 10;
/** How long a process that has finished waits for a sink that makes no progress. */
const PATIENCE_AT_EXIT_MS = 2000;
/** How long `close` waits by default for the store to be compressed and pruned. */
const PATIENCE_WITH_UPKEEP_MS = 30_000;
/** Hot reload leaves recorders behind. Past this many, one that is idle seals its segment and can be collected. */
const MAX_AWAKE = 32;
const IDLE_TICKS_IN_A_CROWD = 10;

/** The parts of a recorder that need looking after. */
interface Engine {
  readonly runs: RunTable;
  readonly processRun: ProcessRun | undefined;
  readonly waitingRoom: WaitingRoom;
  readonly budgets: BudgetBook;
  readonly ends: EndAnnouncer;
  readonly journal: Journal;
  readonly feeds: Feed[];
  readonly caretaker: Caretaker | undefined;
  obeyStopRequests(): void;
  report(error: unknown): void;
}

/** A recorder's work off the path of calls. Its timer keeps no process alive, and stops when nothing is left. */
export class Housekeeper implements ExitWork {
  readonly #engine: Engine;
  #timer: ReturnType<typeof setInterval> | undefined;
  #ticks = 0;
  #wokenAtTick = 0;
  #hasNews = false;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  wake(): void {
    this.#hasNews = true;
    this.#wokenAtTick = this.#ticks;
    if (this.#timer !== undefined) return;
    this.#timer = unref(setInterval(() => guarded(this.#engine, () => this.#tick()), TICK_MS));
    processHooks.add(this);
  }

  async flush(deadline: Deadline): Promise<void> {
    const { runs, journal, feeds } = this.#engine;
    guarded(this.#engine, () => {
      runs.expire();
      journal.drain();
    });
    await Promise.all([...feeds.map((feed) => feed.flush(deadline)), this.#engine.ends.flush()]);
  }

  async close(deadline: Deadline): Promise<void> {
    const endsAt = performance.now() + (deadline.timeoutMs ?? PATIENCE_WITH_UPKEEP_MS);
    this.#endRuns("close");
    await Promise.all(this.#engine.feeds.map((feed) => feed.close(deadline)));
    // After the sinks, since what they have not had is kept.
    await this.#engine.caretaker?.close(endsAt - performance.now());
    await this.#engine.budgets.settle(endsAt - performance.now());
    if (this.#engine.runs.isEmpty && !this.#engine.journal.isBehind) this.#sleep();
  }

  beforeExit(): void {
    const { feeds, caretaker, journal, ends } = this.#engine;
    const hasChores = caretaker && (caretaker.retention || journal.openBytes >= WORTH_A_PACK_BYTES);
    if (!this.#hasNews || (feeds.length === 0 && !hasChores && !ends.listeners.any)) return;
    this.#hasNews = false;
    this.#endRuns("exit");
    const flushes = feeds.map((feed) => feed.flushOrAbort({ patienceMs: PATIENCE_AT_EXIT_MS }));
    void Promise.all(flushes).then(() => caretaker?.request());
  }

  exit(uncaught: { error: unknown } | undefined): void {
    this.#endRuns("exit", uncaught);
    for (const feed of this.#engine.feeds) guarded(this.#engine, () => feed.exit());
  }

  #endRuns(when: "close" | "exit", uncaught?: { error: unknown }): void {
    guarded(this.#engine, () => {
      if (when === "exit") this.#engine.processRun?.processEnding(uncaught);
      this.#engine.runs.endAll(when, uncaught);
      this.#engine.journal.close();
    });
  }

  #tick(): void {
    const { runs, journal, feeds } = this.#engine;
    if (runs.hasOpenRuns) this.#engine.obeyStopRequests();
    // Another process may be waiting for one of these calls.
    this.#engine.waitingRoom.poll();
    if (++this.#ticks % TICKS_BETWEEN_EXPIRIES === 0) runs.expire();
    const isSpare = processHooks.size > MAX_AWAKE && this.#ticks - this.#wokenAtTick > IDLE_TICKS_IN_A_CROWD;
    if (isSpare && runs.isEmpty) journal.close();
    // Asked first, since a feed that has just been woken is never idle.
    const isSending = !feeds.every((feed) => feed.isIdle);
    if (isSending) for (const feed of feeds) feed.wake();
    const isWriting = journal.maintain() || (journal.isBehind && !isSpare);
    if (isWriting || isSending || !runs.isEmpty) return;
    // What the sinks have just had can be compressed now.
    if (feeds.length > 0) this.#engine.caretaker?.request();
    this.#sleep();
  }

  #sleep(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    processHooks.delete(this);
  }
}
