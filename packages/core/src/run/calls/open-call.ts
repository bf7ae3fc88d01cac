import { guarded } from "../../support/guarded.ts";
import { whenCollected } from "../../support/when-collected.ts";
import type { LocatedCall } from "../locate.ts";
import type { ModelRequest } from "../requests.ts";
import type { LoneEntry } from "../run-table.ts";
import type { Runtime } from "../runtime.ts";
import type { RunScope, Scope } from "../scope.ts";
import type { Answer } from "./answer.ts";
import type { Reported } from "./attempt.ts";
import { LoneRun } from "./lone-run.ts";
import { type CallResponse, LiveModelCall } from "./model-call.ts";
import { ABORTED, type Ending, OK } from "./span-line.ts";

/** A stream that is not asked for more for this long is not being read. */
const UNREAD_MS = 100;

/** What the views of a model call share: how far its response has come, and who records it. */
export class OpenCall implements CallResponse, LoneEntry {
  readonly runtime: Runtime;
  readonly #located: LocatedCall;
  readonly #outermost: { readonly request: ModelRequest; answer(): Answer };
  /** At most one of these is set. With neither, it was a lone call and is over. */
  #lone: LoneRun | undefined;
  #live: LiveModelCall | undefined;
  #onRun: ((scope: Scope) => void) | undefined;
  #onCutOff: ((error: Error) => void)[] | undefined;
  #firstTokenAt: number | undefined;
  /** By the system's clock, which is cheap to read for each piece. */
  #lastPieceAt = 0;
  #isBeingRead: (() => boolean) | undefined;
  #isLeftOpen = false;
  #unwatchStream: (() => void) | undefined;

  constructor(runtime: Runtime, located: LocatedCall, outermost: { request: ModelRequest; answer(): Answer }) {
    this.runtime = runtime;
    this.#located = located;
    this.#outermost = outermost;
  }

  /** The call in its run. Absent for a lone call. */
  get live(): LiveModelCall | undefined {
    return this.#live;
  }

  get isOver(): boolean {
    return this.#live ? this.#live.isOver : !this.#lone;
  }

  get runId(): string | undefined {
    return this.#lone?.opening.id;
  }

  /** Asking makes a lone call's run. */
  get scope(): Scope {
    return this.inRun()?.scope ?? this.runtime.nowhere;
  }

  get firstTokenAt(): number | undefined {
    return this.#firstTokenAt;
  }

  get awaitsReader(): boolean {
    return this.#unwatchStream !== undefined || this.#isLeftOpen;
  }

  /** Its reader has asked for a piece that has not come yet. */
  get isBeingRead(): boolean {
    return !this.#isLeftOpen && this.#isBeingRead?.() === true;
  }

  get isLeftOpen(): boolean {
    return this.#isLeftOpen;
  }

  get isUnread(): boolean {
    const isLeft = this.#isBeingRead ? !this.#isBeingRead() : this.awaitsReader;
    return isLeft && Date.now() - this.#lastPieceAt > UNREAD_MS;
  }

  answer(): Answer {
    return this.#outermost.answer();
  }

  /** Throws if the call is refused. */
  start(reported: Reported | undefined): void {
    const { runtime } = this;
    const { scope, evidence } = this.#located;
    if (scope) return this.#enter(scope, reported).start();
    this.#lone = new LoneRun(runtime, this.#outermost.request, evidence.ids);
    runtime.runs.loneStarted(this);
    runtime.wake();
  }

  /** Like `live`, but it makes the run of a lone call that is in flight. */
  inRun(): LiveModelCall | undefined {
    const lone = this.#lone;
    if (!lone) return this.#live;
    this.#endLone();
    const live = this.#enter(lone.grow(), undefined);
    live.takeOver(lone.record);
    this.#onRun?.(live.scope);
    return live;
  }

  whenInRun(listener: (scope: Scope) => void): void {
    if (this.#live) listener(this.#live.scope);
    else this.#onRun = listener;
  }

  finish(ending: Ending, idleMs = 0): void {
    const lone = this.#lone;
    try {
      const answer = lone && ending === OK ? this.answer() : undefined;
      if (!answer || !lone?.canEndWith(answer)) return;
      this.stopWatching();
      this.#endLone();
      lone.end(answer, this.#firstTokenAt);
    } finally {
      this.inRun()?.finish(ending, idleMs);
    }
  }

  attemptStarted(): void {
    this.#firstTokenAt = undefined;
  }

  /** The provider has taken the request, and will have the answer later. */
  leaveOpen(): void {
    this.#isLeftOpen = true;
    this.#live?.stopBeingAwaited();
  }

  onCutOff(abort: (error: Error) => void): void {
    (this.#onCutOff ??= []).push(abort);
  }

  cutOff(error: Error): void {
    for (const abort of this.#onCutOff ?? []) guarded(this.runtime, () => abort(error));
  }

  pieceArrived(): void {
    this.#firstTokenAt ??= this.runtime.now();
    this.#lastPieceAt = Date.now();
  }

  /** From here on, only a reader moves the call on. If its stream is collected first, it ends at its last piece. */
  streamOpened(stream: object, afterwards: (() => void) | undefined): void {
    if (this.isOver) return;
    this.#lastPieceAt ||= Date.now();
    this.stopWatching();
    this.#unwatchStream = whenCollected(stream, () => {
      this.finish(ABORTED, Date.now() - this.#lastPieceAt);
      afterwards?.();
    });
  }

  stopWatching(): void {
    this.#unwatchStream?.();
  }

  /** Returns whether any call could come to wait for this one. */
  watchReader(isBeingRead: () => boolean): boolean {
    this.#isBeingRead = isBeingRead;
    return this.#live?.hasAccounts ?? false;
  }

  #endLone(): void {
    this.#lone = undefined;
    this.runtime.runs.loneEnded(this);
  }

  #enter(scope: RunScope, reported: Reported | undefined): LiveModelCall {
    const { runtime } = this;
    const { request } = this.#outermost;
    const group = scope.group?.isOver || request.operation === "embeddings" ? undefined : scope.group;
    this.#live = new LiveModelCall({ runtime, scope, request, group, reported }, this.#located, this);
    return this.#live;
  }
}
