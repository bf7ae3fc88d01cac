import type { Account, Patience } from "../../limits/account.ts";
import type { Meter } from "../../limits/meter.ts";
import { Reservation } from "../../limits/reservation.ts";
import type { ToolCallPart } from "../../trace/types.ts";
import type { RecordedAnswer } from "../../wire/types.ts";
import type { Dispatch } from "../dispatch.ts";
import type { OpenSpan } from "../live-run.ts";
import type { LocatedCall } from "../locate.ts";
import type { RunScope } from "../scope.ts";
import { accountsAt, accountToWaitFor, checkLimits } from "./admission.ts";
import type { Answer } from "./answer.ts";
import { Attempt, type CallPlan } from "./attempt.ts";
import type { CallRecord } from "./call-record.ts";
import { fromRecording } from "./from-recording.ts";
import { LoopLink } from "./loop-link.ts";
import { chargeOf, estimatedOf, priceOf } from "./pricing.ts";
import { ABORTED, type Ending, OK } from "./span-line.ts";

/** What the adapters have seen of a call's response, and how they hear of its end. */
export interface CallResponse {
  readonly firstTokenAt: number | undefined;
  readonly awaitsReader: boolean;
  readonly isBeingRead: boolean;
  readonly isLeftOpen: boolean;
  readonly isUnread: boolean;
  answer(): Answer;
  attemptStarted(): void;
  stopWatching(): void;
  cutOff(error: Error): void;
}

/** A model call in a run, from its first attempt to its last. It takes each attempt through its steps, in order. */
export class LiveModelCall implements OpenSpan {
  readonly scope: RunScope;
  readonly meter: Meter;
  readonly #plan: CallPlan;
  readonly #link: LoopLink;
  readonly #accounts: readonly Account[];
  readonly #response: CallResponse;
  #state: "new" | "waiting" | "sent" | "ended" = "new";
  #attempt!: Attempt;
  #replay: RecordedAnswer | undefined;
  #reservation: Reservation | undefined;
  #wait: Promise<void> | undefined;
  #endWait: ((refusal?: unknown) => void) | undefined;

  constructor(plan: CallPlan, located: LocatedCall, response: CallResponse) {
    this.scope = plan.scope;
    this.meter = plan.scope.meter;
    this.#plan = plan;
    this.#link = new LoopLink(plan, located);
    this.#accounts = accountsAt(plan.runtime, plan.scope);
    this.#response = response;
  }

  get isOver(): boolean {
    return this.#state === "ended";
  }

  get awaitsReader(): boolean {
    return this.#response.awaitsReader && !this.#response.isBeingRead;
  }

  get hasAccounts(): boolean {
    return this.#accounts.length > 0;
  }

  get turn(): number {
    return this.#attempt.turn;
  }

  get replay(): RecordedAnswer | undefined {
    return this.#replay;
  }

  get wait(): Promise<void> | undefined {
    return this.#state === "sent" ? undefined : this.#wait;
  }

  /** Throws if the call is refused. */
  start(): void {
    this.scope.run.journal.attempt(() => this.#link.started());
    const blocking = this.#tryAttempt(this.#plan.request.canWait ? "waits" : "cannot wait");
    if (blocking) this.#waitFor(blocking);
  }

  /** Goes on with the attempt of a lone call, which has been sent. */
  takeOver(record: CallRecord): void {
    this.#admit(new Attempt(this.#plan, undefined, record));
  }

  /** Ends the attempt and begins the next, which keeps the call's room. Throws if that is refused. */
  retry(ending: Ending): void {
    if (this.#state !== "sent") return this.scope.assertNotTripped();
    const { dispatch } = this.#attempt;
    this.#endAttempt(this.#response.answer(), ending, this.#plan.runtime.now())();
    this.#link.retried();
    this.#tryAttempt("has room", dispatch);
  }

  finish(ending: Ending, idleMs = 0): void {
    // It was sent without waiting, and must be paid for.
    if (this.#state === "waiting" && ending.status === "ok") this.#begin(new Attempt(this.#plan));
    if (this.#state === "waiting")
      return this.#giveUpWaiting(ending.error ?? new DOMException("Aborted", "AbortError"));
    if (this.#state !== "sent") return;
    const { run } = this.scope;
    const now = this.#plan.runtime.now();
    this.#state = "ended";
    this.#response.stopWatching();
    let announce: (() => void) | undefined;
    try {
      const answer = this.#response.answer();
      announce = this.#endAttempt(answer, ending, now - idleMs);
      this.#link.ended(this.#attempt, answer, ending, now);
    } finally {
      run.spanEnded(this, now);
      announce?.();
    }
  }

  abort(): void {
    this.finish(this.#response.isLeftOpen ? OK : ABORTED);
  }

  cutOff(error: Error): void {
    this.finish({ status: "aborted", error });
    this.#response.cutOff(error);
  }

  toolAsked(part: ToolCallPart): void {
    if (this.#state === "sent") this.#link.toolAsked(part, this.turn);
  }

  /** It will not end until the app acts, as when other calls are made inside it. */
  stopBeingAwaited(): void {
    if (!this.#reservation) return;
    this.#reservation.stopBeingAwaited(this.#plan.runtime.now());
    this.#plan.runtime.waitingRoom.release(this.#reservation);
  }

  /** Returns the account to wait for, if the attempt cannot begin yet. Throws if it is refused. */
  #tryAttempt(patience: Patience, retried?: Dispatch): Account | undefined {
    const { runtime, scope, request, reported } = this.#plan;
    const attempt = new Attempt(this.#plan, retried);
    const now = attempt.record.startedAt;
    this.#attempt = attempt;
    this.#response.attemptStarted();
    if (!reported) {
      try {
        checkLimits(runtime, scope, attempt.need, now);
        this.#replay =
          scope.run.replayer &&
          fromRecording(scope.run, attempt.turn, (replayer) => replayer.answerModel(scope.run, request, attempt.turn));
        const blocking = this.#replay ? undefined : accountToWaitFor(this.#accounts, scope, patience, now);
        if (blocking) return blocking;
      } catch (refusal) {
        this.#refuse(refusal);
        throw refusal;
      }
    }
    this.#begin(attempt);
    return undefined;
  }

  #begin(attempt: Attempt): void {
    attempt.record.writeStart();
    this.#admit(attempt);
  }

  #admit(attempt: Attempt): void {
    const { record } = attempt;
    const { estimator, waitingRoom } = this.#plan.runtime;
    if (!this.#replay && this.#accounts.length > 0) {
      this.#reservation = new Reservation(this.#accounts, estimator.before(estimatedOf(record)), record.startedAt);
      waitingRoom.watch(this.#reservation, () => this.#response.isUnread);
    }
    attempt.begin();
    this.#attempt = attempt;
    this.#state = "sent";
    this.scope.run.spanStarted(this);
  }

  #refuse(refusal: unknown): void {
    const wasOpen = this.#state !== "new";
    const now = this.#attempt.record.startedAt;
    this.#state = "ended";
    this.#attempt.record.writeBlocked(refusal);
    this.#link.refused(now);
    if (wasOpen) this.scope.run.spanEnded(this, now);
  }

  #waitFor(account: Account): void {
    const { runtime, scope, request } = this.#plan;
    const onAbort = (): void => this.#giveUpWaiting(request.signal?.reason);
    this.#state = "waiting";
    this.#wait = new Promise((resolve, reject) => {
      this.#endWait = (refusal) => {
        request.signal?.removeEventListener("abort", onAbort);
        // A client sends nothing on an aborted signal, and has an error of its own for that.
        if (refusal === undefined || request.signal?.aborted) resolve();
        else reject(refusal as Error);
      };
    });
    // An adapter further out may hold it without awaiting it.
    this.#wait.catch(() => {});
    scope.run.spanStarted(this);
    if (request.signal?.aborted) return onAbort();
    request.signal?.addEventListener("abort", onAbort);
    runtime.waitingRoom.wait(account, () => this.#tryAgain(account));
  }

  #tryAgain(last: Account): Account | undefined {
    if (this.#state !== "waiting") return undefined;
    const { runtime, scope } = this.#plan;
    try {
      // Looked at first, since a whole attempt would copy the prompt again.
      if (!scope.run.refusal(scope.meter) && last.verdict("waits", runtime.now()) === "wait") return last;
      const blocking = this.#tryAttempt("waits");
      if (!blocking) this.#endWait?.();
      return blocking;
    } catch (refusal) {
      this.#endWait?.(refusal);
      return undefined;
    }
  }

  #giveUpWaiting(error: unknown): void {
    this.#attempt = new Attempt(this.#plan);
    this.#refuse(error);
    this.#endWait?.(error);
  }

  /** Charges the attempt before anything that could fail, and then records it. */
  #endAttempt(answer: Answer, ending: Ending, at: number): () => void {
    const { runtime } = this.#plan;
    const attempt = this.#attempt;
    const priced = priceOf(runtime, attempt.record, answer, ending, this.#replay !== undefined);
    const reservation = this.#reservation;
    this.#reservation = undefined;
    if (reservation) {
      runtime.waitingRoom.release(reservation);
      reservation.settle(chargeOf(runtime, attempt.record, priced), runtime.now());
    }
    const { firstTokenAt } = this.#response;
    const endedAt = Math.max(at, firstTokenAt ?? attempt.record.startedAt);
    return attempt.finish(priced, ending, { endedAt, firstTokenAt });
  }
}
