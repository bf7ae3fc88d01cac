import { SAVED_TRACE_SEGMENT } from "../journal/lines.ts";
import { listSegments } from "../journal/reader/segments.ts";
import { groupBy } from "../support/values.ts";
import { type Backlogs, readBacklogs } from "./backlogs.ts";
import { type Blob, BlobUse, listBlobs } from "./blobs.ts";
import { indexBytes } from "./index-shards.ts";
import { SegmentFile, type StoredRun } from "./inventory.ts";
import { GRACE_MS, hasHalfWrittenSegment } from "./leftovers.ts";
import { mapGently } from "./map-gently.ts";
import { type Amount, isOverLimit, selectRuns } from "./select.ts";
import type { KeepReason, PruneOptions } from "./types.ts";
import { NamedUsers } from "./users.ts";

export interface Plan {
  total: Amount;
  runs: StoredRun[];
  kept: [StoredRun, KeepReason][];
  shared: StoredRun[];
  unmatched: StoredRun[];
  blobs: Blob[];
  /** A half-written blob from before this time has no writer left. */
  blobsLeftBefore?: number;
  backlogs: Backlogs;
  files: SegmentFile[];
  dropsIndex: boolean;
  /** An estimate. */
  freedBytes: number;
}

/** A smaller index is made again so quickly that no run should go for its sake. */
const SMALL_INDEX_BYTES = 4_000_000;
/** A recorder writes the line that uses a blob within a tick of the blob. */
const BLOB_GRACE_MS = 10_000;

const sizeOf = (files: readonly { size: number }[]): number => files.reduce((sum, { size }) => sum + size, 0);

export const listFiles = (dir: string): Promise<SegmentFile[]> =>
  mapGently(listSegments(dir), (segment) => new SegmentFile(segment));

/** The size that `maxBytes` is for: that of the journal, the blobs and the index. */
export async function prunableBytes(dir: string): Promise<number> {
  return sizeOf(listSegments(dir)) + sizeOf(await listBlobs(dir)) + indexBytes(dir);
}

/** Decides what goes. Unless it is `thorough`, it reads no more than the seals of a store that is within its limits. */
export async function planPrune(dir: string, options: PruneOptions, thorough: boolean): Promise<Plan> {
  const listedAt = Date.now();
  // In this order: a writer makes its segment, then a blob, then the line that refers to it.
  const allBlobs = await listBlobs(dir);
  const isImporting = hasHalfWrittenSegment(dir);
  const files = await listFiles(dir);
  const backlogs = readBacklogs(dir, options.dropBacklog);

  const index = indexBytes(dir);
  const journalBytes = sizeOf(files.map(({ segment }) => segment));
  const total = { runs: 0, bytes: index + sizeOf(allBlobs) + journalBytes };
  let oldest = Infinity;
  for (const file of files) {
    total.runs += (await file.prefixes()).length;
    oldest = Math.min(oldest, await file.earliest());
  }
  const plan: Plan = {
    total,
    runs: [],
    kept: [],
    shared: [],
    unmatched: [],
    blobs: [],
    backlogs,
    files,
    dropsIndex: false,
    freedBytes: 0,
  };
  if (!thorough && !isOverLimit(total, oldest, options)) return plan;

  // A long backlog would otherwise be read again at each rotation, only to be kept.
  if (!thorough && allBlobs.length === 0) {
    for (const file of files) if (backlogs.unsent.has(file.segment.name)) file.goBySeal();
  }
  const use = new BlobUse(allBlobs);
  await use.read(files);
  plan.dropsIndex = index > 0 && index < SMALL_INDEX_BYTES && total.bytes > (options.maxBytes ?? Infinity);
  const counted = { runs: total.runs, bytes: total.bytes - (plan.dropsIndex ? index : 0) };
  // A run takes its share of the index with it.
  const weight = plan.dropsIndex ? 1 : 1 + index / (journalBytes + 1);
  const users = new NamedUsers(dir, options.userId);
  const freedBy = async (run: StoredRun): Promise<number> => run.bytes * weight + (await use.release(run));
  counted.bytes -= sizeOf(use.unused());
  const due = await selectRuns(files, counted, freedBy, options, users);
  const dueByFile = groupBy(due, ({ file }) => file);
  for (const run of due) {
    const isPartOfDamaged = dueByFile.get(run.file)?.length !== (await run.file.runs()).length && run.file.isDamaged;
    const reason = reasonToKeep(run, backlogs) ?? (isPartOfDamaged ? "damaged" : undefined);
    if (!reason) plan.runs.push(run);
    else {
      plan.kept.push([run, reason]);
      use.hold(run);
    }
  }
  const going = new Set(plan.runs);
  plan.shared = plan.runs.filter((run) => users.shareWithOthers(run));
  plan.unmatched = (await users.unmatchedIn(files)).filter((run) => !going.has(run));
  // A segment has its header before its first blob. One that is empty was most likely left by a kill.
  const isRecording = files.some(({ state }) => state.open && state.header);
  const graceMs = isImporting ? GRACE_MS : isRecording ? BLOB_GRACE_MS : -Infinity;
  plan.blobs = use.unused().filter(({ mtimeMs }) => listedAt - mtimeMs > graceMs);
  plan.blobsLeftBefore = listedAt - Math.max(graceMs, 0);
  const freed = [...plan.runs.map(({ bytes }) => bytes * weight), ...plan.blobs.map(({ size }) => size)];
  plan.freedBytes = freed.reduce((sum, bytes) => sum + bytes, plan.dropsIndex ? index : 0);
  return plan;
}

function reasonToKeep({ file, isRunning }: StoredRun, { unsent }: Backlogs): KeepReason | undefined {
  // An imported run is a copy, which nothing will ever end.
  if (isRunning && !file.isImported) return "running";
  if (file.state.open || file.segment.name === SAVED_TRACE_SEGMENT) return "open";
  return unsent.has(file.segment.name) ? "unsent" : undefined;
}
