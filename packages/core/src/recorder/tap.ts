import type { ModelRequest, StepRequest, ToolRequest } from "../run/requests.ts";
import type { Omissions, Scope } from "../run/scope.ts";
import type { ModelResult, RecordedAnswer, RecordedResult, ResponseFacts, ToolCallDelta } from "../wire/types.ts";

/**
 * What an adapter calls. No method throws, except that `startModelCall`, `startTool` and `ModelCall.retry` throw
 * `LimitExceededError` or `ReplayMismatchError`, and then the call must not be sent. Any other fault goes to the user's
 * `onError`. Ending twice does nothing.
 */
export interface Tap {
  startModelCall(request: ModelRequest): ModelCall;
  startTool(request: ToolRequest): ToolCall;
  /** A step of the open run, or a run of its own where none is open. */
  startStep(request: StepRequest): Step;
  /** Groups the model calls under it as attempts at one answer. It adds no span. */
  startDispatch(parent?: Scope): Dispatch;
  /** The innermost scope of the async context. */
  currentScope(): Scope | undefined;
  /**
   * Where work belongs that a framework puts under `parent`: in a scope that the app has opened there, such as a nested
   * run or a dispatch, or else in `parent`. With no `parent`: in the async context, or outside any run.
   */
  scopeUnder(parent: Scope | undefined): Scope;
  /** Like `within`, for hooks that cannot wrap what follows them. Several model calls may be entered as a batch. */
  enter(work: Scope | ModelCall[]): void;
  /** Runs `fn` so that no call inside it stores that content. */
  omitting<T>(omits: Omissions, fn: () => T): T;
  /** Tells the user's `onError` of a fault in recording. */
  report(error: unknown): void;
  /** False where the recorder never answers calls from a recording. */
  readonly replaying: boolean;
}

export interface ModelCall {
  /** Where the call sits. Its tools and the next call of its loop belong there too. `whenInRun` costs less. */
  readonly parent: Scope;
  /** The request of the adapter further out that records the call, where this one only adds to it. */
  readonly outer: ModelRequest | undefined;
  /** That adapter is being given the pieces of the answer, so this one need not read them. */
  readonly outerHasPieces: boolean;
  /** Whether an adapter further in has seen the call, and whether it still has it open. */
  readonly inner: "none" | "open" | "over";
  /** Set when the call must wait for room under a limit. Send it once this resolves. It rejects with the refusal. */
  readonly wait: Promise<void> | undefined;
  /** Set when the call must be answered from a recording, and not sent. */
  readonly replay: RecordedAnswer | undefined;
  /**
   * Set for a live call of an evaluation. Read its whole reply and end the call before the app gets any of it. Then
   * `parent.assertNotTripped()` throws if the app must not have it.
   */
  readonly holdsReply: boolean;
  /** Runs `fn` so that an adapter further in adds to this call instead of recording a second one. */
  within<T>(fn: () => T): T;
  /** Tells of `parent` once the call needs a run that could go on. A lone call that is simply answered never does. */
  whenInRun(listener: (scope: Scope) => void): void;
  /** Calls `abort` if `maxDurationMs` or `runtape stop` cuts the call short. The span has then been ended. */
  onCutOff(abort: (error: Error) => void): void;
  /** Ends the call as aborted if `stream` is garbage-collected first. No callback may hold it. */
  abortWhenCollected(stream: object, afterwards?: () => void): void;
  /**
   * Other calls wait for a stream only while its pieces come, or `isBeingRead` says that the next is asked for.
   * Returns false where no call could wait for it.
   */
  watchReader(isBeingRead: () => boolean): boolean;
  /** Streamed pieces. The first one sets `firstTokenMs`. */
  text(delta: string): void;
  reasoning(delta: string, providerData?: Record<string, unknown>): void;
  /** `key` tells parallel calls apart. */
  toolCall(key: string | number, delta: ToolCallDelta): void;
  note(facts: ResponseFacts): void;
  /** For an answer that the app fetches later. Nobody waits for it, and `close` ends it with what has been noted. */
  leaveOpen(): void;
  /** The client is about to send the request again: this attempt failed, and the next begins. */
  retry(error: unknown): void;
  end(result?: ModelResult): void;
  /** Both keep what was streamed and noted so far. */
  fail(error: unknown): void;
  abort(): void;
}

export interface Step extends Scope {
  /** The last reply directly under it asked for a tool that has not started. */
  readonly awaitsTool: boolean;
  end(output?: unknown): void;
  fail(error: unknown): void;
  abort(): void;
  /** Ends it without an error, and marks its run as paused for a person. A later step may name `key` in `resumes`. */
  interrupt(output?: unknown, key?: string): void;
}

export interface ToolCall extends Step {
  /** Set when the tool must not run: return `output`, or throw `error`. */
  readonly replay: RecordedResult | undefined;
}

export interface Dispatch extends Scope {
  /** The same dispatch, for an attempt that sits at another place in the tree. */
  under(scope: Scope): Scope;
  /** The last successful call under it is used. */
  end(): void;
  /** None is used. */
  fail(): void;
}
