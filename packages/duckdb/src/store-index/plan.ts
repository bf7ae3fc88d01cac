import {
  linesSizeOf,
  listSegments,
  listShards,
  readSegmentState,
  scoresStamp,
  type Segment,
  type Shard,
  type ShardManifest,
  stampOf,
} from "@runtape/core/store";
import { isUnwritable } from "../database/errors.ts";
import { SCHEMA_VERSION } from "../schema/storage.ts";
import { Coverage, type Kept } from "./coverage.ts";
import { isAbandoned, isWhole } from "./shard-files.ts";
import { isWorthSlicing, type Slicing } from "./slices.ts";

/** A prune costs the next query one shard, and each shard adds a little to every query. */
const SHARDS = 16;
/** In bytes of lines. Any shard takes about 150 kB on the disk, however little it holds. */
const SMALLEST_FULL_SHARD = 1_000_000;
/** Opening a segment takes about as long as reading this many bytes of it. */
const WEIGHT_OF_OPENING = 2000;
/** A growing segment is read again for each query, along with whatever shares its shard. */
const LARGEST_OPEN_SHARD = 250_000;

export interface NewShard {
  manifest: ShardManifest;
  segments: Segment[];
  /** Set if it is to be several shards of one segment. */
  slicing?: Slicing | undefined;
}

export interface Plan {
  /** The folders of the shards that are up to date. */
  kept: string[];
  obsolete: string[];
  missing: NewShard[];
}

/** A pack has to be opened to tell. */
const sizes = new WeakMap<Segment, number>();

function sizeOf(segment: Segment): number {
  const size = sizes.get(segment) ?? linesSizeOf(segment);
  sizes.set(segment, size);
  return size;
}

const weightOf = (segments: Segment[]): number =>
  segments.reduce((sum, segment) => sum + sizeOf(segment) + WEIGHT_OF_OPENING, 0);

/** What the index lacks of the store, and what it has too much. `distrusted` are the folders of shards not to use. */
export function planCatchUp(dir: string, distrusted: ReadonlySet<string>): Plan {
  const segments = listSegments(dir);
  const coverage = new Coverage(segments, scoresStamp(dir));
  const obsolete: string[] = [];
  for (const { folder, manifest } of readableShards(dir)) {
    if (!isWhole(folder)) {
      if (isAbandoned(folder)) obsolete.push(folder);
    } else if (!manifest || distrusted.has(folder) || !coverage.take(folder, manifest)) obsolete.push(folder);
  }

  const [open, closed]: [Segment[], Segment[]] = [[], []];
  for (const segment of coverage.untouched()) (readSegmentState(segment).open ? open : closed).push(segment);
  const { merged, missing } = planClosed(segments, closed, coverage);
  for (const group of groupsOf(open, LARGEST_OPEN_SHARD)) missing.push(shardOf(group, true));
  const scores = coverage.missingScores;
  if (scores !== "") missing.push({ segments: [], manifest: { ...shardOf([], false).manifest, scores } });
  const replaced = merged.flatMap(({ folders }) => folders);
  return {
    kept: coverage.folders.filter((folder) => !replaced.includes(folder)),
    obsolete: [...obsolete, ...replaced],
    missing,
  };
}

/** The shards for `added` and for the slices that a prune took, and the small shards that those replace. */
function planClosed(all: Segment[], added: Segment[], coverage: Coverage): { merged: Kept[]; missing: NewShard[] } {
  const partial = coverage.partial();
  if (added.length === 0 && partial.length === 0) return { merged: [], missing: [] };
  const fullWeight = Math.max(weightOf(all) / SHARDS, SMALLEST_FULL_SHARD);
  const sliced = (segment: Segment, done: Set<string>): NewShard => ({
    ...shardOf([segment], false),
    slicing: { sliceBytes: fullWeight, done },
  });
  const shardOrSlices = (group: Segment[]): NewShard =>
    group.length === 1 && isWorthSlicing(group[0] as Segment, fullWeight)
      ? sliced(group[0] as Segment, new Set())
      : shardOf(group, false);
  const merged = toMerge(coverage.mergeable(), weightOf(added), fullWeight);
  const toIndex = [...added, ...merged.flatMap((shard) => shard.segments)].sort((a, b) => (a.name < b.name ? -1 : 1));
  const resumed = partial.map(({ segment, runs }) => sliced(segment, runs));
  return { merged, missing: [...resumed, ...groupsOf(toIndex, fullWeight).map(shardOrSlices)] };
}

/** The index may be another user's, as after a query with `sudo`. */
function readableShards(dir: string): Shard[] {
  try {
    return listShards(dir);
  } catch (error) {
    if (isUnwritable(error)) return [];
    throw error;
  }
}

/**
 * The small shards to build again together with new segments. Each joins only work of at least half its own weight, so
 * there are few of them, and a segment is read again only a few times however the store grows.
 */
function toMerge(kept: Kept[], newWeight: number, fullWeight: number): Kept[] {
  const small = kept
    .map((shard) => ({ shard, weight: weightOf(shard.segments) }))
    .filter(({ weight }) => weight < fullWeight / 2)
    .sort((a, b) => a.weight - b.weight);
  const merged: Kept[] = [];
  let total = newWeight;
  for (const { shard, weight } of small) {
    if (weight > 2 * total || total + weight > fullWeight) break;
    merged.push(shard);
    total += weight;
  }
  return merged;
}

/** Neighbours stay together, since a prune takes the oldest. */
function groupsOf(segments: Segment[], fullWeight: number): Segment[][] {
  const groups: Segment[][] = [];
  let weight = Infinity;
  for (const segment of segments) {
    const own = weightOf([segment]);
    if (weight + own > fullWeight) {
      groups.push([]);
      weight = 0;
    }
    groups.at(-1)?.push(segment);
    weight += own;
  }
  return groups;
}

function shardOf(segments: Segment[], areOpen: boolean): NewShard {
  const stamps = Object.fromEntries(segments.map((segment) => [segment.name, stampOf(segment)]));
  return {
    segments,
    manifest: { version: SCHEMA_VERSION, segments: stamps, open: areOpen ? Object.keys(stamps) : [] },
  };
}
