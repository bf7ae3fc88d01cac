import { randomUUID } from "node:crypto";
import type { Run } from "@runtape/core";
import { Evaluator } from "@runtape/core/evaluation";
import pLimit, { type LimitFunction } from "p-limit";
import { isLiveModelCall } from "@runtape/core/store";
import { asCase, saveRecording } from "./accept.ts";
import type { Case } from "./cases.ts";
import { describeFailure } from "./failure.ts";
import { meanFigures, meanScores, sumOf } from "./figures.ts";
import { isPass, OUTCOMES } from "./outcomes.ts";
import { type FinishedTrial, runTrial } from "./run-trial.ts";
import type { CaseResult, EvalDefinition, EvalResult, TrialResult } from "./types.ts";

interface Attempt extends FinishedTrial {
  input: string | null;
  /** What an accepted case becomes. */
  newCase?: Run | undefined;
}

/** One evaluation, whose cases share a store, a cost limit and a limit on how many run at once. */
export class Evaluation {
  readonly #definition: EvalDefinition;
  readonly #evaluator: Evaluator;
  readonly #limit: LimitFunction;
  readonly #id = randomUUID().slice(0, 8);
  readonly #finished: FinishedTrial[] = [];

  constructor(definition: EvalDefinition) {
    this.#definition = definition;
    this.#evaluator = new Evaluator(definition);
    this.#limit = pLimit(definition.concurrency ?? 4);
  }

  async runCase(each: Case, accept: boolean, onTrial?: (trial: TrialResult) => void): Promise<CaseResult> {
    const attempts = await Promise.all(
      Array.from({ length: this.#definition.trials ?? 1 }, (_, at) =>
        this.#limit(async () => {
          const attempt = await this.#attempt(each, at + 1, accept);
          onTrial?.(attempt.result);
          return attempt;
        }),
      ),
    );
    const rankOf = ({ result }: Attempt): number => OUTCOMES.indexOf(result.outcome);
    const worst = attempts.reduce((most, attempt) => (rankOf(attempt) > rankOf(most) ? attempt : most));
    const { name, path } = each;
    if (path && worst.newCase) saveRecording(path, worst.newCase);
    this.#finished.push(...attempts.map((attempt) => ({ ...attempt, newCase: undefined })));
    const trials = attempts.map(({ result }) => result);
    const scores = meanScores(trials.map((trial) => trial.scores));
    return { name, ...worst.result, scores, input: worst.input, trials, accepted: Boolean(path && worst.newCase) };
  }

  resultOf(cases: CaseResult[]): EvalResult {
    const agentCostUsd = sumOf(this.#finished.map((trial) => trial.agentCostUsd));
    const scorerCostUsd = sumOf(this.#finished.map((trial) => trial.scorerCostUsd));
    const whole = this.#finished.flatMap(({ figures }) => figures ?? []);
    const summary = {
      trials: whole.length,
      recorded: meanFigures(whole.map(({ recorded }) => recorded)),
      now: meanFigures(whole.map(({ now }) => now)),
    };
    return {
      cases,
      costUsd: sumOf([agentCostUsd, scorerCostUsd]),
      agentCostUsd,
      scorerCostUsd,
      passed: cases.every((each) => isPass(each) || each.accepted),
      summary: whole.length > 0 ? summary : null,
    };
  }

  close(): Promise<void> {
    return this.#evaluator.recorder.close();
  }

  async #attempt(each: Case, trial: number, accept: boolean): Promise<Attempt> {
    let original: Run | undefined;
    try {
      original = each.read();
      const done = await runTrial(this.#evaluator, this.#definition, original, {
        id: this.#id,
        case: each.name,
        trial,
      });
      const { result, agentCostUsd, scorerCostUsd, figures, run } = done;
      const isNew = result.outcome !== "same" || run.spans.some(isLiveModelCall);
      const newCase = accept && isNew && result.outcome !== "failed" ? asCase(done, original, result) : undefined;
      return { result, agentCostUsd, scorerCostUsd, figures, input: original.input, newCase };
    } catch (error) {
      const result: TrialResult = {
        outcome: "failed",
        reasons: [describeFailure(error, this.#definition)],
        scores: {},
        runId: null,
        untestedTools: [],
        endsEarly: false,
      };
      return { result, agentCostUsd: 0, scorerCostUsd: 0, input: original?.input ?? null };
    }
  }
}
