import type { DispatchOptions } from "../run/dispatch.ts";
import type { NewScore } from "../sinks/add-score.ts";
import type { Run, RunSummary, Span } from "../trace/types.ts";
import type { AnyFunction, LlmOptions, ToolOptions } from "./wrappers/wrap.ts";
import type { Operation, OperationFields, RecordFields, SpanHandle } from "./by-hand.ts";
import type { LlmCompletedListener } from "../run/listeners.ts";
import type { SpendQuery } from "../store/budget-book.ts";
import type { RunEndedListener } from "./end-announcer.ts";
import type { Summary } from "./live-trace.ts";
import type { RunOptions } from "../run/start-run.ts";

/** A run that is being recorded, as the callback of `recorder.run` gets it. */
export interface RunHandle {
  readonly id: string;
  readonly traceId: string;
  /** A W3C header that makes another service's run part of this trace. */
  readonly traceparent: string;
  /** Aborts when a limit stops the run, with the `LimitExceededError` as its reason. */
  readonly signal: AbortSignal;
  /** Resolves when the run has ended, which for a streamed response is after `recorder.run` has. It never rejects. */
  readonly ended: Promise<void>;
  /** As of now. */
  readonly totals: RunSummary["totals"];
  /**
   * Ties a function to this run, for a queue or a pool that would call it in another async context.
   *
   * @example
   * await recorder.run("chat", (run) => queue.add(run.bind(() => ask(question))));
   */
  bind<Fn extends AnyFunction>(fn: Fn): Fn;
  /** Adds to the run's metadata. A key that it has already is replaced. */
  setMetadata(metadata: Record<string, unknown>): void;
  /** The run as of now, also once it has ended. */
  trace(): Run;
  /** In a replay, the recorded model calls that have not been asked for. */
  unusedCalls(): Span[];
}

export type MethodDecorator = <Method extends AnyFunction>(
  method: Method,
  context: { name: string | symbol },
) => Method;

/** Wraps a function, keeping its signature, or decorates a method, with or without a name. */
export interface Wrapper<Options> extends MethodDecorator {
  <Fn extends AnyFunction>(name: string, fn: Fn, options?: Options): Fn;
  (name?: string, options?: Options): MethodDecorator;
}

export interface ToolWrapper extends MethodDecorator {
  <Fn extends AnyFunction>(name: string, fn: Fn, options?: ToolOptions<Awaited<ReturnType<Fn>>>): Fn;
  <Result>(name?: string, options?: ToolOptions<Result>): MethodDecorator;
}

/** How long `flush` and `close` wait for the sinks. */
export interface FlushOptions {
  /** Without it, a sink is given up on after 5 seconds without progress. */
  timeoutMs?: number | undefined;
}

/** Records runs to a store, holds them to their limits, and feeds the sinks. Make one with `createRecorder`. */
export interface Recorder {
  /** Records everything that `fn` does as one run, or as a step where a run is open. */
  run<T>(name: string, fn: (run: RunHandle) => T): Promise<Awaited<T>>;
  run<T>(name: string, options: RunOptions | undefined, fn: (run: RunHandle) => T): Promise<Awaited<T>>;
  /** Each call is a run, or a step where a run is open. */
  agent: Wrapper<RunOptions>;
  /** Each call is a model call, whose usage is read from its result. */
  llm: Wrapper<LlmOptions>;
  tool: ToolWrapper;
  /** Groups the model calls in `fn` as attempts: the last that succeeds is used, and none if `fn` throws. */
  dispatch<T>(options: DispatchOptions, fn: () => T): T;
  dispatch<T>(fn: () => T): T;
  /**
   * Runs `fn` outside any run. Its calls are not recorded, limited or replayed, by any recorder.
   *
   * @example
   * const verdict = await recorder.ignore(() => judge(answer));
   */
  ignore<T>(fn: () => T): T;
  /** Records a call that was made elsewhere, and has just ended. */
  record(operation: Operation, fields?: RecordFields): void;
  /** Records `fn` as a span. */
  operation<T>(operation: Operation, fields: OperationFields, fn: (span: SpanHandle) => T): T;
  /**
   * Adds a judgement to a run: from any process that has its store, before or after it ends. It rejects if the run is
   * unknown, unless an OTLP sink can take the score to it.
   *
   * @example
   * await recorder.score(runId, { name: "helpful", value: false, comment: "Wrong order" });
   */
  score(runId: string, score: NewScore): Promise<void>;
  /** Of the run around the caller, or else of the default trace. */
  summary(): Summary;
  trace(): Run;
  /** Ends the default trace. */
  reset(): void;
  /** Returns the function that removes the listener. */
  on(event: "llm.completed", listener: LlmCompletedListener): () => void;
  on(event: "run.ended", listener: RunEndedListener): () => void;
  /**
   * The dollars that a budget has used in a window, in all the processes that share the store.
   *
   * @example
   * const left = 2 - (await recorder.spent({ key: userId, per: "month" }));
   */
  spent(query: SpendQuery): Promise<number>;
  /** In a replay, the recorded calls that the app has not asked for. */
  unusedCalls(): Span[];
  /** Waits until the sinks have everything. It never rejects: `onError` is told if they do not. */
  flush(options?: FlushOptions): Promise<void>;
  /** Ends the runs that wait for more, flushes, and releases the sinks. */
  close(options?: FlushOptions): Promise<void>;
}
