import { compareActions, explainRun, isProblem, replyOf } from "@runtape/analysis";
import { canonicalJson, type Run, type Span } from "@runtape/core";
import { MainCalls, toolCallsIn, type TrialFindings, type WantedCall } from "@runtape/core/evaluation";
import { describeCall, describeChanges } from "./describe-calls.ts";
import { skippedIn } from "./replayed-spans.ts";
import type { TrialResult } from "./types.ts";

export type Verdict = Pick<TrialResult, "outcome" | "reasons">;

/** The trial has compared the addresses of the two calls already. */
const ANY_ADDRESSES = { sameStore: false };

/** Whether a call does what a recorded one did, so that the recorded result is true of it too. */
export function isReworded(recorded: Span, { input }: WantedCall): boolean {
  // A lookup in other words may find something else, unless it gives nothing back, as a scratchpad does.
  const before = recorded.output ? recorded : { ...recorded, name: "note" };
  const after = { ...before, input, startedAt: new Date().toISOString() };
  const onlyIn = (a: Span[], b: Span[]): number =>
    compareActions({ spans: a }, { spans: b }, ANY_ADDRESSES).onlyInA.length;
  return onlyIn([before], []) === 1 && onlyIn([before], [after]) === 0;
}

/** For a run that was ended at calls which its recording does not have. */
export function verdictOnUnknown(original: Run, { unknown, answered }: TrialFindings): Verdict {
  const left = original.spans.filter((span) => span.kind === "tool" && !answered.includes(span));
  const asked = toolCallsIn(original.spans.flatMap((span) => (span.kind === "llm" ? replyOf(span) : [])));
  const neverRun = asked.filter(({ id }) => !original.spans.some(({ toolCallId }) => toolCallId === id));
  const candidates = [...left, ...neverRun.map(({ name, arguments: input }) => ({ name, input }))];
  return { outcome: "diverged", reasons: describeChanges(unknown, candidates, "which the recording does not have") };
}

/** For a run that came to its end. */
export function compareRuns(original: Run, run: Run, findings: TrialFindings): Verdict {
  const skipped = new Set(skippedIn(original, findings));
  const spans = original.spans.filter((span) => !skipped.has(span));
  const { onlyInA, onlyInB } = compareActions({ ...original, spans }, run);
  if (onlyInA.length + onlyInB.length > 0) {
    const left: WantedCall[] = [...onlyInA];
    const changes = describeChanges(onlyInB, left, "which is new");
    return {
      outcome: "diverged",
      reasons: [...changes, ...left.map((action) => `${describeCall(action)} was left out`)],
    };
  }
  const problems = findings.endsAsRecorded || isReplayOf(original, run) ? [] : newProblems(original, run);
  if (problems.length > 0) return { outcome: "failed", reasons: problems };
  const isSame = !findings.hasReworded && (findings.endsAsRecorded || haveOneAnswer(original, run));
  return { outcome: isSame ? "same" : "reworded", reasons: [] };
}

/** Such a run can have no problem that its recording lacks. */
function isReplayOf(original: Run, run: Run): boolean {
  const [before = [], calls = []] = [original, run].map(({ spans }) => spans.filter(({ kind }) => kind !== "step"));
  return before.length === calls.length && calls.every(({ replayed, inferred }) => replayed ?? inferred);
}

function newProblems(original: Run, run: Run): string[] {
  const problemsOf = (each: Run): { kind: string; title: string }[] => explainRun(each).findings.filter(isProblem);
  const problems = problemsOf(run);
  const known = new Set(problems.length > 0 ? problemsOf(original).map(({ kind }) => kind) : []);
  return problems.filter(({ kind }) => !known.has(kind)).map(({ title }) => `A new problem: ${title}`);
}

/** A trial names its salt only if its recording had the same. Otherwise their hashes of addresses cannot be compared. */
function haveOneAnswer(original: Run, run: Run): boolean {
  const [before, after] = [original, run]
    .map(answerOf)
    .map((answer) => (run.saltId ? answer : answer.replaceAll(/\[email:\w+\]/g, "[email]")));
  return before === after;
}

/** Structured output is in the tool calls of the last reply. */
function answerOf({ output, spans }: Run): string {
  const { last } = MainCalls.of(spans);
  return canonicalJson([output, toolCallsIn(last ? replyOf(last) : []).map((call) => call.arguments)]);
}
