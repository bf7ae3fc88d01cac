import { HEARTBEAT_MS } from "../journal/owner.ts";
import { errorInfoOf } from "../errors/error-info.ts";
import { storedRun } from "../store/find-run.ts";
import { guarded } from "../support/guarded.ts";
import { giveWay, LONGEST_TIMER_MS, unref } from "../support/timers.ts";
import type { Run } from "../trace/types.ts";
import { Backlog } from "./backlog.ts";
import type { SegmentSource } from "./delivery.ts";
import type { Owed } from "./owed.ts";
import { Pause } from "./pause.ts";
import type { Refusal, Sink, SinkBatch } from "./types.ts";

export interface Deadline {
  /** Gives up after this long. */
  timeoutMs?: number | undefined;
  /** Gives up after this long without progress. */
  patienceMs?: number | undefined;
}

/** One go through the backlog. */
interface Pass {
  readonly signal: AbortSignal;
  /** It is for a flush. */
  readonly force: boolean;
  readonly era: number;
  batches: number;
}

const FIRST_BACKOFF_MS = 200;
const MAX_BACKOFF_MS = 15_000;
const MAX_BACKOFF_IN_FLUSH_MS = 500;
const SILENCE_TO_REPORT_MS = 20_000;
/** When this many batches in a row are refused, the cause is probably not in them. */
const REFUSALS_OF_AN_OUTAGE = 3;

/** Feeds one sink from the journal: a batch at a time, again after a failure, and never on the path of a call. */
export class Feed {
  readonly #sink: Sink;
  readonly #backlog: Backlog;
  readonly #report: (error: unknown) => void;
  #controller: AbortController | undefined;
  /** Counts the times that work under way was abandoned. */
  #era = 0;
  #running = false;
  #closed = false;
  #failures = 0;
  #refusalsInARow = 0;
  /** After a refusal, only a flush sends until these are over. */
  readonly #pause = new Pause();
  readonly #pauseOfSetAside = new Pause();
  #progressAt = -Infinity;
  #heartbeatAt = 0;
  #writingSince = Infinity;
  #wakeEarly: (() => void) | undefined;
  /** The flushes that the next whole pass will satisfy. */
  readonly #waiting = new Set<(complete: boolean) => void>();

  /** `sinks` are all those of the recorder. */
  constructor(sink: Sink, dir: string | undefined, report: (error: unknown) => void, sinks: readonly Sink[] = []) {
    this.#sink = sink;
    this.#report = report;
    this.#backlog = new Backlog(sink, dir, report, sinks);
  }

  get isIdle(): boolean {
    return this.#closed || (!this.#running && this.#backlog.isEmpty && !this.#backlog.mayHaveOrphans);
  }

  follow(segment: SegmentSource): void {
    this.#closed = false;
    this.#backlog.follow(segment);
  }

  saveCursor(segment: SegmentSource): void {
    this.#backlog.claim(segment);
  }

  wake(): void {
    if (this.#closed) return;
    if (Date.now() - this.#heartbeatAt > HEARTBEAT_MS) {
      this.#heartbeatAt = Date.now();
      this.#backlog.heartbeat();
    }
    if (performance.now() - this.#writingSince > SILENCE_TO_REPORT_MS) {
      this.#writingSince = Infinity;
      const seconds = SILENCE_TO_REPORT_MS / 1000;
      this.#report(new Error(`${this.#name} has not answered for ${seconds} seconds. ${this.#backlog.outlook}`));
    }
    const isDue = this.#pause.isOver && performance.now() - this.#progressAt >= (this.#sink.intervalMs ?? 0);
    if ((isDue || this.#waiting.size > 0) && !this.#running) void this.#run();
  }

  /** Resolves to whether the sink has everything. */
  flush({ timeoutMs = Infinity, patienceMs = Infinity }: Deadline): Promise<boolean> {
    if (this.#closed) return Promise.resolve(true);
    const startedAt = performance.now();
    return new Promise((resolve) => {
      let timer: ReturnType<typeof setTimeout>;
      const finish = (complete: boolean): void => {
        clearTimeout(timer);
        this.#waiting.delete(finish);
        resolve(complete);
      };
      const giveUp = (): void => {
        this.#report(new Error(`${this.#name} has not taken everything yet. ${this.#backlog.outlook}`));
        finish(false);
      };
      const watch = (): void => {
        const end = Math.min(startedAt + timeoutMs, Math.max(startedAt, this.#progressAt) + patienceMs);
        const left = end - performance.now();
        timer = setTimeout(left > 0 ? watch : giveUp, Math.min(Math.max(0, left), LONGEST_TIMER_MS));
      };
      this.#waiting.add(finish);
      this.#backlog.lookForOrphans();
      watch();
      this.#wakeEarly?.();
      this.wake();
    });
  }

  /** Also ends a write that hangs, which might keep the process alive. */
  async flushOrAbort(deadline: Deadline): Promise<boolean> {
    if (await this.flush(deadline)) return true;
    this.#closed = true;
    this.#controller?.abort();
    this.#controller = undefined;
    return false;
  }

  async close(deadline: Deadline): Promise<boolean> {
    if (this.#closed && this.#backlog.isEmpty) return true;
    const startedAt = performance.now();
    const complete = await this.flushOrAbort(deadline);
    this.#closed = true;
    this.#backlog.release();
    const left = Math.min((deadline.timeoutMs ?? Infinity) - (performance.now() - startedAt), complete ? 5000 : 500);
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, Math.max(0, left));
      const closing = (async () => this.#sink.close?.())().catch(this.#report);
      void closing.then(() => clearTimeout(timer)).then(resolve);
    });
    return complete;
  }

  /** Sends this process's own segments, if the sink can take them synchronously. */
  exit(): void {
    if (this.#closed || !this.#sink.writeAtExit) return;
    this.#backlog.ignoreOrphans();
    for (const [owed, until] of this.#backlog.inOrder()) {
      for (let batch; (batch = owed.next(until, true));) {
        this.#sink.writeAtExit(batch);
        this.#backlog.accept(owed);
      }
    }
  }

  /** Forgets the work under way, so that its batch is sent again. Gives the controller of its write. */
  protected abandon(): AbortController | undefined {
    const controller = this.#controller;
    this.#era++;
    this.#running = false;
    this.#writingSince = Infinity;
    this.#controller = this.#wakeEarly = undefined;
    this.#waiting.clear();
    return controller;
  }

  /** The kind of sink, since the rest of its id may hold a secret. */
  get #name(): string {
    return `The ${this.#sink.id.split(":")[0]} sink`;
  }

  async #run(): Promise<void> {
    const era = this.#era;
    this.#running = true;
    for (let again = true; again && !this.#closed && era === this.#era;) {
      const flushes = [...this.#waiting];
      try {
        const complete = await this.#pass(flushes.length > 0);
        for (const finish of flushes) finish(complete);
        again = this.#waiting.size > 0;
      } catch (cause) {
        if (this.#closed || era !== this.#era) break;
        this.#report(
          new Error(`${this.#name} failed, and will be tried again: ${errorInfoOf(cause).message}`, { cause }),
        );
        await this.#backOff(Number((cause as { retryAfterMs?: unknown } | undefined)?.retryAfterMs));
      }
    }
    if (era === this.#era) this.#running = false;
  }

  /** Sends what the journal held when the pass began. Resolves to whether all that it offered was taken. */
  async #pass(force: boolean): Promise<boolean> {
    const signal = (this.#controller ??= new AbortController()).signal;
    const pass = { signal, force, era: this.#era, batches: 0 };
    if (!(await this.#offerInOrder(pass))) return false;
    return force || this.#pauseOfSetAside.isOver ? this.#offerSetAside(pass) : true;
  }

  async #offerInOrder(pass: Pass): Promise<boolean> {
    let complete = true;
    for (const [owed, until] of this.#backlog.inOrder()) {
      for (let batch; (batch = owed.next(until, pass.force));) {
        const refused = await this.#write(owed, batch, pass);
        if (!refused) continue;
        complete = false;
        const isOutage = refused === "everything" || ++this.#refusalsInARow >= REFUSALS_OF_AN_OUTAGE;
        // Even what looks like an outage gives way once in each pause, so that no batch can block the rest for ever.
        const goesOn = refused === "batch" && (!isOutage || this.#pause.isOver);
        if (isOutage) this.#pause.begin();
        if (!goesOn) return false;
        this.#backlog.setAside(owed);
        this.#pauseOfSetAside.begin();
      }
    }
    return complete;
  }

  async #offerSetAside(pass: Pass): Promise<boolean> {
    let refusals = 0;
    for (const owed of this.#backlog.setAsideParts()) {
      for (let batch; (batch = owed.next(Infinity, true));) {
        const refused = await this.#write(owed, batch, pass);
        if (!refused) continue;
        this.#backlog.putLast(owed);
        this.#pauseOfSetAside.begin();
        if (refused === "everything" || ++refusals >= REFUSALS_OF_AN_OUTAGE) return false;
        break;
      }
    }
    if (refusals === 0) this.#pauseOfSetAside.reset();
    return refusals === 0;
  }

  /** Resolves to what the destination refuses, if it does. Rejects if the batch should be tried again soon. */
  async #write(owed: Owed, batch: SinkBatch, pass: Pass): Promise<Refusal["refused"] | undefined> {
    // A long backlog must not starve the app.
    if (pass.batches++ > 0) await giveWay();
    pass.signal.throwIfAborted();
    this.#writingSince = performance.now();
    let refusal: Refusal | undefined;
    const [{ dir }, report] = [owed.source, this.#report];
    const readRun = (id: string): Run | undefined =>
      dir === undefined ? undefined : guarded({ report }, () => storedRun(dir, id));
    try {
      await this.#sink.write(batch, { backlog: owed.backlog, signal: pass.signal, report, readRun });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refusal = error;
    } finally {
      this.#writingSince = Infinity;
    }
    if (pass.era !== this.#era) throw new Error("The write was abandoned.");
    if (refusal) {
      const message = `${this.#name} was refused: ${refusal.message}. ${this.#backlog.outlook}`;
      this.#report(new Error(message, { cause: refusal }));
      return refusal.refused;
    }
    this.#backlog.accept(owed);
    this.#failures = this.#refusalsInARow = 0;
    this.#pause.reset();
    this.#progressAt = performance.now();
    return undefined;
  }

  async #backOff(retryAfterMs: number): Promise<void> {
    const ceiling = this.#waiting.size > 0 ? MAX_BACKOFF_IN_FLUSH_MS : MAX_BACKOFF_MS;
    const backoff = Math.min(ceiling, FIRST_BACKOFF_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    await new Promise<void>((resolve) => {
      unref(setTimeout(resolve, retryAfterMs > 0 ? Math.min(retryAfterMs, LONGEST_TIMER_MS) : backoff));
      // A flush cuts our own back-off short, but not a wait that the destination asked for.
      if (!(retryAfterMs > 0)) this.#wakeEarly = resolve;
    });
    this.#wakeEarly = undefined;
  }
}

function isRefusal(error: unknown): error is Refusal {
  const refused = (error as Partial<Refusal> | undefined)?.refused;
  return refused === "everything" || refused === "batch";
}
