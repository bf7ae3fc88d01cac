import { isControlError } from "../errors/control-error.ts";
import type { CallView } from "../run/calls/call-view.ts";
import { ABORTED, endingOf, OK } from "../run/calls/span-line.ts";
import { enterCalls } from "../run/context.ts";
import type { ModelRequest } from "../run/requests.ts";
import type { Runtime } from "../run/runtime.ts";
import type { Scope } from "../run/scope.ts";
import { guarded } from "../support/guarded.ts";
import type { ModelResult, RecordedAnswer, ResponseFacts, ToolCallDelta } from "../wire/types.ts";
import type { ModelCall } from "./tap.ts";

const isOver = (view: CallView): boolean => view.isOver;

/** A model call as its adapter holds it. Without a view, it records nothing. */
export class GuardedCall implements ModelCall {
  readonly #runtime: Runtime;
  readonly #view: CallView | undefined;
  readonly #refusal: Promise<never> | undefined;

  constructor(runtime: Runtime, view: CallView | undefined, refusal?: Promise<never>) {
    this.#refusal = refusal;
    this.#runtime = runtime;
    this.#view = view;
  }

  static enter(calls: GuardedCall[]): void {
    const views: CallView[] = [];
    for (const call of calls) if (call.#view) views.push(call.#view);
    if (views[0]) enterCalls(views[0].call.runtime, views as [CallView], () => views.every(isOver));
  }

  get parent(): Scope {
    return this.#view?.scope ?? this.#runtime.nowhere;
  }

  get outer(): ModelRequest | undefined {
    return this.#view?.outer?.request;
  }

  get outerHasPieces(): boolean {
    return Boolean(this.#view?.outer?.reply.messages.length);
  }

  get wait(): Promise<void> | undefined {
    return this.#refusal ?? this.#view?.call.live?.wait;
  }

  get replay(): RecordedAnswer | undefined {
    return this.#view?.call.live?.replay;
  }

  get holdsReply(): boolean {
    return this.#view?.call.live !== undefined && this.#view.holdsReply;
  }

  get inner(): "none" | "open" | "over" {
    const inner = this.#view?.inner;
    return inner ? (inner.isOver ? "over" : "open") : "none";
  }

  get innerCanWait(): boolean {
    return this.#view?.inner?.request.canWait === true;
  }

  within<T>(fn: () => T): T {
    return this.#view ? this.#view.within(fn) : fn();
  }

  whenInRun(listener: (scope: Scope) => void): void {
    this.#view?.call.whenInRun(listener);
  }

  onCutOff(abort: (error: Error) => void): void {
    this.#view?.call.onCutOff(abort);
  }

  abortWhenCollected(stream: object, afterwards?: () => void): void {
    const view = this.#view;
    // The stream that the app holds is the outermost adapter's.
    if (view && !(view.outer && view.call.awaitsReader)) this.guard(() => view.call.streamOpened(stream, afterwards));
  }

  watchReader(isBeingRead: () => boolean): boolean {
    return this.#view?.call.watchReader(isBeingRead) ?? false;
  }

  // The methods that every call or piece passes through catch for themselves, which spares them two closures.
  text(delta: string): void {
    try {
      this.#view?.text(delta);
    } catch (fault) {
      this.#runtime.report(fault);
    }
  }

  reasoning(delta: string, providerData?: Record<string, unknown>): void {
    this.guard(() => this.#view?.reasoning(delta, providerData));
  }

  toolCall(key: string | number, delta: ToolCallDelta): void {
    this.guard(() => this.#view?.toolCall(key, delta));
  }

  note(facts: ResponseFacts): void {
    this.guard(() => this.#view?.note(facts));
  }

  leaveOpen(): void {
    this.guard(() => this.#view?.call.leaveOpen());
  }

  promised(): void {
    this.#view?.promised();
  }

  endWithInner(): void {
    this.#view?.endWithInner();
  }

  retry(error: unknown): void {
    try {
      this.#view?.retry({ status: "error", error });
    } catch (fault) {
      if (isControlError(fault)) throw fault;
      this.#runtime.report(fault);
    }
  }

  end(result?: ModelResult): void {
    try {
      this.#view?.end(OK, result);
    } catch (fault) {
      this.#runtime.report(fault);
    }
  }

  fail(error: unknown): void {
    this.guard(() => this.#view?.end(endingOf(error)));
  }

  abort(): void {
    this.guard(() => this.#view?.end(ABORTED));
  }

  /** Gives nothing if `record` throws. */
  guard<T>(record: () => T): T | undefined {
    return guarded(this.#runtime, record);
  }
}
