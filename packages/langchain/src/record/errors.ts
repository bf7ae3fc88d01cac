import { isObject, markUnretryable, type Scope } from "@runtape/core/adapter";

const ABORT_NAMES = new Set(["AbortError", "ModelAbortError"]);
/** LangChain, LangGraph and `ChatOpenAI` each throw a plain `Error` with one of these. */
const ABORT_MESSAGES = new Set(["Abort", "Aborted", "AbortError"]);

export function isAbort(error: unknown): boolean {
  // A graph whose reader has left reports no error at all.
  if (!isObject(error)) return error === undefined;
  return ABORT_NAMES.has(error.name as string) || ABORT_MESSAGES.has(error.message as string);
}

/** LangGraph throws these to pause a run, or to hand a `Command` to the parent graph. */
export interface BubbleUp {
  command?: unknown;
  interrupts?: unknown;
}

export function isBubbleUp(error: unknown): error is BubbleUp {
  return isObject(error) && error.is_bubble_up === true;
}

/** The error that a call at `scope` would be refused with. */
export function refusalAt(scope: Scope | undefined): Error | undefined {
  try {
    scope?.assertNotTripped();
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

/**
 * What a callback throws so that its caller gets `error`, with nothing on the console. LangChain turns what a handler
 * throws into text, logs that, and throws it again. Here the first step throws `error` itself.
 */
export function unlogged(error: Error): Error {
  const throwError = (): never => {
    throw error;
  };
  return Object.create(markUnretryable(error), { [Symbol.toPrimitive]: { value: throwError } }) as Error;
}
