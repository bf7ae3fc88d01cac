import type { Run, RunScore, RunUpdate, Span } from "@runtape/core";
import { mapScore, scoreSpanId } from "./map-score.ts";
import { type MappedSpan, mapRoot, mapSpan } from "./map-span.ts";

export type Runs = Iterable<Run> | AsyncIterable<Run>;

/** One span to export: a run's own root span, one of its spans, or a score. */
export type SpanSource = { run: Run; span?: Span } | { score: RunScore };

/** OTLP carries only what has ended, so the root comes last, and not at all while the run goes on. */
export function sourcesIn({ run, finished, ended }: RunUpdate): SpanSource[] {
  const sources: SpanSource[] = [];
  for (const span of finished) if (span.status !== "running") sources.push({ run, span });
  if (ended) sources.push({ run });
  return sources;
}

/** All of a stored run, with its scores at the end. */
export function sourcesOf(run: Run): SpanSource[] {
  const sources = sourcesIn({ run, finished: run.spans, ended: run.status !== "running" });
  // A run that an earlier release saved as JSON has no scores.
  for (const score of run.scores ?? []) sources.push({ score: { ...score, runId: run.id, traceId: run.traceId } });
  return sources;
}

export function mapSource(source: SpanSource, withContent: boolean): MappedSpan {
  if ("score" in source) return mapScore(source.score, withContent);
  return source.span ? mapSpan(source.run, source.span, withContent) : mapRoot(source.run, withContent);
}

export function keyOf(source: SpanSource): string {
  return "score" in source ? scoreSpanId(source.score) : source.run.id + (source.span?.id ?? "");
}
