import type { Account } from "../limits/account.ts";
import { setInUse } from "../replay/wrapped-tools.ts";
import { shared } from "../support/shared.ts";
import { currentLevel } from "./context.ts";
import type { LiveRun } from "./live-run.ts";
import type { Runtime } from "./runtime.ts";

/** What sets the recorder of an evaluation apart from any other. */
export interface EvaluationHooks {
  /** The money that all its runs share. */
  readonly accounts: readonly Account[];
  runStarted(run: LiveRun): void;
}

const evaluations = shared("evaluations", () => ({ isAny: false, hooks: new WeakMap<object, EvaluationHooks>() }));

export function beginEvaluation(runtime: Runtime, hooks: EvaluationHooks): void {
  evaluations.isAny = true;
  evaluations.hooks.set(runtime, hooks);
}

/** Absent unless the recorder is an evaluation's. */
export function evaluationOf(runtime: object): EvaluationHooks | undefined {
  return evaluations.isAny ? evaluations.hooks.get(runtime) : undefined;
}

/** An evaluation takes over the calls of the app's own recorders, so that they reach none of its sinks or budgets. */
export function runtimeFor(own: Runtime): Runtime {
  // Not `currentScope`, which asks adapters that may call back here.
  const around = evaluations.isAny ? currentLevel()?.host : undefined;
  if (!around || around === own || !evaluations.hooks.has(around)) return own;
  setInUse(own, true);
  return around as Runtime;
}
