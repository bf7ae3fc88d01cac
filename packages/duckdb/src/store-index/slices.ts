import type { Run } from "@runtape/core";
import { linesSizeOf, prefixesIn, readSegmentRuns, readSegmentState, type Segment } from "@runtape/core/store";
import type { NewRow } from "../rows/rows.ts";
import { type ReadingOptions, ShardRows } from "./shard-rows.ts";

/**
 * In a store of few files, one file is too much to index again after each prune. Its runs are then spread over several
 * shards, its slices, and a prune erases only those that have its runs.
 */
export interface Slicing {
  /** The bytes of lines that make a slice. */
  sliceBytes: number;
  /** The ids of the runs that are in a slice already. */
  done: Set<string>;
}

/** A last slice may be half the size of the others. */
const FEWEST_SLICES = 1.5;
/** The runs of a segment are all in memory while it is sliced. */
const LARGEST_SLICED_BYTES = 16_000_000;
/** Each slice holds the text that its runs share, such as a chat's history, so there must be little of that. */
const MOST_SHARED = 0.15;

export function isWorthSlicing(segment: Segment, sliceBytes: number): boolean {
  const bytes = linesSizeOf(segment);
  const slices = bytes / sliceBytes;
  if (slices < FEWEST_SLICES || bytes > LARGEST_SLICED_BYTES) return false;
  return prefixesIn(readSegmentState(segment).seal).length >= slices;
}

/** Hands out the runs of a segment that are in no slice yet, a slice at a time. */
export class Slicer {
  readonly #segment: Segment;
  readonly #sliceBytes: number;
  readonly #runsPerSlice: number;
  /** The next one last. */
  readonly #runs: Run[];

  constructor(segment: Segment, { sliceBytes, done }: Slicing, { onWarning }: ReadingOptions) {
    this.#segment = segment;
    this.#sliceBytes = sliceBytes;
    this.#runs = readSegmentRuns(segment, { onWarning, readOnly: true, only: ({ id }) => !done.has(id) }).reverse();
    this.#runsPerSlice = Math.ceil(((this.#runs.length + done.size) * sliceBytes) / linesSizeOf(segment));
  }

  get isEmpty(): boolean {
    return this.#runs.length === 0;
  }

  /** The rows of the next slice. It adds the ids of their runs to `ids`. */
  *next(ids: string[]): Generator<NewRow[]> {
    const rows = new ShardRows();
    for (let run = this.#runs.pop(); run; run = this.#runs.pop()) {
      ids.push(run.id);
      yield rows.of({ run, finished: run.spans, ended: true }, this.#segment);
      const isFull = ids.length >= this.#runsPerSlice && this.#runs.length >= this.#runsPerSlice / 2;
      const bytes = (ids.length / this.#runsPerSlice) * this.#sliceBytes;
      if (isFull && rows.sharedLength <= MOST_SHARED * bytes) return;
    }
  }
}
