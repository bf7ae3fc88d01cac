import { excerpt } from "@runtape/analysis";
import { isRecord, LONGEST_TIMER_MS } from "@runtape/core/adapter";
import { type Evaluator, guardingStrays } from "@runtape/core/evaluation";
import pTimeout from "p-timeout";
import { exactCostOf, sumOf } from "./figures.ts";
import { describeFailure } from "./failure.ts";
import { MAX_DURATION_MS } from "./run-task.ts";
import type { EvalDefinition, ScorerInput } from "./types.ts";

export interface Scoring {
  values: Record<string, number | boolean>;
  /** Why the scores fail the case. */
  reasons: string[];
  costUsd: number | null;
}

export async function score(evaluator: Evaluator, definition: EvalDefinition, input: ScorerInput): Promise<Scoring> {
  const { scorers = {}, minScore, liveTools = [], limits } = definition;
  const milliseconds = Math.min(limits?.maxDurationMs ?? MAX_DURATION_MS, LONGEST_TIMER_MS);
  const deadline = { milliseconds, message: `It took more than maxDurationMs, which is ${milliseconds}.` };
  const scoring: Scoring = { values: {}, reasons: [], costUsd: 0 };
  for (const [name, scorer] of Object.entries(scorers)) {
    const { outcome, totals } = await guardingStrays({ liveTools }, () =>
      evaluator.aside(`scorer ${name}`, input.original, async () =>
        pTimeout(Promise.resolve(scorer({ ...input })), deadline),
      ),
    );
    scoring.costUsd = sumOf([scoring.costUsd, ...totals.map(exactCostOf)]);
    if (outcome.status === "rejected") {
      scoring.reasons.push(`The scorer ${name} failed: ${describeFailure(outcome.reason, definition)}`);
      continue;
    }
    const value: unknown = isRecord(outcome.value) ? outcome.value["score"] : outcome.value;
    if (value === null && isRecord(outcome.value)) continue;
    if (typeof value !== "boolean" && !(typeof value === "number" && value >= 0 && value <= 1)) {
      const given =
        typeof value === "number" || outcome.value === undefined
          ? String(value)
          : excerpt(JSON.stringify(outcome.value));
      scoring.reasons.push(
        `The scorer ${name} gave ${given}. A score is a number from 0 to 1, a boolean or { score }.`,
      );
      continue;
    }
    scoring.values[name] = value;
    const least = typeof minScore === "object" ? minScore[name] : minScore;
    if (least !== undefined && Number(value) < least)
      scoring.reasons.push(`${name} is ${value}, under the minScore of ${least}`);
  }
  return scoring;
}
