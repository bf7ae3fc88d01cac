import { Runnable, type RunnableConfig } from "@langchain/core/runnables";
import { patchOnce, type AnyMethod } from "../patch-once.ts";

/** A stand-in for a handler. It serves one stream, and so knows the runs that belong to it. */
export interface StreamHandler {
  handler: object;
  /** Only the reader can move the stream on from here. */
  opened(stream: AsyncGenerator): void;
  left(): void;
}

type MakeStandIn = (signal: AbortSignal | undefined) => StreamHandler | undefined;

const standInMakers = new WeakMap<object, MakeStandIn>();
const isOurs = (handler: object): boolean => standInMakers.has(handler);

/** A reader that leaves a stream, as with `break`, fires no callback. It only closes the generator behind the stream. */
export function watchLeftStreams(handler: object, makeStandIn: MakeStandIn): void {
  standInMakers.set(handler, makeStandIn);
  patchOnce(Runnable.prototype, "stream", streamWatched);
}

/** `runtapeWithheld` stands for `callbacks` on the way from `stream` to its generator. */
type Config = RunnableConfig & { runtapeWithheld?: RunnableConfig["callbacks"] };

function streamWatched(runnable: object, stream: AnyMethod, args: unknown[]): unknown {
  const [input, config, ...rest] = args as [unknown, RunnableConfig | undefined];
  if (!handlersFor(runnable, config).some(isOurs)) return stream.apply(runnable, args);
  let owner = runnable;
  while (!Object.hasOwn(owner, "_streamIterator")) owner = Object.getPrototypeOf(owner) as object;
  patchOnce(owner, "_streamIterator", iterateWatched);
  // For each piece, `stream` sets up its config's handlers anew, in case a runnable starts inside. None does in a
  // provider's model.
  const given = config?.callbacks as object[] | undefined;
  if (!given?.length || !given.every(isOurs) || !isProviderModel(runnable)) return stream.apply(runnable, args);
  return stream.call(runnable, input, { ...config, callbacks: undefined, runtapeWithheld: given }, ...rest);
}

function isProviderModel(runnable: object): boolean {
  return "_llmType" in runnable && (runnable as { lc_serializable?: boolean }).lc_serializable === true;
}

/** None for a stream inside another runnable, where the callbacks are a manager. */
function handlersFor(runnable: object, config: RunnableConfig | undefined): object[] {
  const given = config?.callbacks ?? [];
  if (!Array.isArray(given)) return [];
  const { callbacks: own } = runnable as { callbacks?: unknown };
  // A model's own handler stays on it, and keeps out of a call that its stand-in has heard of first.
  const onModel = "_llmType" in runnable && Array.isArray(own) ? (own as object[]) : [];
  return [...given, ...onModel.filter(isOurs)];
}

function iterateWatched(runnable: object, iterate: AnyMethod, args: unknown[]): unknown {
  const [input, given, ...rest] = args as [unknown, Config | undefined];
  const { runtapeWithheld, ...others } = given ?? {};
  const config = runtapeWithheld ? { ...others, callbacks: runtapeWithheld } : given;
  const watchers: StreamHandler[] = [];
  const callbacks = handlersFor(runnable, config).map((handler) => {
    const watcher = standInMakers.get(handler)?.(config?.signal);
    if (watcher) watchers.push(watcher);
    return watcher?.handler ?? handler;
  });
  if (watchers.length === 0) return iterate.call(runnable, input, config, ...rest);

  const generator = iterate.call(runnable, input, { ...config, callbacks }, ...rest) as AsyncGenerator;
  const [next, close] = [generator.next.bind(generator), generator.return.bind(generator)];
  const watched: Partial<AsyncGenerator> = {
    next(...values) {
      generator.next = next;
      return next(...values).finally(() => watchers.forEach((watcher) => watcher.opened(generator)));
    },
    return: (value) => close(value).finally(() => watchers.forEach((watcher) => watcher.left())),
  };
  return Object.assign(generator, watched);
}
