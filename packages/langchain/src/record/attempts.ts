import type { Dispatch, Scope, Tap } from "@runtape/core/adapter";

/**
 * The model calls under `withRetry` or `withFallbacks`. What is retried may make several calls, so the first calls of
 * all its tries are one dispatch, the second calls another, and so on.
 */
export class Attempts {
  readonly #dispatches: Dispatch[] = [];
  readonly #outer: Attempts | undefined;
  #position = 0;

  /** Under an `outer` group, the dispatches are that group's, and it ends them. */
  constructor(outer: Attempts | undefined) {
    this.#outer = outer;
  }

  startTry(): void {
    this.#position = 0;
  }

  nextDispatch(tap: Tap, scope: Scope | undefined): Dispatch {
    return (this.#dispatches[this.#position++] ??= this.#outer?.nextDispatch(tap, scope) ?? tap.startDispatch(scope));
  }

  end(succeeded: boolean): void {
    if (this.#outer) return;
    for (const [position, dispatch] of this.#dispatches.entries()) {
      if (succeeded && position < this.#position) dispatch.end();
      else dispatch.fail();
    }
  }
}
