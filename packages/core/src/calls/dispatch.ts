import type { Dispatch as DispatchScope } from "../adapter/types.ts";
import { type DispatchOptions, type Home, Place } from "../runs/place.ts";

/** Attempts beyond this many each count as a turn, so that `maxTurns` stops an endless retry. */
export const FREE_ATTEMPTS = 10;

/** One request for an answer. */
export class Dispatch {
  turn = 0;
  attempts = 0;
  #inFlight = 0;
  #verdict: boolean | undefined;
  /** Tells each delivered answer its fate. */
  #undecided: ((used: boolean) => void)[] = [];

  begin(turn: number): void {
    this.turn = turn;
    this.attempts++;
    this.#inFlight++;
  }

  finish(onFate?: (used: boolean) => void): void {
    this.#inFlight--;
    if (onFate) this.#undecided.push(onFate);
    this.#decide();
  }

  /** No more attempts will begin. If `succeeded`, the last answer is used. */
  close(succeeded: boolean): void {
    this.#verdict = succeeded;
    this.#decide();
  }

  #decide(): void {
    if (this.#verdict === undefined || this.#inFlight > 0) return;
    const undecided = this.#undecided.splice(0);
    undecided.forEach((onFate, at) => onFate(this.#verdict === true && at === undecided.length - 1));
  }
}

/** The scope of `recorder.dispatch`. Outside a run, it takes the run of its first call. */
export class DispatchGroup extends Place implements DispatchScope {
  override readonly group: DispatchGroup = this;
  boundTo: Home | undefined;
  current: Dispatch | undefined;
  #release: (() => void) | undefined;

  constructor(around: Place, options?: DispatchOptions) {
    super(around.engine, around.home, undefined, options ? { ...around.tags, ...options } : around.tags);
  }

  under(scope: Place): Place {
    // A dispatch that the app opened there has the last word.
    return scope.group && !scope.group.ended ? scope : new Place(this.engine, scope.home, this, scope.tags);
  }

  bind(home: Home): void {
    if (this.boundTo) return;
    this.boundTo = home;
    this.#release = home.run.hold();
  }

  /** A call answers the tools that the last answer asked for, so that answer was used. */
  next(): void {
    this.current?.close(true);
    this.current = undefined;
  }

  end(): void {
    this.#close(undefined);
  }

  fail(error?: unknown): void {
    this.#close({ error });
  }

  #close(failure: { error: unknown } | undefined): void {
    if (this.ended) return;
    this.ended = true;
    this.current?.close(!failure);
    const run = this.boundTo?.run;
    if (!this.home && run?.kind === "inferred" && failure?.error !== undefined) {
      run.failure = failure;
      run.awaitsTools = false;
    }
    this.#release?.();
  }
}
