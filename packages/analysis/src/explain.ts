import type { Run } from "@runtape/core";
import { findCacheMisses } from "./findings/cache-miss.ts";
import { findContextGrowth } from "./findings/context-growth.ts";
import { findDiscardedAttempts } from "./findings/discarded-attempts.ts";
import { findCrash, findLimit } from "./findings/ending.ts";
import { evidenceOf, type Suspicion } from "./findings/evidence.ts";
import { findFailingChecks } from "./findings/failing-check.ts";
import { findFailingTools } from "./findings/failing-tool.ts";
import { findLoops } from "./findings/loop.ts";
import { findNoAnswer } from "./findings/no-answer.ts";
import { findRepeatedActions } from "./findings/repeated-action.ts";
import { findRepeatedCorrections } from "./findings/repeated-correction.ts";
import { findStaleContext } from "./findings/stale-context.ts";
import { findTruncatedOutput } from "./findings/truncated-output.ts";
import type { ExplainOptions, Explanation, Finding } from "./findings/types.ts";
import { findUnbackedClaim } from "./findings/unbacked-claim.ts";
import { findUnstatedAmount } from "./findings/unstated-amount.ts";
import { findUnusedTools } from "./findings/unused-tools.ts";
import { findUnusualSize } from "./findings/unusual-size.ts";
import { hasModelCall, verdictOf } from "./findings/verdict.ts";
import { wastePricer } from "./findings/waste.ts";
import { formatUsd, plural } from "./format.ts";

/** In the order in which a cause is likely to explain the ones after it. */
const CAUSES = [
  findLoops,
  findStaleContext,
  findFailingTools,
  findFailingChecks,
  findRepeatedActions,
  findUnstatedAmount,
  findUnbackedClaim,
  findUnusedTools,
  findTruncatedOutput,
  findDiscardedAttempts,
  findRepeatedCorrections,
  findCacheMisses,
  findContextGrowth,
];
const ENDINGS = [findLimit, findCrash];

/** The note on a run that ended without a model call. */
export const NO_MODEL_CALL: string =
  "No model call was recorded, so the cost may be more than is shown. If the run called a model, its client may have " +
  "been made before the recorder, may have a fetch of its own, or may have been called outside the run's async " +
  "context. Give that client an adapter or wrapFetch.";

/**
 * What went wrong in a run, where it began and what it cost. The same run always gives the same explanation.
 *
 * @example
 * const { verdict, findings } = explainRun(await readRun(".runtape", "last"));
 */
export function explainRun(run: Run, { others = [] }: ExplainOptions = {}): Explanation {
  const evidence = evidenceOf(run);
  const priceOf = wastePricer(evidence);
  const toFinding = (suspicion: Suspicion): Finding => {
    const { kind, spans, wasted: _wasted, overpaid: _overpaid, ...details } = suspicion;
    return {
      kind,
      ...details,
      spanIds: spans.map((span) => span.id),
      turn: spans[0]?.turn ?? 0,
      lastTurn: details.lastTurn ?? spans.reduce((turn, span) => Math.max(turn, span.turn), 0),
      wastedUsd: priceOf([suspicion]),
    };
  };
  const found = CAUSES.flatMap((find) => find(evidence));
  const suspicions = [...found, ...findNoAnswer(evidence, found.some(isProblem)), ...findUnusualSize(run, others)];
  const problems = suspicions.filter(isProblem);
  const causes = problems.map(toFinding);
  const endings = ENDINGS.flatMap((find) => find(evidence)).map(toFinding);
  const remarks = suspicions.filter((suspicion) => !isProblem(suspicion)).map(toFinding);
  // Nothing that an agent did explains the death of its process.
  const findings = run.status === "crashed" ? [...endings, ...causes, ...remarks] : [...causes, ...endings, ...remarks];
  const verdict = verdictOf(evidence, causes, endings, priceOf(problems));
  return { runId: run.id, verdict, findings, wastedUsd: priceOf(suspicions), notes: notesOn(run) };
}

/** Whether a finding is a sign that the run went wrong, and not only a remark. */
export function isProblem({ severity }: Pick<Finding, "severity">): boolean {
  return severity === "problem";
}

/** `$0.42`, or `about $0.42` for an estimate. Empty when nothing is known to have been wasted. */
export function formatWaste({ wastedUsd, estimated }: Pick<Finding, "wastedUsd"> & { estimated?: boolean }): string {
  return wastedUsd ? `${estimated ? "about " : ""}${formatUsd(wastedUsd)}` : "";
}

function notesOn(run: Run): string[] {
  const { content, status } = run;
  const { billed } = run.totals;
  const notes = [
    status !== "running" && !hasModelCall(run) && NO_MODEL_CALL,
    content === "none" &&
      "Content was not kept, so loops, stale context, cache misses and failures that a tool returned may have gone unseen.",
    content === "preview" &&
      "Only previews were kept, so quotes are short and a stale result inside a text goes unseen.",
    billed.callsWithoutCost > 0 &&
      `Sums of money leave out ${plural(billed.callsWithoutCost, "call")} of unknown cost.`,
  ];
  return notes.filter((note) => note !== false);
}
