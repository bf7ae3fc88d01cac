import { createReporter } from "../errors/reporter.ts";
import { Journal } from "../journal/journal.ts";
import { loadSalt, saltIdOf } from "../journal/salt.ts";
import { resolveStoreDir } from "../journal/store-dir.ts";
import type { Account } from "../limits/account.ts";
import { Estimator } from "../limits/estimator.ts";
import { admitsFirstCall } from "../limits/meter.ts";
import type { Limits } from "../limits/types.ts";
import { WaitingRoom } from "../limits/waiting-room.ts";
import { createPricer, type Pricer } from "../money/prices.ts";
import { createRedactor, type RedactorOptions } from "../privacy/redactor.ts";
import { createReplayer } from "../replay/replayer.ts";
import type { Replayer } from "../replay/types.ts";
import { Caretaker } from "../retention/caretaker.ts";
import { type Command, currentCommand } from "../run/command/command.ts";
import { ProcessRun } from "../run/command/process-run.ts";
import { Listeners, type LlmCompletedEvent } from "../run/listeners.ts";
import type { LiveRun } from "../run/live-run.ts";
import { RunTable } from "../run/run-table.ts";
import type { Runtime } from "../run/runtime.ts";
import { Scope } from "../run/scope.ts";
import { startRun } from "../run/start-run.ts";
import { Threads } from "../run/threads/threads.ts";
import { backlogOf } from "../sinks/cursors.ts";
import { Feed } from "../sinks/feed.ts";
import { RequestFeed } from "../sinks/request-feed.ts";
import { BudgetBook } from "../store/budget-book.ts";
import { StopRequests } from "../store/stop.ts";
import { timeSource } from "../support/clock.ts";
import { guarded } from "../support/guarded.ts";
import { disk, isCloudflareWorker } from "../support/platform.ts";
import { randomId } from "../trace/ids.ts";
import { Boundary } from "./boundary.ts";
import { EndAnnouncer } from "./end-announcer.ts";
import { Housekeeper } from "./housekeeper.ts";
import type { RecorderOptions } from "./options.ts";

/** The parts of one recorder. Nothing touches the disk until there is something to record. */
export class Engine implements Runtime {
  readonly dir: string | undefined;
  readonly report: (error: unknown) => void;
  readonly watchesFetch: boolean;
  readonly limits: Limits | undefined;
  readonly pricer: Pricer;
  readonly estimator: Estimator;
  readonly metadata: Record<string, unknown> | undefined;
  readonly budget: Account | undefined;
  readonly budgets: BudgetBook;
  readonly command: Command | undefined = currentCommand();
  readonly processRun: ProcessRun | undefined =
    this.command && new ProcessRun((name) => startRun(this, "process", name));
  readonly waitingRoom: WaitingRoom = new WaitingRoom(() => this.now());
  readonly redaction: RedactorOptions;
  readonly replayer: Replayer | undefined;
  readonly caretaker: Caretaker | undefined;
  readonly journal: Journal;
  readonly feeds: Feed[];
  /** A sink takes the scores of runs that are not here. */
  readonly takesAnyScore: boolean;
  readonly admitsLoneCalls: boolean;
  readonly listeners: Listeners<LlmCompletedEvent>;
  readonly ends: EndAnnouncer;
  readonly housekeeper: Housekeeper = new Housekeeper(this);
  readonly threads: Threads = new Threads();
  readonly runs: RunTable = new RunTable((run) => {
    this.threads.runReleased(run);
    this.ends.tell(run);
  });
  readonly failedCalls: Runtime["failedCalls"] = new WeakMap();
  readonly retries: Runtime["retries"] = new WeakMap();
  readonly earlyTools: Runtime["earlyTools"] = new WeakMap();
  readonly nowhere: Scope = new Scope(this);
  readonly boundary: Boundary = new Boundary(this);
  readonly #stopRequests: StopRequests | undefined;
  readonly #clock: () => number;
  #frozenAt: number | undefined;
  #stopsSeenAt = 0;
  #salt: string | undefined;
  #saltId: string | undefined;

  /** `salt` is that of the store which will take the spans of a recorder in memory. */
  constructor(options: RecorderOptions, salt?: string) {
    this.#salt = salt;
    const dir = options.dir === false || !disk ? undefined : resolveStoreDir(options.dir);
    const report = createReporter(options.onError);
    const { budget } = options;
    this.dir = dir;
    this.report = report;
    this.watchesFetch = options.watchFetch ?? true;
    this.#clock = timeSource(options.clock, report);
    this.limits = options.limits && { ...options.limits };
    this.pricer = createPricer(options.prices);
    this.estimator = new Estimator(this.pricer);
    this.metadata = options.metadata && { ...options.metadata };
    this.listeners = new Listeners(report);
    this.ends = new EndAnnouncer(report);
    this.#stopRequests = dir === undefined ? undefined : new StopRequests(dir);
    const redaction = { redact: options.redact, salt: () => (this.#salt ??= this.#loadSalt()), report };
    this.redaction = redaction;
    this.budgets = new BudgetBook(dir, redaction.salt, this.#clock, report);
    this.budget = budget && this.budgets.accountOf(budget);
    this.admitsLoneCalls = !this.command && !budget && admitsFirstCall(this.limits);
    this.replayer = createReplayer({ ...options, replay: this.command?.replay ?? options.replay }, redaction);
    const { sinks = [] } = options;
    this.feeds = sinks.map((sink) => new (isCloudflareWorker ? RequestFeed : Feed)(sink, dir, report, sinks));
    this.takesAnyScore = sinks.some((sink) => sink.takesAnyScore);
    if (dir) this.caretaker = new Caretaker(dir, options.retention, this.#clock, report);
    this.journal = new Journal({
      dir,
      report,
      redactor: createRedactor(redaction),
      content: options.content ?? "full",
      sinks: sinks.map(backlogOf),
      onSegment: (segment) => {
        for (const feed of this.feeds) feed.follow(segment);
        // Earlier processes may have left segments to compress.
        this.caretaker?.request();
      },
      beforeFirstWrite: (segment) => {
        this.#saveSalt();
        for (const feed of this.feeds) feed.saveCursor(segment);
      },
      onSealed: () => this.caretaker?.noteSealed(),
    });
    if (options.retention) this.caretaker?.request();
    // An earlier process may have left a backlog.
    if (dir && this.feeds.length > 0) this.housekeeper.wake();
  }

  get hasListeners(): boolean {
    return this.listeners.any || this.ends.listeners.any;
  }

  wake(): void {
    this.housekeeper.wake();
  }

  now(): number {
    return this.#frozenAt ?? this.#clock();
  }

  onOpened(run: LiveRun): void {
    this.runs.opened(run);
    this.ends.forget(run);
    this.housekeeper.wake();
  }

  onEnded(run: LiveRun, reopensForMs: number): void {
    this.ends.ended(run);
    this.runs.ended(run, reopensForMs);
  }

  /** Runs synchronous work as if it all happened at `time`. */
  at(time: number, work: () => void): void {
    this.#frozenAt = time;
    try {
      work();
    } finally {
      this.#frozenAt = undefined;
    }
  }

  obeyStopRequests(atMostEveryMs = 0): void {
    const now = performance.now();
    if (now - this.#stopsSeenAt < atMostEveryMs) return;
    this.#stopsSeenAt = now;
    try {
      for (const id of this.#stopRequests?.list() ?? []) {
        const run = this.runs.openRun(id);
        if (!run) continue;
        run.limitReached(run.meter, { limit: "stop", max: 0, actual: 0 });
        this.#stopRequests?.remove(id);
      }
    } catch (error) {
      this.report(error);
    }
  }

  get saltId(): string | undefined {
    return (this.#saltId ??= this.#salt && saltIdOf(this.#salt));
  }

  /** The store may have been deleted since the salt was loaded, or could not be written then. */
  #saveSalt(): void {
    const [dir, salt] = [this.dir, this.#salt];
    if (dir && salt) guarded(this, () => loadSalt(dir, () => salt));
  }

  #loadSalt(): string {
    try {
      return this.dir === undefined ? randomId() : loadSalt(this.dir);
    } catch (error) {
      this.journal.onWriteError(error);
      return randomId();
    }
  }
}
