import { findCases } from "./cases.ts";
import { checkDefinition } from "./check-definition.ts";
import { Evaluation } from "./evaluation.ts";
import { isPass } from "./outcomes.ts";
import type { EvalDefinition, EvalOptions, EvalResult, TrialResult } from "./types.ts";

/** The command has a copy of runtape of its own. Under this key it finds the `evaluate` of the copy that the app uses. */
export const EVALUATE: unique symbol = Symbol.for("runtape.evaluate");

/**
 * Checks a definition, for `runtape eval` to run. Throws a `TypeError` that names any wrong field.
 *
 * @example
 * export default defineEval({ cases: "cases/", task: ({ messages }) => answer(messages) });
 */
export function defineEval(definition: EvalDefinition): EvalDefinition {
  checkDefinition(definition);
  return Object.assign({ [EVALUATE]: evaluate }, definition);
}

/**
 * Runs the app's agent on each recorded case, and compares what it does with the recording. It rejects only for a wrong
 * definition, or if there is no case.
 *
 * @example
 * const { cases, passed } = await evaluate({ cases: "cases/", task: ({ messages }) => answer(messages) });
 */
export async function evaluate(definition: EvalDefinition, options: EvalOptions = {}): Promise<EvalResult> {
  checkDefinition(definition);
  const cases = findCases(definition, options);
  const evaluation = new Evaluation(definition);
  const progress = { done: 0, total: cases.length * (definition.trials ?? 1), notPassed: 0 };
  const onTrial = (trial: TrialResult): void => {
    progress.done++;
    if (!isPass(trial)) progress.notPassed++;
    options.onProgress?.({ ...progress });
  };
  try {
    options.onProgress?.({ ...progress });
    return evaluation.resultOf(
      await Promise.all(cases.map((each) => evaluation.runCase(each, options.accept ?? false, onTrial))),
    );
  } finally {
    await evaluation.close();
  }
}
