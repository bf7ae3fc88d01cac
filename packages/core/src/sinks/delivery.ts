import { type ByteSource, chunksOf, readLines } from "../journal/reader/bytes.ts";
import { UpdateTracker } from "../store/update-tracker.ts";
import type { Cursor } from "./cursor-file.ts";
import { withScores } from "./scored-batch.ts";
import type { Sink, SinkBatch } from "./types.ts";

/** A segment of this recorder's, or one that an earlier process left. */
export interface SegmentSource extends ByteSource {
  /** Its store, if it has one. */
  readonly dir: string | undefined;
  readonly name: string;
  readonly size: number;
  readonly sealed: boolean;
  /** Known to be deleted, or dropped from memory. */
  readonly lost: boolean;
  /** The sizes that it has fallen back to. */
  readonly cuts: readonly number[];
  /** Asks the disk. */
  isDeleted(): boolean;
}

/** Cuts one segment into batches for one sink. */
export class Delivery {
  readonly source: SegmentSource;
  done = false;
  #offset: number;
  #held: number[];
  /** The batch that has not been accepted yet, and where it ends. */
  #pending: { batch: SinkBatch; end: number; isLast: boolean } | undefined;
  #cuts: number;
  #hasSkipped = false;
  readonly #tracker: UpdateTracker;
  readonly #sink: Sink;

  constructor(source: SegmentSource, cursor: Cursor, sink: Sink, report: (error: unknown) => void) {
    this.source = source;
    this.#sink = sink;
    this.#offset = cursor.offset;
    this.#held = cursor.held;
    this.#cuts = source.cuts.length;
    this.#tracker = new UpdateTracker({
      segment: source.name,
      spansOnly: sink.spansOnly,
      readOnly: sink.readOnly,
      held: new Set(cursor.held),
      onDamage: () => report(new Error(`A damaged line of ${source.name} was not sent.`)),
    });
  }

  get cursor(): Cursor {
    this.#followCuts();
    return { offset: this.#offset, held: this.#held };
  }

  get isLost(): boolean {
    return this.source.lost || this.source.isDeleted();
  }

  /** The batch that has not been accepted yet, or else the next one with lines before `until` or other news. */
  next(until: number, force: boolean): SinkBatch | undefined {
    if (this.#pending || this.done) return this.#pending?.batch;
    const { offset } = this.cursor;
    const { dir, size, sealed } = this.source;
    // A cut may have made the segment shorter than `until`. With no bound, even a batch of no lines may announce an end.
    const hasNoLines = until !== Infinity && offset >= Math.min(until, size);
    if (hasNoLines && !sealed && !this.#tracker.isDue(force)) return undefined;
    if (!this.#hasSkipped) for (const earlier of chunksOf(this.source, 0, offset)) this.#tracker.skip(earlier);
    this.#hasSkipped = true;
    const { bytes, atEnd } = readLines(this.source, offset, size);
    const isLast = atEnd && sealed;
    const updates = this.#tracker.take(bytes, { atEnd, last: isLast, force });
    const batch = withScores(updates, this.#tracker.takeScores(), dir, this.#sink);
    this.#pending = { batch, end: offset + bytes.length, isLast };
    return batch;
  }

  /** Moves past the batch that `next` gave. */
  accept(): void {
    if (!this.#pending) return;
    this.#followCuts();
    this.#offset = this.#pending.end;
    this.#held = [...this.#tracker.held];
    this.done = this.#pending.isLast;
    this.#pending = undefined;
  }

  /** What was fed from memory may have been dropped since, and its place taken by later lines. */
  #followCuts(): void {
    const size = this.source.cuts[this.#cuts];
    if (size === undefined) return;
    this.#cuts = this.source.cuts.length;
    this.#offset = Math.min(this.#offset, size);
    if (this.#pending) this.#pending.end = Math.min(this.#pending.end, size);
  }
}
