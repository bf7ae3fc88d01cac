import { isUnchanged, readSegmentState, type Segment, type ShardManifest } from "@runtape/core/store";
import { SCHEMA_VERSION } from "../schema/storage.ts";

/** A shard of closed segments, or all the slices of one. */
export interface Kept {
  folders: string[];
  segments: Segment[];
}

interface Slices {
  segment: Segment;
  folders: string[];
  runs: Set<string>;
  totals: (number | undefined)[];
}

/** A prune takes at least one slice away, so the totals from before it are all too high. */
const isComplete = ({ runs, totals }: Slices): boolean => totals.includes(runs.size);

/** What a set of shards holds of a store. Two processes may have indexed the same, so both keep the first by name. */
export class Coverage {
  readonly folders: string[] = [];
  /** The stamp of the scores, until a shard has them. */
  missingScores: string;
  /** The segments that no shard has whole. */
  readonly #left: Map<string, Segment>;
  readonly #closed: Kept[] = [];
  readonly #slices = new Map<Segment, Slices>();

  constructor(segments: Segment[], scoresStamp: string) {
    this.#left = new Map(segments.map((segment) => [segment.name, segment]));
    this.missingScores = scoresStamp;
  }

  /** Gives false if the shard is out of date, or has anything that an earlier one has. */
  take(folder: string, manifest: ShardManifest): boolean {
    if (manifest.version !== SCHEMA_VERSION || !isUnchanged(manifest, this.#left)) return false;
    const segments = Object.keys(manifest.segments).map((name) => this.#left.get(name) as Segment);
    const isTaken = manifest.slice
      ? this.#takeSlice(folder, manifest.slice, segments[0] as Segment)
      : this.#takeWhole(folder, manifest, segments);
    if (isTaken) this.folders.push(folder);
    return isTaken;
  }

  untouched(): Segment[] {
    return [...this.#left.values()].filter((segment) => !this.#slices.has(segment));
  }

  /** The segments that lack some slices, with the runs that the others have. */
  partial(): Pick<Slices, "segment" | "runs">[] {
    return [...this.#slices.values()].filter((slices) => !isComplete(slices));
  }

  mergeable(): Kept[] {
    const sliced = [...this.#slices.values()].filter(isComplete);
    return [...this.#closed, ...sliced.map(({ folders, segment }) => ({ folders, segments: [segment] }))];
  }

  #takeWhole(folder: string, { scores, open }: ShardManifest, segments: Segment[]): boolean {
    if (scores !== undefined) {
      if (scores !== this.missingScores) return false;
      this.missingScores = "";
      return true;
    }
    if (segments.some((segment) => this.#slices.has(segment))) return false;
    // When a writer dies, its runs have crashed, though its segment is the same.
    if (open.length > 0 && !segments.every((segment) => readSegmentState(segment).open)) return false;
    for (const { name } of segments) this.#left.delete(name);
    if (open.length === 0) this.#closed.push({ folders: [folder], segments });
    return true;
  }

  #takeSlice(folder: string, { runs, total }: NonNullable<ShardManifest["slice"]>, segment: Segment): boolean {
    const slices = this.#slices.get(segment) ?? { segment, folders: [], runs: new Set(), totals: [] };
    if (runs.some((id) => slices.runs.has(id))) return false;
    this.#slices.set(segment, slices);
    slices.folders.push(folder);
    slices.totals.push(total);
    for (const id of runs) slices.runs.add(id);
    return true;
  }
}
