import type { LimitName, Stop } from "../trace/types.ts";

const BRAND = Symbol.for("runtape.ControlError");
const MAX_WRAPPERS = 50;

/** An error by which runtape refuses a call. It is known by a brand, since two copies of the core may be loaded. */
export class ControlError extends Error {
  constructor(message: string) {
    super(message);
    // Without this mark, LangChain's models send a refused call again.
    Object.defineProperty(this, Symbol.for("langchain.errors.retryable"), { value: false, writable: true });
  }

  static {
    Object.defineProperty(this.prototype, BRAND, { value: true });
  }
}

export function isControlError(error: unknown, name?: string): error is Error {
  return (
    typeof error === "object" && error !== null && BRAND in error && (!name || Reflect.get(error, "name") === name)
  );
}

/** Searches the errors that frameworks wrap around one of ours. */
export function findControlError(error: unknown, name?: string): Error | undefined {
  const queue = [error];
  for (let at = 0; at < queue.length && at < MAX_WRAPPERS; at++) {
    const next = queue[at];
    if (isControlError(next, name)) return next;
    if (typeof next !== "object" || next === null) continue;
    const { cause, lastError, errors } = next as Record<string, unknown>;
    queue.push(cause, lastError, ...(Array.isArray(errors) ? errors.slice(0, MAX_WRAPPERS) : []));
  }
  return undefined;
}

/** A limit, a budget or `runtape stop` refused a call. */
export class LimitExceededError extends ControlError {
  override readonly name = "LimitExceededError";
  readonly limit: LimitName;
  readonly max: number;
  readonly actual: number;
  readonly runId: string;

  constructor({ limit, max, actual, runId }: Stop & { runId: string }, message = `${limit} stopped run ${runId}.`) {
    super(message);
    this.limit = limit;
    this.max = max;
    this.actual = actual;
    this.runId = runId;
  }

  /** The limit error that `error` is or wraps, if any. */
  static find(error: unknown): LimitExceededError | undefined {
    return findControlError(error, "LimitExceededError") as LimitExceededError | undefined;
  }

  static override [Symbol.hasInstance](error: unknown): boolean {
    return isControlError(error, "LimitExceededError");
  }
}
