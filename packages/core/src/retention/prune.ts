import { journalOf, resolveStoreDir } from "../journal/store-dir.ts";
import { removeScores } from "../store/scores.ts";
import { requireDisk } from "../support/platform.ts";
import { check } from "../support/rules.ts";
import { groupBy } from "../support/values.ts";
import { deleteBlob, restoreBlobs } from "./blobs.ts";
import { eraseFromIndex, keepSlices } from "./index-shards.ts";
import type { StoredRun } from "./inventory.ts";
import { removeHalfWrittenFiles, removeStaleStopRequests, removeTemporaryFiles } from "./leftovers.ts";
import { listFiles, type Plan, planPrune, prunableBytes } from "./plan.ts";
import { removeRuns } from "./remove-runs.ts";
import { withSegmentsLock } from "./replace-segments.ts";
import { retentionRule } from "./rule.ts";
import type { PrunedRun, PruneOptions, PruneResult } from "./types.ts";

/** What a run takes of a compressed file is an estimate, so `maxBytes` may need more than one round. */
const MOST_ROUNDS = 8;

/**
 * Deletes the oldest runs that are past any of the limits, and what only they used. It is safe beside recorders,
 * readers and other prunes, and may be killed at any point.
 */
export async function pruneStore(dir: string | undefined, options: PruneOptions): Promise<PruneResult> {
  const { maxAgeDays, maxRuns, maxBytes } = options;
  check(retentionRule, { maxAgeDays, maxRuns, maxBytes }, "retention");
  return prune(resolveStoreDir(dir), options, true);
}

export async function prune(dir: string, options: PruneOptions, thorough: boolean): Promise<PruneResult> {
  const { fs } = requireDisk();
  if (options.dryRun || !fs.existsSync(journalOf(dir))) {
    const plan = await planPrune(dir, options, thorough);
    const remainingBytes = Math.round(plan.total.bytes - plan.freedBytes);
    return resultOf([plan], plan.blobs.length, remainingBytes, options);
  }
  return withSegmentsLock(dir, options, async () => {
    try {
      restoreBlobs(dir);
      removeTemporaryFiles(dir);
      await removeStaleStopRequests(dir, () => listFiles(dir));
      return await inRounds(dir, options, thorough);
    } finally {
      await eraseFromIndex(dir, []);
    }
  });
}

async function inRounds(dir: string, options: PruneOptions, thorough: boolean): Promise<PruneResult> {
  const plans: Plan[] = [];
  let deletedBlobs = 0;
  for (let rules = options; ; rules = { maxBytes: options.maxBytes }) {
    const plan = await planPrune(dir, rules, thorough);
    plans.push(plan);
    deletedBlobs += await carryOut(dir, plan);
    const hasChanged = plan.runs.length > 0 || plan.blobs.length > 0 || plan.dropsIndex;
    const bytes = hasChanged ? await prunableBytes(dir) : plan.total.bytes;
    const isDone = plan.runs.length === 0 || bytes <= (options.maxBytes ?? Infinity) || plans.length === MOST_ROUNDS;
    if (isDone) return resultOf(plans, deletedBlobs, bytes, options);
  }
}

/** Gives the number of blobs that it deleted. */
async function carryOut(dir: string, plan: Plan): Promise<number> {
  // Not forced: a cursor that has moved since was taken up by a process, whose segments must stay.
  for (const { cursorPath } of plan.backlogs.dropped) requireDisk().fs.rmSync(cursorPath);
  const changed = groupBy(plan.runs, (run) => run.file);
  const runIds = new Set(plan.runs.map(({ id }) => id));
  const names = (plan.dropsIndex ? plan.files : [...changed.keys()]).map(({ segment }) => segment.name);
  await eraseFromIndex(dir, names, plan.dropsIndex ? undefined : runIds);
  // Before the runs, since a prune that is killed in between must still find them.
  await removeScores(dir, [...runIds]);
  for (const [file, runs] of changed) {
    await removeRuns(file, runs);
    keepSlices(dir, file.segment, runIds);
  }
  removeHalfWrittenFiles(requireDisk().path.join(dir, "blobs"), plan.blobsLeftBefore);
  let deleted = 0;
  for (const blob of plan.blobs) if (await deleteBlob(dir, blob)) deleted++;
  return deleted;
}

function resultOf(plans: Plan[], deletedBlobs: number, remainingBytes: number, options: PruneOptions): PruneResult {
  const [{ total, backlogs, shared, unmatched }] = plans as [Plan];
  const describe = ({ id, name, at }: StoredRun): PrunedRun => ({ id, name, startedAt: new Date(at).toISOString() });
  const deleted = plans.flatMap(({ runs }) => runs.map(describe));
  const kept = plans.flatMap((plan) => plan.kept.map(([run, reason]) => ({ ...describe(run), reason })));
  return {
    dryRun: options.dryRun ?? false,
    deleted,
    kept: [...new Map(kept.map((run) => [run.id, run])).values()],
    shared: shared.map(describe),
    unmatched: unmatched.map(describe),
    deletedBlobs,
    freedBytes: Math.max(0, total.bytes - remainingBytes),
    remainingRuns: total.runs - deleted.length,
    remainingBytes,
    backlogs: backlogs.summary,
  };
}
