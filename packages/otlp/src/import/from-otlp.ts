import { idFrom, newestScores, type Run, type RunScore } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { documentsOf, invalid, resourceSpansOf } from "./document.ts";
import { foreignRun } from "./foreign-run.ts";
import { ownRun, ownRunIdOf } from "./own-run.ts";
import { type RawSpan, rawSpansOf } from "./raw-spans.ts";
import { ownScoreOf } from "./scores.ts";

/** Whether parsed JSON claims to be an OTLP export of traces, or a list of them. */
export function isOtlp(json: unknown): boolean {
  return [json].flat().some((document) => resourceSpansOf(document) != null);
}

/**
 * Converts OTLP/JSON to runs, oldest first: parsed JSON, its text, JSON Lines, or an array of these. Another tool's
 * trace becomes one run, and runtape's own export gives its runs back. The same input always gives the same ids.
 * Nothing is redacted here; a store does that when the runs are written.
 *
 * @example
 * const runs = fromOtlp(await readFile("traces.json", "utf8"));
 */
export function fromOtlp(json: unknown): Run[] {
  return readOtlp(json).runs;
}

/** As `fromOtlp`. It also gives the scores whose runs are not in the input, since feedback comes later than its run. */
export function readOtlp(json: unknown): { runs: Run[]; looseScores: RunScore[] } {
  // A span that was sent twice counts once.
  const unique = new Map<string, RawSpan>();
  for (const document of documentsOf(json)) {
    for (const span of rawSpansOf(document)) unique.set(span.traceId + span.id, span);
  }
  if (unique.size === 0) throw invalid("it holds no spans");
  const spans: RawSpan[] = [];
  const scores: RunScore[] = [];
  for (const span of [...unique.values()].sort((a, b) => a.start - b.start)) {
    const scoredRun = span.attributes.get("runtape.kind") === "score" && ownRunIdOf(span);
    if (scoredRun) scores.push(...ownScoreOf(span, scoredRun));
    else spans.push(span);
  }
  const runs = [...groupBy(spans, (span) => span.traceId)]
    .flatMap(([id, trace]) => runsOf(id, trace))
    .sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
  // By the run's id, since a machine that does not have the run may not know its trace.
  const byRun = groupBy(scores, ({ runId }) => runId);
  for (const run of runs) {
    const joined = (byRun.get(run.id) ?? []).map(({ runId: _runId, ...score }) => score);
    run.scores = newestScores([...run.scores, ...joined]);
    byRun.delete(run.id);
  }
  return { runs, looseScores: [...byRun.values()].flat() };
}

function runsOf(traceId: string, spans: RawSpan[]): Run[] {
  const byRun = groupBy(spans, (span) => ownRunIdOf(span) ?? "");
  const foreign = byRun.get("");
  byRun.delete("");
  const runs = [...byRun].map(([id, own]) => ownRun(id, own));
  if (!foreign) return runs;
  if (runs.length === 0) return [foreignRun(traceId, foreign)];
  // The trace's id may be that of a run. What is left is often only the app's own spans around the runs.
  const rest = foreignRun(idFrom(traceId), foreign);
  return rest.spans.some((span) => span.kind !== "step") ? [...runs, rest] : runs;
}
