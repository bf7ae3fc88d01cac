import { type Action, compareActions, excerpt, explainRun, replyOf } from "@runtape/analysis";
import { canonicalJson, type Run, type Span } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { MainCalls, toolCallsIn, type TrialFindings, type WantedCall } from "@runtape/core/evaluation";
import type { TrialResult } from "./types.ts";

export type Verdict = Pick<TrialResult, "outcome" | "reasons">;

const LONGEST_VALUE = 60;
const LONGEST_INPUT = 160;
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
  const { onlyInA, onlyInB } = compareActions(withoutSkipped(original, findings), run);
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

/** The recorded calls that answered the run's, and all that happened inside them. */
export function standingIn({ spans }: Run, { answered }: TrialFindings): Span[] {
  const ids = new Set<string | null>(answered.map(({ id }) => id));
  for (const { id, parentId } of spans) if (ids.has(parentId)) ids.add(id);
  return spans.filter(({ id }) => ids.has(id));
}

/** The tools that were answered from the recording though they ask a model, as a sub-agent does. */
export function untestedTools({ spans }: Run, { answered }: TrialFindings): string[] {
  const tools = new Map<string | null, string>();
  for (const { kind, id, name } of answered) if (kind === "tool") tools.set(id, name);
  const names = new Set<string>();
  for (const { id, parentId, kind, operation } of spans) {
    const name = tools.get(parentId);
    if (name === undefined) continue;
    tools.set(id, name);
    if (kind === "llm" && operation !== "embeddings") names.add(name);
  }
  return [...names];
}

/** What a tool did inside itself is not done again when the tool is answered from the recording. */
function withoutSkipped(original: Run, findings: TrialFindings): Run {
  const answered = new Set(findings.answered);
  const skipped = new Set(standingIn(original, findings).filter((span) => !answered.has(span)));
  return { ...original, spans: original.spans.filter((span) => !skipped.has(span)) };
}

/** Such a run can have no problem that its recording lacks. */
function isReplayOf(original: Run, run: Run): boolean {
  const [before = [], calls = []] = [original, run].map(({ spans }) => spans.filter(({ kind }) => kind !== "step"));
  return before.length === calls.length && calls.every(({ replayed, inferred }) => replayed ?? inferred);
}

function newProblems(original: Run, run: Run): string[] {
  const problemsOf = (each: Run): { kind: string; title: string }[] =>
    explainRun(each).findings.filter(({ severity }) => severity === "problem");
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

/** Takes from `recorded` each call that a new one has replaced. */
function describeChanges(calls: readonly (Action | WantedCall)[], recorded: WantedCall[], otherwise: string): string[] {
  return calls.map((call) => {
    const alike = recorded.filter(({ name }) => name === call.name);
    const [nearest] = alike.toSorted((a, b) => changedFields(a, call).length - changedFields(b, call).length);
    if (!nearest) return `${describeCall(call)}, ${otherwise}`;
    recorded.splice(recorded.indexOf(nearest), 1);
    const [before, after, keys] = [nearest.input, call.input, changedFields(nearest, call)];
    if (!isRecord(before) || !isRecord(after) || keys.length === 0)
      return `${describeCall(call)}, was ${describeValue(before)}`;
    const was = keys.length === 1 ? describeValue(before[keys[0] as string]) : describeFields(before, keys);
    return `${call.name}(${describeFields(after, keys)}), was ${was}`;
  });
}

function changedFields({ input: a }: WantedCall, { input: b }: WantedCall): string[] {
  if (!isRecord(a) || !isRecord(b)) return [];
  return Object.keys({ ...a, ...b }).filter((key) => canonicalJson(a[key]) !== canonicalJson(b[key]));
}

function describeCall({ name, input }: WantedCall): string {
  return `${name}(${isRecord(input) ? describeFields(input, Object.keys(input)) : describeValue(input)})`;
}

function describeFields(fields: Record<string, unknown>, keys: string[]): string {
  return `{${excerpt(keys.map((key) => `${key}: ${describeValue(fields[key])}`).join(", "), LONGEST_INPUT)}}`;
}

function describeValue(value: unknown): string {
  return value === undefined ? "absent" : excerpt(JSON.stringify(value), LONGEST_VALUE);
}
