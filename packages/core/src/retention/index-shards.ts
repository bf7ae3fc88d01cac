import { bytesUnder } from "../journal/free-space.ts";
import { PACK } from "../journal/lines.ts";
import { listSegments, type Segment, segmentAt, stampOf } from "../journal/reader/segments.ts";
import { makePrivateDir, makeStoreFolder, namesIn, PRIVATE_FILE, unless } from "../journal/store-dir.ts";
import { scoresStamp } from "../store/scores.ts";
import { parseJson } from "../support/json.ts";
import { requireDisk } from "../support/platform.ts";
import { isRecord } from "../support/values.ts";
import { randomId } from "../trace/ids.ts";

/**
 * The SQL index is a set of shards: folders of `index/` that each hold the rows of some segments, and never change. A
 * shard's manifest is written before any segment is read for it. So a prune can erase a segment's text without loading
 * DuckDB, even from a shard that is still being built, whose builder then finds its folder gone.
 */
export interface Shard {
  folder: string;
  /** Absent if it is damaged, or not written yet. */
  manifest: ShardManifest | undefined;
}

/** What a shard holds, in terms that a prune can check without DuckDB. */
export interface ShardManifest {
  /** The version of its tables. */
  version: number;
  /** The stamp of each of its segments, by name. */
  segments: Record<string, string>;
  /** The segments whose writers were alive. */
  open: string[];
  /** The stamp of the scores, in the one shard that holds those. */
  scores?: string;
  /** Set if it holds only some runs of its one segment. The slice that completes the segment has their `total`. */
  slice?: { runs: string[]; total?: number | undefined };
}

// A store may share its folder with the user's files, and `index` is a common name.
const SHARD = /^shard-[\da-f]{32}$/;
const SPILL = /^spill-[\da-f]{32}$/;
const FORMAT_1_INDEX = /^index\.duckdb/;
const MANIFEST = "manifest.json";

function pathsIn(dir: string, pattern: RegExp): string[] {
  const { path } = requireDisk();
  const names = namesIn(path.join(dir, "index")).filter((name) => pattern.test(name));
  return names.sort().map((name) => path.join(dir, "index", name));
}

/** In the order of their names, and with those that are not whole yet. */
export function listShards(dir: string): Shard[] {
  return pathsIn(dir, SHARD).map((folder) => ({ folder, manifest: readManifest(folder) }));
}

function readManifest(folder: string): ShardManifest | undefined {
  const { fs, path } = requireDisk();
  const found = parseJson(unless("ENOENT", () => fs.readFileSync(path.join(folder, MANIFEST), "utf8")) ?? "");
  if (!isRecord(found) || !isRecord(found["segments"]) || !Array.isArray(found["open"])) return undefined;
  const { slice } = found;
  return slice === undefined || (isRecord(slice) && Array.isArray(slice["runs"]))
    ? (found as unknown as ShardManifest)
    : undefined;
}

/** Makes the folder of a new shard, and gives its path. */
export function createShard(dir: string, manifest: ShardManifest): string {
  const { fs, path } = requireDisk();
  const folder = makePrivateDir(path.join(makeStoreFolder(dir, "index"), `shard-${randomId()}`));
  fs.writeFileSync(path.join(folder, MANIFEST), JSON.stringify(manifest), { mode: PRIVATE_FILE });
  return folder;
}

/** Puts another manifest in the place of a shard's, in one step. */
export function replaceManifest(folder: string, manifest: ShardManifest): void {
  const { fs, path } = requireDisk();
  const draft = path.join(folder, `${randomId()}.json`);
  fs.writeFileSync(draft, JSON.stringify(manifest), { mode: PRIVATE_FILE });
  fs.renameSync(draft, path.join(folder, MANIFEST));
}

/** A new place for DuckDB's temporary files, which may hold any run's text. DuckDB makes it if it needs it. */
export function spillFolder(dir: string): string {
  return requireDisk().path.join(dir, "index", `spill-${randomId()}`);
}

/** Whether each of a shard's segments is among `segments`, as it was when the shard was begun. */
export function isUnchanged(manifest: ShardManifest, segments: ReadonlyMap<string, Segment>): boolean {
  return Object.entries(manifest.segments).every(([name, stamp]) => {
    const segment = segments.get(name);
    return segment !== undefined && stampOf(segment) === stamp;
  });
}

/** Whether a segment's file has not changed since it was listed. */
export function isAsListed({ path, size, mtimeMs }: Segment): boolean {
  const stats = requireDisk().fs.statSync(path, { throwIfNoEntry: false });
  return stats?.size === size && stats.mtimeMs === mtimeMs;
}

/** Removes these shards, and the single file that an earlier runtape kept as its index. */
export async function removeShards(dir: string, folders: string[]): Promise<void> {
  for (const path of [...folders, ...pathsIn(dir, FORMAT_1_INDEX)]) {
    // A builder may add a file meanwhile, and Windows cannot remove one while a query has it open.
    await requireDisk().fs.promises.rm(path, { recursive: true, force: true, maxRetries: 20 });
  }
}

/**
 * Erases what the index holds of these segments, and of any that have changed or are gone. Call it before and after
 * changing them, as a query may index them in between. Their runs' scores go too. If only the runs `runIds` are to go,
 * the slices without them stay.
 */
export async function eraseFromIndex(
  dir: string,
  segmentNames: Iterable<string>,
  runIds?: ReadonlySet<string>,
): Promise<void> {
  const shards = listShards(dir);
  const segments = new Map((shards.length > 0 ? listSegments(dir) : []).map((segment) => [segment.name, segment]));
  const names = new Set(segmentNames);
  function isSpared({ manifest }: Shard): boolean {
    if (manifest?.scores !== undefined) return names.size === 0 && manifest.scores === scoresStamp(dir);
    if (!manifest || !isUnchanged(manifest, segments)) return false;
    return !Object.keys(manifest.segments).some((name) => names.has(name)) || isSliceWithout(manifest, runIds);
  }
  const erased = shards.filter((shard) => !isSpared(shard)).map(({ folder }) => folder);
  await removeShards(dir, names.size > 0 ? [...erased, ...pathsIn(dir, SPILL)] : erased);
}

function isSliceWithout({ slice }: ShardManifest, runIds: ReadonlySet<string> | undefined): boolean {
  return slice !== undefined && runIds !== undefined && !slice.runs.some((id) => runIds.has(id));
}

/** Once these runs have been removed from a segment, makes its other slices those of the file that took its place. */
export function keepSlices(dir: string, before: Segment, runIds: ReadonlySet<string>): void {
  const after = segmentAt(dir, before.name + PACK);
  if (!after) return;
  for (const { folder, manifest } of listShards(dir)) {
    if (manifest?.segments[before.name] !== stampOf(before) || !isSliceWithout(manifest, runIds)) continue;
    // A query may have found it out of date meanwhile.
    unless("ENOENT", () => replaceManifest(folder, { ...manifest, segments: { [after.name]: stampOf(after) } }));
  }
}

/** The size of the index's files. */
export function indexBytes(dir: string): number {
  return [SHARD, SPILL, FORMAT_1_INDEX]
    .flatMap((pattern) => pathsIn(dir, pattern))
    .reduce((sum, path) => sum + bytesUnder(path), 0);
}
