import { formatDuration, formatUsd, plural } from "@runtape/analysis";
import { groupBy } from "@runtape/core/adapter";
import { isPass, OUTCOMES } from "./outcomes.ts";
import type { CaseResult, EvalResult } from "./types.ts";

// The words of a report, for a terminal and for Markdown alike.

/** `3 of 30 cases diverged`, and the commonest reason for that. */
export function headlineOf({ cases }: EvalResult): { count: string; reason?: string } {
  const bad = groupBy(
    cases.filter((each) => !isPass(each)),
    ({ outcome }) => outcome,
  );
  const [diverged = [], failed = []] = [bad.get("diverged"), bad.get("failed")];
  const total = plural(cases.length, "case");
  if (bad.size === 0) return { count: cases.length === 1 ? "The case passed" : `All ${total} passed` };
  const first = diverged.length > 0 ? diverged : failed;
  const [commonest = []] = [...groupBy(first, ({ reasons }) => reasons[0]).values()].sort(
    (a, b) => b.length - a.length,
  );
  const also = bad.size > 1 ? ` (and ${failed.length} failed)` : "";
  const others = commonest.length < first.length ? ", among others" : "";
  const reason = commonest[0]?.reasons[0] ?? "";
  return {
    count: `${first.length} of ${total} ${first[0]?.outcome}${also}`,
    reason: others ? reason.replace(/\.$/, "") + others : reason,
  };
}

/** `27 same, 3 diverged`. */
function tallyOf(results: readonly Pick<CaseResult, "outcome">[]): string {
  const groups = groupBy(results, ({ outcome }) => outcome);
  return OUTCOMES.flatMap((outcome) => (groups.has(outcome) ? `${groups.get(outcome)?.length} ${outcome}` : [])).join(
    ", ",
  );
}

/** What there is to say of a case. There is nothing for one that passed in the same way in every trial. */
export function notesOn({ trials, accepted, outcome }: CaseResult): string[] {
  const notes = [...new Set(trials.flatMap(({ reasons }) => reasons))];
  if (trials.some(({ endsEarly }) => endsEarly))
    notes.push("It was accepted before its end, so its later turns were not tested or scored. Record it again.");
  if (trials.some((trial) => trial.outcome !== outcome)) notes.push(`The trials disagree: ${tallyOf(trials)}.`);
  for (const name of new Set(trials.flatMap(({ scores }) => Object.keys(scores)))) {
    const values = trials.flatMap(({ scores }) => scores[name] ?? []).sort((a, b) => a - b);
    if (values[0] !== values.at(-1))
      notes.push(`The trials disagree on ${name}: from ${formatMean(values[0])} to ${formatMean(values.at(-1))}.`);
  }
  return accepted && notes.length > 0 ? [...notes, "Accepted."] : notes;
}

/** The first row is the heading. There are none if no trial ran to its end. */
export function summaryRows({ summary, cases }: EvalResult): string[][] {
  if (!summary) return [];
  const { recorded, now } = summary;
  const names = Object.keys({ ...now.scores, ...recorded.scores });
  const noun = cases.some(({ trials }) => trials.length > 1) ? "finished trial" : "finished case";
  return [
    [`mean of ${plural(summary.trials, noun)}`, "recorded", "now"],
    ...names.map((name) => [name, formatMean(recorded.scores[name]), formatMean(now.scores[name])]),
    ["cost", formatUsd(recorded.costUsd), formatUsd(now.costUsd)],
    ["turns", formatMean(recorded.turns), formatMean(now.turns)],
    ["model time", formatDuration(recorded.modelMs), formatDuration(now.modelMs)],
  ];
}

export function closingOf({ cases, costUsd, agentCostUsd, scorerCostUsd }: EvalResult): string {
  const amount = (usd: number | null): string => (usd === null ? "an unknown amount" : formatUsd(usd));
  const shares =
    scorerCostUsd === 0 ? "" : `: ${amount(agentCostUsd)} for the agent and ${amount(scorerCostUsd)} for scorers`;
  const accepted = cases.filter((each) => each.accepted).length;
  const rewritten =
    accepted > 0 ? ` ${plural(accepted, "case file")} now ${accepted === 1 ? "holds" : "hold"} the new run.` : "";
  return `${tallyOf(cases)}. The evaluation cost ${amount(costUsd)}${shares}.${rewritten}`;
}

/** A pass says nothing of a sub-agent that never ran. */
export function untestedOf({ cases }: EvalResult): { lead: string; names: string; advice: string } | undefined {
  const names = new Set(cases.flatMap(({ trials }) => trials.flatMap(({ untestedTools }) => untestedTools)));
  if (names.size === 0) return undefined;
  return {
    lead: "Not tested: the model calls inside",
    names: [...names].join(", "),
    advice: "A tool is answered whole from the recording. If it has no side effect of its own, list it in liveTools.",
  };
}

function formatMean(mean: number | undefined): string {
  return mean === undefined ? "–" : String(Number(mean.toFixed(2)));
}
