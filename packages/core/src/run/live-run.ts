import { errorInfoOf } from "../errors/error-info.ts";
import type { NoteRecord, RunEndRecord } from "../journal/records.ts";
import type { RunJournal } from "../journal/run-journal.ts";
import { watchDuration } from "../limits/duration.ts";
import { LimitExceededError } from "../limits/errors.ts";
import { limitMessage } from "../limits/message.ts";
import type { Meter, Used } from "../limits/meter.ts";
import type { Replayer } from "../replay/types.ts";
import { elapsed } from "../support/clock.ts";
import { RunTally } from "../trace/totals.ts";
import type { Stop } from "../trace/types.ts";
import type { FoundIds } from "./found-ids.ts";
import { Labels } from "./labels.ts";
import { type OpeningHost, type RunOpening, saltIdOf } from "./run-opening.ts";

/**
 * `explicit`: from `recorder.run` or `recorder.agent`. `framework`: a top-level chain. `default`: the default trace.
 * `process`: a whole process under `runtape run`. These four have an owner that ends them. `inferred`: pieced together
 * from single calls.
 */
export type RunKind = "explicit" | "framework" | "inferred" | "default" | "process";

/**
 * - `open`: it takes work.
 * - `draining`: it has ended, while spans that began earlier are still under way.
 * - `ended`: its end is written, but a call that continues it may open it again.
 * - `released`: it will write no more.
 */
type State = "open" | "draining" | "ended" | "released";

/** What may follow a run's latest model call: nothing, a retry or tool results that may come, or results that will. */
export type Sequel = "none" | "possible" | "awaited";

export interface Failure {
  error: unknown;
}

export interface OpenSpan {
  readonly meter: Meter;
  /** Only a reader can end it. */
  readonly awaitsReader: boolean;
  /** Ends it, and aborts the work where that is possible. */
  cutOff(error: Error): void;
  abort(): void;
}

/** What a run needs of its recorder. */
export interface RunHost extends OpeningHost {
  /** The recording that answers the recorder's runs, if any. */
  readonly replayer: Replayer | undefined;
  now(): number;
  report(error: unknown): void;
  onOpened(run: LiveRun): void;
  /** It is to be released within `reopensForMs`. */
  onEnded(run: LiveRun, reopensForMs: number): void;
}

export interface RunPlan {
  kind: RunKind;
  opening: RunOpening;
  meter: Meter;
  replayer: Replayer | undefined;
}

/** A run that waits this long for a call ends, and one that has ended can be opened again for as long. */
const IDLE_MS = 600_000;
/** How long readers keep a run whose callback may have started a stream that has made no call yet. */
export const LATE_START_MS = 2000;

/** A run that is being recorded. Its state changes only through the events below. */
export class LiveRun {
  readonly id: string;
  readonly traceId: string;
  readonly kind: RunKind;
  readonly startedAt: number;
  readonly host: RunHost;
  readonly journal: RunJournal;
  readonly meter: Meter;
  readonly replayer: Replayer | undefined;
  readonly tally: RunTally = new RunTally();
  readonly #labels: Labels;
  #state: State = "open";
  // The owner, the holds, the spans and an awaited sequel each keep it open.
  #isOwned: boolean;
  #holds = 0;
  readonly #spans = new Set<OpenSpan>();
  #sequel: Sequel = "none";
  #lateStartMs: number;
  #activeAt: number;
  /** By the system's clock. */
  #reopensUntil = 0;
  #failure: Failure | undefined;
  #mismatch: Error | undefined;
  #isInterrupted = false;
  #hasRefused = false;
  #isResumed = false;
  #unwatchDuration: (() => void) | undefined;
  #onCutOff: ((error: Error) => void) | undefined;
  #awaitingEnd: (() => void)[] | undefined;

  constructor(host: RunHost, { kind, opening, meter, replayer }: RunPlan) {
    this.host = host;
    this.kind = kind;
    this.id = opening.id;
    this.traceId = opening.traceId;
    this.startedAt = opening.startedAt;
    this.journal = opening.journal;
    this.replayer = replayer;
    this.meter = meter;
    this.#labels = opening.labels ?? new Labels(this.journal, host.redaction.salt);
    this.#activeAt = opening.startedAt;
    this.#isOwned = kind !== "inferred";
    this.#lateStartMs = kind === "explicit" ? LATE_START_MS : 0;
    this.#open();
  }

  get isOpen(): boolean {
    return this.#state === "open";
  }

  get isOwned(): boolean {
    return this.#isOwned;
  }

  /** Its callback, or a stream that it returned, has not finished. */
  get isUnderWay(): boolean {
    return this.isOpen && (this.#isOwned || this.#holds > 0);
  }

  /** It is open, but only a further call or a reader can move it on. */
  get isWaiting(): boolean {
    return this.isOpen && !this.#isOwned && this.#spans.size === 0;
  }

  /** It is open, or can be opened again. */
  get canGoOn(): boolean {
    return this.isOpen || (this.#state === "ended" && Date.now() < this.#reopensUntil);
  }

  get isIdle(): boolean {
    return this.host.now() - this.#activeAt > IDLE_MS;
  }

  get expectsLateStart(): boolean {
    return this.#lateStartMs > 0;
  }

  get isInterrupted(): boolean {
    return this.#isInterrupted;
  }

  /** A prompt of it has been refused, or a call cut off, so its loop has been broken. */
  get hasRefused(): boolean {
    return this.#hasRefused;
  }

  /** Whom it is known to be for. */
  get ids(): FoundIds | undefined {
    return this.#labels.ids;
  }

  /** Whether it is known to be for another user. */
  isStrangerTo(ids: FoundIds | undefined): boolean {
    return this.#labels.isStrangerTo(ids);
  }

  /** Why it refuses calls under `meter`. That lasts, since frameworks hand the errors of tools to the model. */
  refusal(meter: Meter = this.meter): Error | undefined {
    return meter.error ?? this.#mismatch;
  }

  /** What it, or a run nested in it, has used of its limits. The time since it paused does not count. */
  used(meter: Meter = this.meter): Used {
    const isPaused = !this.isOpen && (this.kind !== "inferred" || !this.#failure);
    return meter.used(isPaused ? this.#activeAt : this.host.now());
  }

  findSpan(isWanted: (span: OpenSpan) => boolean): OpenSpan | undefined {
    for (const span of this.#spans) if (isWanted(span)) return span;
    return undefined;
  }

  whenEnded(): Promise<void> {
    if (this.#state === "ended" || this.#state === "released") return Promise.resolve();
    const awaiting = this.#awaitingEnd ?? [];
    this.#awaitingEnd = awaiting;
    return new Promise((resolve) => awaiting.push(resolve));
  }

  /** `reject` releases whoever awaits an owner that hangs. */
  onCutOff(reject: (error: Error) => void): void {
    this.#onCutOff = reject;
  }

  /** Work inside it says whom it is for. */
  idsFound(ids: FoundIds | undefined): void {
    const userId = ids && this.#labels.found(ids);
    if (userId !== undefined) this.#note(() => ({ served: this.#labels.stored(userId) }));
  }

  metadataSet(metadata: Record<string, unknown>): void {
    if (this.#state === "released")
      throw new Error(`Run ${this.id.slice(0, 8)} has ended, so its metadata was not set.`);
    this.#note(() => this.#labels.set(metadata));
    this.journal.commit();
  }

  /** What would have been a run of its own is a step of this one. */
  runNested(name: string, ids: FoundIds | undefined, metadata: Record<string, unknown> | undefined): void {
    this.idsFound(ids);
    if (metadata) this.#note(() => this.#labels.addNested(name, metadata));
  }

  spanStarted(span: OpenSpan): void {
    this.#spans.add(span);
    this.#watchDuration();
    this.journal.commit();
  }

  spanEnded(span: OpenSpan, now: number): void {
    this.#spans.delete(span);
    this.#activeAt = now;
    this.#settle(now);
  }

  /** A model call outside any tool was refused. */
  promptRefused(now: number): void {
    this.#hasRefused = true;
    this.#sequel = "none";
    this.#settle(now);
  }

  /** A tool, or a call in one, was refused. The app may hand that to the model, and go on. */
  workRefused(now: number): void {
    this.#settle(now);
  }

  /** A model call outside any tool has ended. An inferred run shares its outcome. */
  modelAnswered(sequel: Sequel, failure: Failure | undefined): void {
    if (!this.#isOwned) this.#lateStartMs = 0;
    this.#sequel = sequel;
    if (this.kind === "inferred") this.#failure = failure;
  }

  /** The work that an inferred run stands for is over, so it waits for no more. */
  workFinished(failure: Failure | undefined): void {
    if (this.kind !== "inferred" || !this.isOpen) return;
    if (this.#sequel === "awaited") this.#sequel = "possible";
    this.#failure = failure ?? this.#failure;
  }

  /** Keeps it open until the returned function is called. */
  hold(): () => void {
    let isHeld = true;
    this.#holds++;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      this.#holds--;
      if (this.isOpen) this.#activeAt = this.host.now();
      this.#settle(this.#activeAt);
    };
  }

  /** Its owner is returning something that holds a stream, whose first call may be a while in coming. */
  streamPromised(): void {
    if (this.#isOwned && this.kind === "explicit" && this.journal.spanCount === 0) this.#lateStartMs = IDLE_MS;
  }

  ownerReturned(): void {
    if (!this.#isOwned) return;
    this.#isOwned = false;
    this.#unwatch();
    if (this.#spans.size > 0 || this.#holds > 0) this.#watchDuration();
    this.#activeAt = this.host.now();
    this.#settle(this.#activeAt);
  }

  /** It ends at once, whatever is still under way. */
  ownerFailed(error: unknown): void {
    if (!this.isOpen) return;
    this.#failure = { error };
    this.#expectNothing();
    this.#end(this.host.now());
  }

  /** The stream that its owner returned is over. A reader that never came has not added to its time. */
  streamEnded(failure: Failure | undefined, wasRead: boolean): void {
    if (!this.isOpen) return;
    this.#failure = failure;
    this.#lateStartMs = 0;
    if (!wasRead && this.#spans.size === 0) this.#end(this.#activeAt);
  }

  /** It waits for a person. A process goes on, whatever one of its steps waits for. */
  interrupted(): void {
    this.#isInterrupted = this.kind !== "process";
  }

  /** A person has written since its last call, so the wait was no work of the run's. */
  userWrote(): void {
    const now = this.host.now();
    if (this.#spans.size === 0) this.meter.skip(now - this.#activeAt);
    this.#activeAt = now;
    this.#unwatch();
  }

  /** A call continues it. With `isOwned`, a further top-level chain has taken it over. */
  continued(isOwned = false): void {
    if (isOwned) {
      this.#isOwned = true;
      this.#sequel = "possible";
    }
    if (this.isOpen) return;
    // Its framework had handed back to the app, as for an approval or a browser's tool.
    if (this.#isInterrupted || (this.kind === "inferred" && !this.#failure)) this.userWrote();
    this.#isInterrupted = false;
    this.#failure = undefined;
    this.#open();
  }

  /** It goes on from a paused run, whose use of the limits is now its own. `id` is absent where that run is in doubt. */
  resumed(used: Used, id: string | undefined): void {
    if (this.#isResumed) return;
    this.#isResumed = true;
    this.meter.inherit(used, this.host.now());
    if (id) this.journal.noteResumed(id);
    this.#unwatch();
  }

  leftRecording(mismatch: Error): Error {
    this.#mismatch ??= mismatch;
    return this.#mismatch;
  }

  /** Stops a meter for good. `maxDurationMs` and `stop` also cut off the calls under way; the others are paid for. */
  limitReached(meter: Meter, stop: Stop): LimitExceededError {
    const earlier = meter.error;
    const message = limitMessage(stop, this.id, this.tally.totals(), this.#isResumed && meter === this.meter);
    const error = earlier ?? new LimitExceededError({ ...stop, runId: this.id }, message);
    // The default trace outlasts a budget's window.
    if (this.kind === "default" && stop.limit === "budget") return error;
    if (!earlier && meter === this.meter && this.isOpen) this.#writeStop(error);
    meter.stop(error);
    if (stop.limit === "stop" || stop.limit === "maxDurationMs") {
      this.#hasRefused ||= this.#spans.size > 0;
      for (const span of [...this.#spans].reverse()) if (span.meter.isWithin(meter)) span.cutOff(error);
      if (meter === this.meter) this.#onCutOff?.(error);
    }
    meter.abortSignal();
    return error;
  }

  /** It has waited too long, too many runs wait, or another run has taken up its thread. */
  gaveUpWaiting(): void {
    this.#expectNothing();
    this.#end(this.#activeAt);
  }

  /** At `close`, a request under way is left to finish. A run with an owner is left too, unless the process is dying. */
  recorderClosed(when: "close" | "exit", uncaught: Failure | undefined): void {
    const spans = [...this.#spans].reverse();
    // A chain whose stream nobody reads is never ended by its framework.
    const isLeft = spans.length === 0 || spans.some((span) => span.awaitsReader);
    const isOwnerDone =
      this.kind === "default" || (this.kind !== "explicit" && isLeft) || (this.kind === "process" && when === "exit");
    if (this.#isOwned && !uncaught && !isOwnerDone) return;
    // Keeps it from ending as completed when its last span does.
    this.#holds++;
    for (const span of spans) if (when === "exit" || span.awaitsReader) span.abort();
    this.#failure = uncaught ?? this.#failure;
    this.#expectNothing();
    this.#end(spans.length === 0 ? this.#activeAt : this.host.now());
  }

  released(): void {
    this.#state = "released";
    this.#onCutOff = undefined;
    this.journal.release();
  }

  #open(): void {
    this.#state = "open";
    this.host.onOpened(this);
    this.#watchDuration();
  }

  #expectNothing(): void {
    this.#sequel = "none";
    this.#lateStartMs = 0;
  }

  /** Ends it if nothing keeps it open, and writes what has been gathered. */
  #settle(now: number): void {
    if (this.#state === "released") return;
    const isKeptOpen = this.#isOwned || this.#holds > 0 || (this.#sequel === "awaited" && this.kind === "inferred");
    if (this.#spans.size === 0 && (this.#state === "draining" || !isKeptOpen)) this.#end(now);
    this.journal.commit();
  }

  #end(now: number): void {
    if (this.#state !== "open" && this.#state !== "draining") return;
    const mayGoOn = this.#sequel !== "none" && (this.kind === "inferred" || !this.#failure);
    const isDraining = this.#spans.size > 0;
    const reopensForMs = isDraining ? IDLE_MS : this.refusal() ? 0 : mayGoOn ? IDLE_MS : this.#lateStartMs;
    this.#unwatch();
    this.#state = isDraining ? "draining" : "ended";
    this.#isOwned = false;
    this.#activeAt = now;
    this.#reopensUntil = reopensForMs && Date.now() + reopensForMs;
    this.#note(() => this.#labels.settled());
    this.journal.write(() => this.#endRecord(now));
    this.journal.commit();
    if (isDraining) return;
    for (const resolve of this.#awaitingEnd?.splice(0) ?? []) resolve();
    this.host.onEnded(this, reopensForMs);
  }

  #endRecord(now: number): RunEndRecord {
    const limitError = this.meter.error ?? LimitExceededError.find(this.#failure?.error);
    const refusal = limitError ?? this.#mismatch;
    const failure = refusal ? { error: refusal } : this.#failure;
    return {
      t: "done",
      r: 0,
      status: limitError ? "stopped" : failure ? "failed" : this.#isInterrupted ? "interrupted" : undefined,
      ms: elapsed(this.startedAt, now),
      error: failure && this.journal.error(errorInfoOf(failure.error)),
      stop: limitError && stopOf(limitError),
      until: this.#reopensUntil || undefined,
      saltId: saltIdOf(this.host, this.replayer),
    };
  }

  #note(learn: () => Omit<NoteRecord, "t" | "r"> | undefined): void {
    const labels = this.journal.attempt(learn);
    if (labels) this.journal.write(() => ({ t: "note", r: 0, ...labels }));
  }

  #writeStop(error: LimitExceededError): void {
    const ms = elapsed(this.startedAt, this.host.now());
    this.journal.write(() => ({
      t: "trip",
      r: 0,
      stop: stopOf(error),
      error: this.journal.error(errorInfoOf(error)),
      ms,
    }));
    this.journal.commit();
  }

  #watchDuration(): void {
    if (this.meter.limits?.maxDurationMs === undefined) return;
    // While the app awaits its own run, the timer may be all that can wake it.
    const keepsProcessAlive = this.kind === "explicit" && this.#isOwned;
    this.#unwatchDuration ??= watchDuration(this.meter, this.host, keepsProcessAlive, (stop) => {
      this.#unwatchDuration = undefined;
      // A loop that was left is not a runaway. If it goes on, its next call is refused.
      if (!this.isWaiting || this.#holds > 0) this.limitReached(this.meter, stop);
    });
  }

  #unwatch(): void {
    this.#unwatchDuration?.();
    this.#unwatchDuration = undefined;
  }
}

export function stopOf({ limit, max, actual }: Stop): Stop {
  return { limit, max, actual };
}
