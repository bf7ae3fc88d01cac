import { ControlError, findControlError, isControlError } from "../errors/control-error.ts";
import type { LimitName, Stop } from "../trace/types.ts";

/**
 * A limit, a budget or `runtape stop` refused a call.
 *
 * @example
 * try {
 *   await recorder.run("support", { limits: { maxCostUsd: 1 } }, () => ask(question));
 * } catch (error) {
 *   const stop = LimitExceededError.find(error);
 *   if (!stop) throw error;
 *   console.log(`Stopped by ${stop.limit}.`);
 * }
 */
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
