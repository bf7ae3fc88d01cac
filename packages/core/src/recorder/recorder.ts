import { callSafely } from "../errors/reporter.ts";
import { setInUse } from "../replay/wrapped-tools.ts";
import { runIgnored } from "../run/context.ts";
import type { DispatchOptions } from "../run/dispatch.ts";
import { runtimeFor } from "../run/evaluations.ts";
import type { RunOptions } from "../run/start-run.ts";
import type { Deadline } from "../sinks/feed.ts";
import { PATIENCE_MS } from "../sinks/send-backlog.ts";
import { guarded } from "../support/guarded.ts";
import { sharedKey } from "../support/shared.ts";
import { ByHand } from "./by-hand.ts";
import { Engine } from "./engine.ts";
import { readLiveRun, summaryOf } from "./live-trace.ts";
import type { RecorderOptions } from "./options.ts";
import { handleOf } from "./run-handle.ts";
import { scoreRun } from "./score.ts";
import type { FlushOptions, Recorder, RunHandle, Wrapper } from "./types.ts";
import {
  checkDispatchOptions,
  checkListener,
  checkRecorderOptions,
  checkRunOptions,
  checkSpendQuery,
  validFields,
} from "./validate.ts";
import { RunWatcher } from "./wrappers/span-watcher.ts";
import { isThenable, watch } from "./wrappers/watch.ts";
import { type AnyFunction, wrapAgent, wrapLlm, wrapTool } from "./wrappers/wrap.ts";

/** Adapters find the engine under this key, whichever copy of the core made it. */
export const ENGINE: symbol = sharedKey("engine");

/** `watchFetch` is called now and before each run, since a framework may have replaced `fetch` meanwhile. */
export function buildRecorder(options: RecorderOptions, watchFetch: () => void): Recorder {
  checkRecorderOptions(options);
  const engine = new Engine(options);
  if (engine.watchesFetch) watchFetch();
  const { boundary } = engine;
  const byHand = new ByHand(engine);
  const trace: Recorder["trace"] = () => readLiveRun(byHand.run, engine.now());
  const recorder: Recorder = {
    run: (async (name: string, ...rest: unknown[]) => {
      const [runOptions, fn] = optionsAndCallback<RunOptions>("run", rest);
      if (runOptions) checkRunOptions(runOptions);
      if (engine.watchesFetch) watchFetch();
      const owner = boundary.startRun({ name }, runOptions ?? {});
      return watch(new RunWatcher(owner), () => {
        const result = fn(handleOf(owner));
        // The caller's `await` would start a lazy thenable outside the run.
        return isThenable(result) ? Promise.resolve(result) : result;
      });
    }) as Recorder["run"],
    agent: wrapper<RunOptions>((name, fn, runOptions) => {
      if (runOptions) checkRunOptions(runOptions);
      return wrapAgent(boundary, name, fn, runOptions);
    }),
    llm: wrapper((name, fn, llmOptions) => wrapLlm(boundary, name, fn, llmOptions)),
    tool: wrapper<never>((name, fn, toolOptions) => wrapTool(boundary, name, fn, toolOptions)) as Recorder["tool"],
    dispatch: ((...rest: unknown[]) =>
      dispatch(engine, ...optionsAndCallback<DispatchOptions>("dispatch", rest))) as Recorder["dispatch"],
    ignore: (fn) => runIgnored(optionsAndCallback("ignore", [fn])[1]) as never,
    record: (operation, fields = {}) =>
      guarded(engine, () => byHand.record(operation, validFields(fields, engine.report))),
    operation: (operation, fields, fn) => byHand.operation(operation, validFields(fields, engine.report), fn) as never,
    score: (runId, score) => scoreRun(runtimeFor(engine) as Engine, runId, score),
    trace,
    summary: () => summaryOf(trace()),
    reset: () => byHand.reset(),
    on(event, listener) {
      checkListener(event, listener);
      return (event === "run.ended" ? engine.ends.listeners : engine.listeners).add(listener as never);
    },
    async spent(query) {
      checkSpendQuery(query);
      return engine.budgets.spent(query);
    },
    unusedCalls: () => engine.replayer?.unusedCalls() ?? [],
    flush: (flushOptions) => engine.housekeeper.flush(deadlineOf(flushOptions)),
    close(flushOptions) {
      setInUse(engine, false);
      const closing = engine.housekeeper.close(deadlineOf(flushOptions));
      // Read now, since a prune may replace the segment that `trace` reads.
      if (engine.caretaker?.retention && byHand.run) callSafely(trace, undefined, engine.report);
      return closing;
    },
  };
  return Object.defineProperty(recorder, ENGINE, { value: engine });
}

function optionsAndCallback<Options>(
  method: string,
  rest: unknown[],
): [Options | undefined, (run?: RunHandle) => unknown] {
  const [options, fn] = typeof rest[0] === "function" ? [undefined, rest[0]] : rest;
  if (typeof fn !== "function") throw new TypeError(`runtape: the last argument of ${method}() must be a function.`);
  return [options as Options | undefined, fn as () => unknown];
}

function deadlineOf(options: FlushOptions | number | undefined): Deadline {
  const timeoutMs = typeof options === "number" ? options : options?.timeoutMs;
  return timeoutMs !== undefined && timeoutMs >= 0 ? { timeoutMs } : { patienceMs: PATIENCE_MS };
}

function dispatch(engine: Engine, options: DispatchOptions | undefined, fn: () => unknown): unknown {
  if (options) checkDispatchOptions(options);
  const group = engine.boundary.startDispatch(undefined, options);
  return watch(
    {
      within: (inner) => group.within(inner),
      returned: (value) => (group.end(), value),
      threw: (error) => (group.fail(error), error),
      onCutOff: () => {},
    },
    fn,
  );
}

/** Serves `wrap(name, fn)`, `@wrap(name)` and `@wrap`. */
function wrapper<Options>(wrap: (name: string, fn: AnyFunction, options?: Options) => AnyFunction): Wrapper<Options> {
  const nameOf = (method: AnyFunction, context: unknown): string =>
    String((context as { name?: string | symbol } | undefined)?.name ?? (method.name || "anonymous"));
  return ((first?: string | AnyFunction, second?: unknown, third?: Options) => {
    if (typeof first === "function") return wrap(nameOf(first, second), first);
    if (first !== undefined && typeof first !== "string") throw new TypeError("runtape: the name must be a string.");
    if (typeof second === "function") return wrap(first ?? second.name, second as AnyFunction, third);
    return (method: AnyFunction, context: unknown) => wrap(first ?? nameOf(method, context), method, second as Options);
  }) as Wrapper<Options>;
}
