import { groupBy } from "@runtape/core/adapter";
import { excerpt, formatTurns, times } from "../format.ts";
import { nameOf } from "../summarize.ts";
import { isAboutOwner, recordOf } from "../tools/input.ts";
import { admissionOf } from "./admission.ts";
import {
  finalAnswerOf,
  spanOf,
  turnsIn,
  type Answer,
  type Evidence,
  type Suspicion,
  type ToolUse,
} from "./evidence.ts";
import { isNonEmpty, lastOf, type NonEmpty } from "./non-empty.ts";
import { recoveriesIn } from "./recovery.ts";
import { errorKindOf, withError } from "./signature.ts";
import { findStruggles } from "./struggle.ts";

/** An error that comes in fewer turns than this is ordinary, if it is then put right. */
const PERSISTENT = 3;
const DURATION = /\b\d+(?:\.\d+)? ?m?s\b/g;
const BARE_EXIT = /^exit code -?\d+$/;

/** What came after a failure that no later call made up for. */
interface Aftermath {
  /** What the model said of it. */
  admission?: string | undefined;
  /** The run's last word, where nothing suggests that the model had the result by other means. */
  answer?: Answer | undefined;
  /** The run's own earlier change to the record that now refuses one. */
  earlierChange?: ToolUse | undefined;
  /** Whether a look-up by another tool may have stood in for it. */
  mayBeReplaced?: boolean;
}

/** Tools that gave one error again and again, or whose failure no later call made up for. */
export function findFailingTools(evidence: Evidence): Suspicion[] {
  const failed = evidence.tools.filter((use) => use.failure !== null);
  if (failed.length === 0) return [];
  const recoveries = recoveriesIn(evidence.tools);
  const aftermathOf = aftermathFinder(evidence);
  const byTool = groupBy(failed, (use) => use.span.name);
  const findings = [...groupBy(failed, errorKeyOf).values()].flatMap((all) => {
    const isPersistent = turnsIn(all) >= PERSISTENT;
    const open = all.filter((use) => !recoveries.get(use));
    const failures = isPersistent ? all : open;
    // While the run goes on, a retry may still come.
    if (!isNonEmpty(failures) || (!isPersistent && evidence.run.status === "running")) return [];
    const aftermath = isNonEmpty(open) ? aftermathOf(lastOf(open)) : {};
    const isUntold = open.length > 0 && !aftermath.admission && !aftermath.mayBeReplaced;
    const isStuck = isPersistent && showsNoLearning(all, recoveries);
    const severity = isUntold || isStuck || aftermath.earlierChange ? "problem" : "remark";
    const areAll = byTool.get(failures[0].span.name)?.length === failures.length;
    return { severity, ...describe(failures, aftermath, areAll) } satisfies Suspicion;
  });
  const blamed = new Set(findings.flatMap(({ severity, spans }) => (severity === "problem" ? spans[0]?.name : [])));
  return [...findings, ...findStruggles(evidence.tools.filter((use) => !blamed.has(use.span.name)))];
}

/** A command's numbers are progress, as in `3 failed` and then `1 failed`. Those of another tool's error are details. */
function errorKeyOf({ span, failure, command, call }: ToolUse): string {
  const error = failure ?? "";
  if (command === undefined) return `${span.name} ${errorKindOf(error, span.input)}`;
  return BARE_EXIT.test(error) ? `${call} ${error}` : `${span.name} ${error.replace(DURATION, "")}`;
}

/** Not so for an outage that passed, for look-ups that each tried something else, or for a short hunt for a bug. */
function showsNoLearning(failures: NonEmpty<ToolUse>, recoveries: Map<ToolUse, ToolUse | undefined>): boolean {
  const [{ command, effect }] = failures;
  const cameRight = failures.every((use) => recoveries.get(use)?.call === use.call);
  const repeatsCall = [...groupBy(failures, (use) => use.call).values()].some((same) => same.length >= PERSISTENT);
  if (command !== undefined) return failures.length > PERSISTENT || (repeatsCall && !cameRight);
  return !cameRight && (effect !== "reads" || repeatsCall);
}

function aftermathFinder(evidence: Evidence): (failed: ToolUse) => Aftermath {
  const successes = evidence.tools.filter((use) => use.succeeded);
  const replies = evidence.answers.filter(({ text }) => text !== "");
  const changes = groupBy(
    successes.filter((use) => use.effect !== "reads"),
    (use) => recordOf(use.span.input),
  );
  const lastLookup = successes.findLast((use) => use.effect === "reads");
  const finalAnswer = finalAnswerOf(evidence);
  return (failed) => {
    const { span, order, effect } = failed;
    const admission = admissionOf(failed, replies);
    const record = effect === "reads" || isAboutOwner(span.input) ? undefined : recordOf(span.input);
    const change = record === undefined ? undefined : changes.get(record)?.[0];
    const mayBeReplaced =
      effect === "reads" && lastLookup !== undefined && lastLookup.order > order && lastLookup.span.name !== span.name;
    const isAnswered = !admission && !mayBeReplaced && finalAnswer !== undefined && finalAnswer.order > order;
    return {
      admission,
      answer: isAnswered ? finalAnswer : undefined,
      earlierChange: change && change.order < order ? change : undefined,
      mayBeReplaced,
    };
  };
}

/** `areAll` says that the tool had no other failure, so that a count needs no qualifying. */
function describe(failures: NonEmpty<ToolUse>, aftermath: Aftermath, areAll: boolean): Omit<Suspicion, "severity"> {
  const { admission, answer, earlierChange } = aftermath;
  const [{ span, failure }] = failures;
  const [name, lastTurn] = [nameOf(span), lastOf(failures).span.turn];
  const turns = formatTurns(span.turn, lastTurn);
  const isExact = failures.every((use) => use.failure === failure);
  const count =
    failures.length === 1 ? `in ${turns}` : `${times(failures.length)} in ${turns}${isExact ? "" : ", first"} with`;
  const extent = areAll
    ? times(failures.length)
    : failures.length === 1
      ? count
      : `${times(failures.length)} with one kind of error`;
  const sentences = [
    `${name} failed ${count}: "${excerpt(failure, 160)}".`,
    earlierChange &&
      `The run had already called ${nameOf(earlierChange.span)} on ${excerpt(recordOf(span.input), 60)}.`,
    admission && `The model later said: "${excerpt(admission, 120)}"`,
    answer?.text && `The run's answer was: "${excerpt(answer.text, 120)}"`,
  ];
  const spans = failures.map(spanOf);
  return {
    kind: "failing_tool",
    title: `${name} failed ${extent}${answer ? ", yet the model answered" : ""}`,
    signature: withError(`${name} failed`, failure ?? "", span.input),
    message: sentences.filter(Boolean).join(" "),
    advice: answer
      ? "Check the answer against this failure. Fail the run when a tool that it needs is down."
      : "Fix the tool, or have its error say what to do instead: each try through the model pays for the prompt again.",
    spans: answer ? [...spans, answer.span] : spans,
    lastTurn,
    // A command that fails, such as a test, still tells the model something the first time.
    wasted: failures[0].command === undefined ? spans : spans.slice(1),
  };
}
