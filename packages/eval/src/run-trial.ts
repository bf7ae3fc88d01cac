import type { Run } from "@runtape/core";
import type { Evaluator } from "@runtape/core/evaluation";
import { compareRuns, type Verdict, verdictOnUnknown } from "./compare.ts";
import { describeFailure } from "./failure.ts";
import { costOf, figuresOf, scoresOf } from "./figures.ts";
import { skippedTurns, standingIn, untestedTools } from "./replayed-spans.ts";
import { runTask, type TaskRun } from "./run-task.ts";
import { score, type Scoring } from "./scoring.ts";
import type { EvalDefinition, Figures, TrialResult } from "./types.ts";

export interface FinishedTrial {
  result: TrialResult;
  agentCostUsd: number | null;
  scorerCostUsd: number | null;
  /** Absent unless it ran to its end. */
  figures?: { recorded: Figures; now: Figures } | undefined;
}

const NO_SCORING: Scoring = { values: {}, reasons: [], costUsd: 0 };

/** Runs a case once, judges it, and stores its scores. */
export async function runTrial(
  evaluator: Evaluator,
  definition: EvalDefinition,
  original: Run,
  label: object,
): Promise<FinishedTrial & TaskRun> {
  const done = await runTask(evaluator, definition, original, label);
  const { run, outcome, findings } = done;
  const early = earlyVerdict(done, original, definition);
  const verdict = early ?? compareRuns(original, run, findings);
  const isWhole = !early && outcome.status === "fulfilled";
  const input = { input: original.input, output: run.output, expected: original.output, run, original };
  const { values, reasons, costUsd } = isWhole
    ? await score(evaluator, definition, { ...input, result: outcome.value })
    : NO_SCORING;
  const result: TrialResult = {
    outcome: reasons.length > 0 ? "failed" : verdict.outcome,
    // A report may be posted.
    reasons: [...verdict.reasons, ...reasons].map((reason) => evaluator.redacted(reason)),
    scores: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)])),
    runId: run.id,
    untestedTools: untestedTools(original, findings),
    endsEarly: findings.endsAsRecorded,
  };
  const comment = result.reasons.join("\n") || undefined;
  await evaluator.recorder.score(run.id, { name: "outcome", value: result.outcome, comment });
  for (const [name, value] of Object.entries(values)) await evaluator.recorder.score(run.id, { name, value });

  const replayed = standingIn(original, findings);
  const figures = {
    recorded: figuresOf(original.spans, original.totals.turns, scoresOf(original)),
    now: figuresOf(
      [...run.spans.filter((span) => !span.replayed), ...replayed],
      run.totals.turns + skippedTurns(original, findings),
      result.scores,
    ),
  };
  return {
    ...done,
    result,
    agentCostUsd: costOf(run.spans),
    scorerCostUsd: costUsd,
    figures: isWhole ? figures : undefined,
  };
}

/** Nothing if the run came to its end. */
function earlyVerdict(
  { run, outcome, findings }: TaskRun,
  original: Run,
  definition: EvalDefinition,
): Verdict | undefined {
  const failed = (reason: string): Verdict => ({ outcome: "failed", reasons: [reason] });
  if (findings.strayed) return failed(describeFailure(findings.strayed, definition));
  if (findings.endsAsRecorded) return undefined;
  if (findings.unknown.length > 0) return verdictOnUnknown(original, findings);
  // Only the error itself says which limit it was.
  if (run.stop && outcome.status === "rejected") return failed(describeFailure(outcome.reason, definition));
  if (run.error) return failed(describeFailure(run.error, definition));
  if (outcome.status === "rejected") return failed(describeFailure(outcome.reason, definition));
  if (run.status === "running")
    return failed("The task returned while its calls were under way. Await them, and read or return their streams.");
  const last = run.spans.findLast(({ kind }) => kind === "llm");
  if (!last) return failed("The task made no model call that runtape saw. Await the agent, or return its stream.");
  // A framework may end a stream quietly, and an app may answer with an apology.
  return last.error && !last.replayed
    ? failed(`Its last model call failed: ${describeFailure(last.error, definition)}`)
    : undefined;
}
