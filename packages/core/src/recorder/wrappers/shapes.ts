import { shared } from "../../support/shared.ts";
import { fieldsOf, hasMethod, isObject, tagOf } from "../../support/values.ts";

// What a wrapped function may be given or give back, known by its shape alone.

const pauseSignals = shared("pause signals", () => new Set<(error: unknown) => boolean>());

/** For a framework that pauses a run by throwing, so that a wrapped function which it passes through has not failed. */
export function addPauseSignal(isPause: (error: unknown) => boolean): void {
  pauseSignals.add(isPause);
}

export function isPauseSignal(error: unknown): boolean {
  return [...pauseSignals].some((isPause) => isPause(error));
}

/** A result that holds a stream in a field. Reading its other fields would use that stream up. */
export function holdsStream(value: unknown): boolean {
  return hasMethod(value, "consumeStream");
}

export function isWebStream(value: unknown): value is Response | ReadableStream<unknown> {
  return isObject(value) && /^(?:Response|ReadableStream)$/.test(tagOf(value));
}

/** A web stream that nobody reads yet, and that has no class or fields of its own for a stand-in to lack. */
export function isBareStream(value: unknown): value is ReadableStream<unknown> {
  if (!isObject(value) || Object.getPrototypeOf(value) !== ReadableStream.prototype || value["locked"]) return false;
  // Before Node 24, some streams have that key.
  return Object.keys(value).every((key) => key === "constructor");
}

/** Tells of the end of a stream that the app may read in another way than by iterating it. */
export function whenStreamEnds(stream: object, onEnd: () => void, onError: (error: unknown) => void): void {
  const { ended, destroyed, once, completed, output } = fieldsOf(stream);
  const completion = [completed, output].find((field) => field instanceof Promise);
  // Listening for errors would keep one that the app does not handle from being thrown.
  const over = (): void => {
    const { errored, done } = fieldsOf(stream);
    if (errored && typeof done === "function") (done.call(stream) as Promise<void>).then(onEnd, onError);
    else if (errored) onError(errored);
    else onEnd();
  };
  if (ended === true || destroyed === true) over();
  else if (completion) completion.then(onEnd, onError);
  else if (typeof once === "function") for (const event of ["end", "close"]) once.call(stream, event, over);
}

/** What the stream helpers of providers' clients call the event that has each raw chunk. */
const CHUNK_EVENTS = ["streamEvent", "chunk", "event"];

/** Listens to a client's stream helper, which reads its response by itself. Returns false for anything else. */
export function listenToChunks(stream: unknown, onChunk: (chunk: unknown) => void): stream is object {
  if (!hasMethod(stream, "on") || !hasMethod(stream, "done")) return false;
  for (const event of CHUNK_EVENTS) (stream as { on(name: string, listener: unknown): void }).on(event, onChunk);
  return true;
}

const CALL_STATE_KEYS = ["toolCallId", "toolCall", "configurable", "recursionLimit"];

function isCallState(value: unknown): value is Record<string, unknown> {
  return isObject(value) && (CALL_STATE_KEYS.some((key) => key in value) || ("messages" in value && "abort" in value));
}

/** Frameworks pass a tool their own state from the second argument on, and some the call's id in it. */
export function toolArgumentsOf(args: unknown[]): { own: unknown[]; toolCallId?: string | undefined } {
  try {
    const state = args.slice(1).find(isCallState);
    if (!state) return { own: args };
    const { id, callId } = fieldsOf(state["toolCall"]);
    const toolCallId = state["toolCallId"] ?? callId ?? id;
    return { own: args.slice(0, 1), toolCallId: typeof toolCallId === "string" && toolCallId ? toolCallId : undefined };
  } catch {
    // A proxy may throw at any touch.
    return { own: args };
  }
}
