import { ControlError, findControlError, isControlError } from "../errors/control-error.ts";

/** A replayed app made a call that its recording cannot answer. */
export class ReplayMismatchError extends ControlError {
  override readonly name = "ReplayMismatchError";
  readonly turn: number;

  constructor(turn: number, reason: string) {
    super(`The replay left its recording at turn ${turn}. ${reason}`);
    this.turn = turn;
  }

  /** The mismatch that `error` is or wraps, if any. */
  static find(error: unknown): ReplayMismatchError | undefined {
    return findControlError(error, "ReplayMismatchError") as ReplayMismatchError | undefined;
  }

  static override [Symbol.hasInstance](error: unknown): boolean {
    return isControlError(error, "ReplayMismatchError");
  }
}
