import type { LiveSegment } from "../journal/live-segment.ts";
import type { LiveRun } from "../run/live-run.ts";
import { RunAssembler } from "../journal/reader/assembler.ts";
import { chunksOf } from "../journal/reader/bytes.ts";
import { RunBuilder } from "../journal/reader/run-builder.ts";
import { Values } from "../journal/reader/values.ts";
import { storedRun } from "../store/find-run.ts";
import { scoresOfRun } from "../store/scores.ts";
import { withAttachments } from "../trace/attachment.ts";
import { randomId } from "../trace/ids.ts";
import type { Run, RunSummary } from "../trace/types.ts";

/** The figures of a run in short, as `recorder.summary` gives them. */
export interface Summary {
  spanCount: number;
  errorCount: number;
  inputTokens: number | null;
  outputTokens: number | null;
  /** The sum over the spans that have no parent. */
  durationMs: number;
  costUsd: number | null;
}

/** A reader of a segment, and how far it has got. */
interface Reader {
  offset: number;
  assembler: RunAssembler;
}

const ignore = (): void => {};
const runReaders = new WeakMap<LiveRun, Reader & { segment: LiveSegment; cuts: number }>();
/** A run refers to values from before its first line. They are read once for all runs of the segment. */
const valueReaders = new WeakMap<LiveSegment, Reader & { values: Values; cuts: number }>();
const summaryReaders = new WeakMap<LiveSegment, Reader>();

/** A run as its journal has it now. The recorder keeps no spans until they are asked for, and then reads each once. */
export function readLiveRun(run: LiveRun | undefined, now: number): Run {
  if (!run) return new RunBuilder({ t: "run", r: 0, id: randomId(), at: now, name: "default" }, false).run();
  run.journal.prepare();
  run.journal.commit();
  const { segment, offset, number } = run.journal.location;
  const known = runReaders.get(run);
  const built = known?.segment === segment ? known.assembler.runs.get(number) : undefined;
  // Its segment has been compressed since, or pruned.
  const isGone = segment.dir !== undefined && segment.isDeleted();
  const trace = isGone ? (storedRun(segment.dir, run.id) ?? built?.run()) : readOn(run, segment, offset, number);
  if (trace && segment.dir !== undefined) trace.scores = scoresOfRun(segment.dir, trace.id);
  if (!trace) return readLiveRun(undefined, now);
  return withAttachments(trace, (sha256) => run.host.journal.readAttachment(sha256));
}

/** For a caller that asks about every run as it ends: the lines of runs that overlap are read once for all of them. */
export function readEndedRun(run: LiveRun): RunSummary {
  const { segment, number } = run.journal.location;
  if (segment.lost || segment.cuts.length > 0 || (segment.dir !== undefined && segment.isDeleted())) {
    const { spans: _, ...summary } = readLiveRun(run, run.host.now());
    return summary;
  }
  const reader = summaryReaders.get(segment) ?? {
    offset: 0,
    assembler: new RunAssembler({ segment: segment.name, withContent: false, onDamage: ignore }),
  };
  summaryReaders.set(segment, reader);
  advance(reader, segment, segment.size, letGoOfSpans);
  const summary = (reader.assembler.runs.get(number) as RunBuilder).summary();
  if (!run.canGoOn) reader.assembler.runs.delete(number);
  return segment.dir === undefined ? summary : { ...summary, scores: scoresOfRun(segment.dir, run.id) };
}

function letGoOfSpans(run: RunBuilder): void {
  if (run.finished.splice(0).length > 0) run.dropFinished();
}

function readOn(run: LiveRun, segment: LiveSegment, from: number, number: number): Run | undefined {
  const cuts = segment.cuts.length;
  let reader = runReaders.get(run);
  if (reader?.segment !== segment || reader.cuts !== cuts) {
    const offset = Math.min(from, segment.cuts[0] ?? from);
    const values = valuesBefore(segment, offset);
    const assembler = new RunAssembler({
      segment: segment.name,
      values,
      only: ({ r }) => r === number,
      onDamage: ignore,
    });
    runReaders.set(run, (reader = { segment, offset, cuts, assembler }));
  }
  advance(reader, segment, segment.size);
  return reader.assembler.runs.get(number)?.run();
}

function valuesBefore(segment: LiveSegment, offset: number): Values {
  let reader = valueReaders.get(segment);
  if (reader?.cuts !== segment.cuts.length) {
    const values = new Values(ignore);
    const assembler = new RunAssembler({ segment: segment.name, values, only: () => false, onDamage: ignore });
    valueReaders.set(segment, (reader = { offset: 0, cuts: segment.cuts.length, values, assembler }));
  }
  advance(reader, segment, offset);
  return reader.values;
}

function advance(reader: Reader, segment: LiveSegment, to: number, onEvent?: (run: RunBuilder) => void): void {
  if (to <= reader.offset) return;
  for (const bytes of chunksOf(segment, reader.offset, to)) reader.assembler.push(bytes, onEvent);
  reader.offset = to;
}

export function summaryOf({ spans, totals }: Run): Summary {
  const { inputTokens, outputTokens, costUsd } = totals.billed;
  const durationMs = spans.reduce((sum, span) => sum + (span.parentId === null ? (span.durationMs ?? 0) : 0), 0);
  const errorCount = spans.filter(({ status }) => status === "error").length;
  return { spanCount: spans.length, errorCount, inputTokens, outputTokens, durationMs, costUsd };
}
