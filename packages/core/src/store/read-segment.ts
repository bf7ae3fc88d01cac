import { type AssemblerOptions, RunAssembler } from "../journal/reader/assembler.ts";
import type { Hints } from "../journal/reader/choose-runs.ts";
import { assembleFew } from "../journal/reader/few-runs.ts";
import { partsOf, piecesOf } from "../journal/reader/parts.ts";
import type { RunBuilder } from "../journal/reader/run-builder.ts";
import { readSegmentState, type Segment, type SegmentState } from "../journal/reader/segments.ts";
import type { RunUpdate } from "../sinks/types.ts";
import type { Run, RunSummary } from "../trace/types.ts";
import { UpdateTracker } from "./update-tracker.ts";

/** The options of every function that reads runs from a store. */
export interface ReadOptions {
  /** Told of damaged lines. Defaults to a line on standard error. */
  onWarning?: ((message: string) => void) | undefined;
}

export interface Located {
  segment: Segment;
  state: SegmentState;
}

export interface Selection extends ReadOptions, Pick<AssemblerOptions, "withContent" | "readOnly"> {
  only?: ((run: { id: string }) => boolean) | undefined;
  hints?: Hints | undefined;
}

/** Counts what cannot be read of a segment, to tell of it once. */
export class Damage {
  #lines = 0;
  #frames = 0;
  readonly onLine = (): number => this.#lines++;
  readonly onFrame = (): number => this.#frames++;

  tell({ path }: Segment, { onWarning = (message) => console.error(`runtape: ${message}`) }: ReadOptions): void {
    const [lines, frames] = [this.#lines, this.#frames];
    this.#lines = this.#frames = 0;
    if (lines > 0) onWarning(`Skipped ${lines} torn or corrupt ${lines === 1 ? "line" : "lines"} in ${path}.`);
    if (frames > 0) onWarning(`Skipped ${frames} corrupt compressed ${frames === 1 ? "block" : "blocks"} in ${path}.`);
  }
}

/** What `take` makes of each selected run. Like all that reads a segment, it throws `SegmentGoneError` if that is gone. */
export function assemble<T>(
  { segment, state }: Located,
  selection: Selection,
  take: (run: RunBuilder, sinks: string[] | undefined) => T,
): T[] {
  const damage = new Damage();
  const taken: T[] = [];
  for (const part of partsOf(segment, state, damage.onFrame)) {
    const options = { ...selection, segment: part.name, onDamage: damage.onLine };
    const few = selection.hints && assembleFew(part, selection.hints, options);
    const assembler = few ?? new RunAssembler(options);
    if (!few) for (const bytes of part.chunks()) assembler.push(bytes);
    for (const run of assembler.runs.values()) {
      if (part.abandoned) run.abandon();
      taken.push(take(run, assembler.header?.sinks));
    }
  }
  damage.tell(segment, selection);
  return taken;
}

/** The runs of one file, without their scores and attached files. */
export function readSegmentRuns(segment: Segment, options: Selection = {}): Run[] {
  return assemble({ segment, state: readSegmentState(segment) }, options, (run) => run.run());
}

export interface Listed {
  summary: RunSummary;
  sinks: string[] | undefined;
}

/** A segment's runs without their spans. */
export function readSummaries(located: Located, selection: Selection): Listed[] {
  return assemble(located, { ...selection, withContent: false }, (run, sinks) => ({ summary: run.summary(), sinks }));
}

/**
 * A segment as a sink with `spansOnly` would get it, in bounded memory. A run's last update has its state as of now,
 * and the spans that are still running are in that update's `run.spans`.
 */
export function* readSegmentUpdates(segment: Segment, options: ReadOptions = {}): Generator<RunUpdate[]> {
  const damage = new Damage();
  for (const part of partsOf(segment, readSegmentState(segment), damage.onFrame)) {
    const tracker = new UpdateTracker({ segment: part.name, spansOnly: true, readOnly: true, onDamage: damage.onLine });
    // Runs that are let go of soon cost the garbage collector little.
    for (const bytes of piecesOf(part)) yield tracker.take(bytes, { atEnd: false, last: false, force: false });
    yield tracker.take(new Uint8Array(), { atEnd: true, last: part.abandoned, force: true });
  }
  damage.tell(segment, options);
}
