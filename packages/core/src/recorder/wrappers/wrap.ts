import { type ModelRequest, OWN_FUNCTION, type Spend } from "../../run/requests.ts";
import type { RunOptions } from "../../run/start-run.ts";
import { tagOf } from "../../support/values.ts";
import { readRequest } from "../../wire/foreign-calls.ts";
import type { RecordedResult } from "../../wire/types.ts";
import type { Boundary } from "../boundary.ts";
import type { GuardedCall } from "../guarded-call.ts";
import { mayBeStacked } from "../../run/stacking.ts";
import { madeAfter } from "./client-promise.ts";
import { ModelWatcher } from "./model-watcher.ts";
import { toolArgumentsOf } from "./shapes.ts";
import { RunWatcher, SpanWatcher } from "./span-watcher.ts";
import { isPlainPromise, isThenable, watch } from "./watch.ts";

export type AnyFunction = (...args: never[]) => unknown;

/** The options of `recorder.tool`. */
export interface ToolOptions<Result = never> {
  /** What the call cost, from its result. It counts in totals and limits. */
  spend?: ((result: Result) => Spend | undefined) | undefined;
}

/** The options of `recorder.llm`. */
export interface LlmOptions {
  provider?: string | undefined;
  /** Defaults to the model that the arguments or the result name. */
  model?: string | undefined;
}

/** Records one call. `run` makes it. */
type Recording = (args: unknown[], run: () => unknown) => unknown;

function wrap(fn: AnyFunction, record: Recording): AnyFunction {
  const isAsync = tagOf(fn) === "AsyncFunction";
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    try {
      return record(args, () => Reflect.apply(fn, this, args));
    } catch (error) {
      if (isAsync) return Promise.reject(error as Error);
      throw error;
    }
  }
  return Object.defineProperties(Object.assign(wrapper, fn), {
    name: { value: fn.name },
    length: { value: fn.length },
  });
}

const inputOf = (args: unknown[]): unknown => (args.length > 1 ? args : args[0]);

export function wrapAgent(boundary: Boundary, name: string, fn: AnyFunction, options?: RunOptions): AnyFunction {
  return wrap(fn, (args, run) =>
    watch(new RunWatcher(boundary.startRun({ name, input: inputOf(args) }, options)), run),
  );
}

export function requestOf(boundary: Boundary, args: unknown[], given: Partial<ModelRequest>): ModelRequest {
  const request: ModelRequest = {
    ...given,
    source: OWN_FUNCTION,
    model: given.model ?? null,
    messages: [],
    observeOnly: true,
  };
  try {
    const read = readRequest(args);
    return { ...request, ...read, model: given.model ?? read.model };
  } catch (error) {
    boundary.report(error);
    return request;
  }
}

export function wrapLlm(boundary: Boundary, name: string, fn: AnyFunction, options?: LlmOptions): AnyFunction {
  mayBeStacked();
  // Who can hold a call back until it has room. For a function that is not `async`, its earlier calls show that.
  let waiter: "wrapper" | "adapter" | undefined = tagOf(fn).startsWith("Async") ? "wrapper" : undefined;
  let clientPromise: object | undefined;
  return wrap(fn, (args, run) => {
    const given = { ...options, name, returnsResult: true, canWait: waiter !== undefined };
    const call = boundary.startModelCall(requestOf(boundary, args, given));
    const live = (): unknown => {
      const result = run();
      const isPromise = tagOf(result) === "Promise";
      waiter ??= isPromise ? "wrapper" : call.innerCanWait ? "adapter" : undefined;
      if (isPromise && !isPlainPromise(result)) clientPromise = Object.getPrototypeOf(result) as object;
      return result;
    };
    const held = waiter === "wrapper" ? afterWait(call, fn, live, clientPromise) : live;
    return watch(new ModelWatcher(call, { keepsResult: true }), callerOf(fn, held, call.replay?.result, call));
  });
}

/** Makes an async function's call once it has room. `like`: the prototype of its promises, if they are a client's. */
export function afterWait({ wait }: GuardedCall, fn: AnyFunction, run: () => unknown, like?: object): () => unknown {
  if (!wait) return run;
  if (like) return () => madeAfter(wait, run, like);
  if (tagOf(fn) !== "AsyncGeneratorFunction") return () => wait.then(run);
  return async function* () {
    await wait;
    return yield* run() as AsyncGenerator;
  };
}

export function wrapTool(boundary: Boundary, name: string, fn: AnyFunction, options?: ToolOptions): AnyFunction {
  boundary.toolWrapped(name);
  const isPaid = options?.spend !== undefined;
  return wrap(fn, (args, run) => {
    const { own, toolCallId } = toolArgumentsOf(args);
    const tool = boundary.startTool({ name, input: inputOf(own), args, toolCallId, replayable: true, isPaid });
    const { replay } = tool;
    return watch(
      new SpanWatcher(tool, { spendOf: replay ? undefined : options?.spend }),
      callerOf(fn, run, replay, tool),
    );
  });
}

/** Makes the call, or plays it back, and tells `span` what a later replay must know of it. */
function callerOf(
  fn: AnyFunction,
  run: () => unknown,
  replay: RecordedResult | undefined,
  span: { promised(): void },
): () => unknown {
  return () => {
    const kind = tagOf(fn);
    const result = replay ? playBack(replay, kind) : run();
    if (kind === "Function" && isThenable(result)) span.promised();
    return result;
  };
}

/** Gives a recorded result as a function of this kind would. */
function playBack({ output, error, promised }: RecordedResult, kind: string): unknown {
  function* items(): Generator<unknown> {
    if (Array.isArray(output)) yield* output;
    if (error) throw error;
  }
  async function* asyncItems(): AsyncGenerator<unknown> {
    yield* items();
  }
  if (kind === "GeneratorFunction") return items();
  if (kind === "AsyncGeneratorFunction") return asyncItems();
  if (promised || kind === "AsyncFunction") return error ? Promise.reject(error) : Promise.resolve(output);
  if (error) throw error;
  return output;
}
