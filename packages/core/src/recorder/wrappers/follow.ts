import { whenCollected } from "../../support/when-collected.ts";
import { bindContext } from "../../run/context.ts";
import { patchMethod } from "../../support/patch-method.ts";
import { withBody } from "../../support/response.ts";
import { hasMethod, tagOf } from "../../support/values.ts";

/** Hears what a lazy result yields. Its code runs `within` the call that returned it. */
export interface Follower {
  within<T>(fn: () => T): T;
  item(value: unknown): void;
  /** Hears a web stream's chunks, which a run's record does not keep. */
  chunk?(value: unknown): void;
  end(returned?: unknown): void;
  fail(error: unknown): void;
  abort(): void;
  /** The result was garbage-collected before its end. */
  abandon(): void;
}

export function isGenerator(value: unknown): value is Iterator<unknown> | AsyncIterator<unknown> {
  return typeof value === "object" && /^(?:Async)?Generator$/.test(tagOf(value));
}

type Step = IteratorResult<unknown>;

/** Watches an iterator in place, so that the app keeps the very same object. */
export function followIterator<Source extends object>(iterator: Source, follower: Follower): Source {
  const unwatch = whenCollected(iterator, follower.abandon.bind(follower));
  const onError = (error: unknown): never => {
    unwatch();
    follower.fail(error);
    throw error;
  };
  for (const name of ["next", "return", "throw"]) {
    if (!hasMethod(iterator, name) || !Object.isExtensible(iterator)) continue;
    const onStep = (step: Step): Step => {
      if (step.done) unwatch();
      if (!step.done) follower.item(step.value);
      else if (name === "return") follower.abort();
      else follower.end(step.value);
      return step;
    };
    patchMethod<unknown, [unknown?], Step | Promise<Step>>(iterator, name, (original) => (argument) => {
      try {
        const step = follower.within(() => original.call(iterator, argument));
        return "then" in step ? step.then(onStep, onError) : onStep(step);
      } catch (error) {
        return onError(error);
      }
    });
  }
  return iterator;
}

/** Watches a client's stream object in place, once the app iterates it. Returns false for anything else. */
export function followAsyncIterable(value: unknown, follower: Follower): value is object {
  if (!hasMethod(value, Symbol.asyncIterator) || !Object.isExtensible(value)) return false;
  // Undone at first use, since many runs may return one object.
  const unpatch = patchMethod<unknown, [], object>(
    value as object,
    Symbol.asyncIterator,
    (open) =>
      function (...args) {
        unpatch();
        return followIterator(open.apply(this, args), follower);
      },
  );
  // A Node stream that is piped is not iterated.
  if (hasMethod(value, "_read")) {
    patchMethod<unknown, unknown[], void>(
      value as object,
      "_read",
      (read) =>
        function (...args) {
          follower.within(() => read.apply(this, args));
        },
    );
  }
  return true;
}

type Then = [onValue?: ((value: unknown) => unknown) | null, onError?: ((error: unknown) => unknown) | null];

/** Watches a thenable in place, once the app awaits it. A query builder would run twice if it were awaited here too. */
export function followThenable(value: unknown, follower: Follower): value is object {
  if (!hasMethod(value, "then") || !Object.isExtensible(value)) return false;
  const unpatch = patchMethod<unknown, Then, unknown>(
    value as object,
    "then",
    (then) =>
      function (onValue, onError) {
        unpatch();
        const resolved = bindContext((result: unknown) => {
          follower.end(result);
          return onValue ? onValue(result) : result;
        });
        const rejected = bindContext((error: unknown) => {
          follower.fail(error);
          if (onError) return onError(error);
          throw error;
        });
        return follower.within(() => then.call(this, resolved, rejected));
      },
  );
  return true;
}

/** A stream of the same chunks at the same pace. A web stream cannot be watched in place. */
export function followStream<Chunk>(source: ReadableStream<Chunk>, follower: Follower): ReadableStream<Chunk> {
  const type = isByteStream(source) ? "bytes" : undefined;
  const underlying = { ...relay(source.getReader(), follower), type } as UnderlyingDefaultSource<Chunk>;
  const stream = new ReadableStream<Chunk>(underlying, { highWaterMark: 0 });
  whenCollected(stream, follower.abandon.bind(follower));
  return Object.setPrototypeOf(stream, Object.getPrototypeOf(source) as object) as ReadableStream<Chunk>;
}

function relay<Chunk>(reader: ReadableStreamDefaultReader<Chunk>, follower: Follower): UnderlyingDefaultSource<Chunk> {
  let cancelled = false;
  return {
    async pull(controller) {
      try {
        const { done, value } = await follower.within(() => reader.read());
        if (cancelled) return;
        if (!done) {
          follower.chunk?.(value);
          return controller.enqueue(value);
        }
        follower.end();
        controller.close();
        (controller as Partial<ReadableByteStreamController>).byobRequest?.respond(0);
      } catch (error) {
        follower.fail(error);
        throw error;
      }
    },
    cancel(reason) {
      cancelled = true;
      const cancelling = follower.within(() => reader.cancel(reason));
      follower.abort();
      return cancelling;
    },
  };
}

/** A response whose body is watched, or `undefined` for one whose body the app's code does not produce. */
export function followResponse(response: Response, follower: Follower): Response | undefined {
  const { body } = response;
  if (!body || body.locked || response.bodyUsed) return undefined;
  if (isByteStream(body) && !response.headers.get("content-type")?.includes("stream")) return undefined;
  return withBody(response, followStream(body, follower));
}

/** Bodies made from text, JSON or a fetch are byte streams. */
function isByteStream(body: ReadableStream<unknown>): boolean {
  try {
    body.getReader({ mode: "byob" }).releaseLock();
    return true;
  } catch {
    return false;
  }
}
