import { errorInfoOf } from "../../errors/error-info.ts";
import { wasNeverSent } from "../../errors/never-sent.ts";
import { toolCallsIn } from "../../payload/messages.ts";
import { ReplayMismatchError } from "../../replay/mismatch.ts";
import { timeoutOf } from "../../support/signals.ts";
import { Reply } from "../../wire/reply.ts";
import type { ModelResult, ResponseFacts, ToolCallDelta } from "../../wire/types.ts";
import { currentLevel, runInCalls } from "../context.ts";
import type { LocatedCall } from "../locate.ts";
import { type ModelRequest, OWN_FUNCTION, WIRE } from "../requests.ts";
import type { Runtime } from "../runtime.ts";
import type { Scope } from "../scope.ts";
import { isWireTapped } from "../stacking.ts";
import { type Answer, answerOf, type Seen } from "./answer.ts";
import { fromRecording } from "./from-recording.ts";
import type { LiveModelCall } from "./model-call.ts";
import { OpenCall } from "./open-call.ts";
import { type Ending, OK } from "./span-line.ts";

const ADAPTER_GONE = "The adapter that this wrapped function was recorded over is not there to answer it.";

/**
 * One adapter's view of a model call. Adapters stack by one rule: a call that starts inside another is the same request,
 * seen further in. A view has one inner view at a time. The next is a retry if that one failed, and otherwise a call
 * of its own. The outermost view ends the span.
 */
export class CallView implements Seen {
  readonly call: OpenCall;
  readonly request: ModelRequest;
  readonly outer: CallView | undefined;
  #reply = new Reply();
  #inner: CallView | undefined;
  #ending: Ending | undefined;
  #endsWithInner = false;
  #isPromised = false;
  /** Calls that began inside it have spans of their own. */
  #hasFurtherCalls = false;
  /** Set where the span has ended and this view's work goes on. */
  #releaseRun: (() => void) | undefined;

  constructor(request: ModelRequest, outer: CallView);
  constructor(request: ModelRequest, runtime: Runtime, located: LocatedCall);
  constructor(request: ModelRequest, origin: CallView | Runtime, located?: LocatedCall) {
    this.request = request;
    this.outer = located ? undefined : (origin as CallView);
    this.call = this.outer?.call ?? new OpenCall(origin as Runtime, located as LocatedCall, this);
  }

  get scope(): Scope {
    return this.call.scope;
  }

  get reply(): Reply {
    return this.#reply;
  }

  get inner(): CallView | undefined {
    return this.#inner;
  }

  get isOver(): boolean {
    return this.#ending !== undefined || this.call.isOver;
  }

  /** Whether a call that starts inside it now would be the same request, or its retry. */
  get isFree(): boolean {
    return !this.isOver && (!this.#inner || this.#inner.#hasFailed);
  }

  /** Whether this adapter, or one further in, has all that the wire could add. */
  get seesWire(): boolean {
    // A further hook of one framework may run the request in this one's context. The tap has a context of its own.
    const isHandedOn = this.request.source !== OWN_FUNCTION && this.#inner?.request.source !== WIRE;
    return !this.isOver && (this.request.seesWire === true || (isHandedOn && this.#inner?.seesWire === true));
  }

  /** An inner view leaves that to the outer one, which knows the tools by the app's names. */
  get holdsReply(): boolean {
    const { outer } = this;
    const { live } = this.call;
    const isChecked = live?.scope.run.replayer?.admitReply !== undefined && !live.replay;
    return isChecked && (!outer || (outer.request.source === OWN_FUNCTION && outer.holdsReply));
  }

  get #hasFailed(): boolean {
    return this.#ending !== undefined && this.#ending.status !== "ok";
  }

  /** Gives the inner view for a call that starts inside this one, or nothing if it is a call of its own. */
  admit(request: ModelRequest): CallView | undefined {
    // An inner view that saw no usage has left the answer to this one.
    const isAnswered =
      this.#inner &&
      this.#inner.#ending === OK &&
      (this.request.source === OWN_FUNCTION || answerOf(this.#inner).reading);
    if (!this.isOver && isAnswered) this.#endBeforeNextCall();
    if (!this.isFree) {
      this.#hasFurtherCalls = true;
      return undefined;
    }
    if (this.#inner) this.retry(this.#inner.#failure());
    const isUnanswerable =
      this.request.source === OWN_FUNCTION && request.observeOnly && request.source !== OWN_FUNCTION;
    if (this.call.live?.replay && isUnanswerable) throw this.#leaveRecording();
    this.#inner = new CallView(request, this);
    return this.#inner;
  }

  within<T>(fn: () => T): T {
    const { call } = this;
    // Outside every run, only a tap that the app has set up would record the request a second time.
    if (this.request.sendsDirectly && !call.live && !isWireTapped() && !currentLevel()) return fn();
    return runInCalls(call.runtime, [this], fn);
  }

  text(delta: string): void {
    if (delta) this.call.pieceArrived();
    this.#reply.text(delta);
  }

  reasoning(delta: string, providerData?: Record<string, unknown>): void {
    if (delta) this.call.pieceArrived();
    this.#reply.reasoning(delta, providerData);
  }

  toolCall(key: string | number, delta: ToolCallDelta): void {
    this.call.pieceArrived();
    const named = this.#reply.toolCall(key, delta);
    if (named && !this.outer) this.call.inRun()?.toolAsked(named);
  }

  note(facts: ResponseFacts): void {
    this.#reply.note(facts);
  }

  answer(): Answer {
    const answer = answerOf(this);
    if (this.request.source !== OWN_FUNCTION) return answer;
    const replay = this.call.live?.replay;
    if (replay && !replay.result && !answer.viaAdapter) this.#leaveRecording();
    return { ...answer, promised: this.#isPromised };
  }

  /** Its function gave a promise without being `async`. */
  promised(): void {
    this.#isPromised = true;
  }

  /** Its result is a stream that only the inner adapter watches. */
  endWithInner(): void {
    this.#endsWithInner = true;
  }

  retry(ending: Ending): void {
    try {
      this.call.inRun()?.retry(ending);
    } finally {
      this.#inner = undefined;
      this.#forgetReply();
    }
  }

  end(given: Ending, result?: ModelResult): void {
    if (this.#ending) return;
    const ending = given === OK ? OK : endingUnder(this.request.signal, given);
    if (result) this.#reply.complete(result);
    this.#ending = ending;
    const { outer, call } = this;
    if (call.live && this.holdsReply) this.#checkReply(call.live);
    if (outer && outer.#endsWithInner) return outer.end(ending);
    // A wrapped function may run the tools of an answer before it returns.
    if (outer?.request.source === OWN_FUNCTION && ending === OK)
      for (const part of toolCallsIn(answerOf(this).messages)) call.inRun()?.toolAsked(part);
    if (outer) return;
    call.finish(ending.status === "error" ? this.#failure() : (ending === OK && this.#caughtFailure()) || ending);
    if (this.#releaseRun && ending.status === "error" && !call.scope.tool)
      call.scope.run?.workFinished({ error: ending.error });
    this.#releaseRun?.();
  }

  #checkReply({ scope, turn }: LiveModelCall): void {
    // A wrapped function's own view adds nothing to that of the adapter inside it.
    if (this.request.source === OWN_FUNCTION && this.#inner) return;
    try {
      fromRecording(scope.run, turn, (trial) => trial.admitReply?.(this.request, answerOf(this).messages, turn));
    } catch {
      // The refusal stays with the run, where the adapter finds it. The reply was paid for, and is recorded.
    }
  }

  /** The outermost error is the one that the app got, unless one further in says more of what became of the request. */
  #failure(): Ending {
    const own = this.#ending ?? OK;
    const deeper = this.#inner && this.#inner.#hasFailed ? this.#inner.#failure() : undefined;
    if (!deeper || own.status !== "error") return deeper ?? own;
    const wrapsIt = this.request.source === OWN_FUNCTION || (namesOutcome(deeper.error) && !namesOutcome(own.error));
    return deeper.status === "error" && wrapsIt ? deeper : own;
  }

  /** A wrapped function has returned although its request failed. That stands, unless it asked a client that nobody saw. */
  #caughtFailure(): Ending | undefined {
    if (this.request.source !== OWN_FUNCTION || !this.#inner || !this.#inner.#hasFailed) return undefined;
    if (this.#reply.usage && !this.#hasFurtherCalls) return undefined;
    this.#forgetReply();
    return this.#inner.#failure();
  }

  #forgetReply(): void {
    this.#reply = new Reply();
    if (this.outer) this.outer.#forgetReply();
  }

  /** A second request follows the first, so the span is the first's alone. */
  #endBeforeNextCall(): void {
    if (this.outer) return this.outer.#endBeforeNextCall();
    this.#releaseRun = this.scope.run?.hold();
    this.call.finish(OK);
  }

  #leaveRecording(): Error {
    const { scope, turn } = this.call.live as LiveModelCall;
    return scope.run.leftRecording(new ReplayMismatchError(turn, ADAPTER_GONE));
  }
}

/** An abort may have any reason, which the call then throws. It is a failure only if that is a timeout. */
function endingUnder(signal: AbortSignal | null | undefined, given: Ending): Ending {
  const isAbort = given.status === "aborted" || (signal?.aborted && given.error === signal.reason);
  if (!isAbort) return given;
  const timeout = timeoutOf(signal);
  return timeout ? { status: "error", error: timeout } : { ...given, status: "aborted" };
}

function namesOutcome(error: unknown): boolean {
  return errorInfoOf(error).status !== undefined || wasNeverSent(error);
}
