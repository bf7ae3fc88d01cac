import { mayHaveTag, sealTagOf } from "../journal/tags.ts";
import type { SegmentFile, StoredRun } from "./inventory.ts";
import type { PruneOptions } from "./types.ts";
import type { NamedUsers } from "./users.ts";

export interface Amount {
  runs: number;
  bytes: number;
}

const DAY_MS = 86_400_000;

/** Whether a store of this size, whose oldest run started at `oldest`, is past a limit. */
export function isOverLimit({ runs, bytes }: Amount, oldest: number, options: PruneOptions): boolean {
  const { maxAgeDays = Infinity, maxRuns = Infinity, maxBytes = Infinity, now = Date.now() } = options;
  return runs > maxRuns || bytes > maxBytes || oldest < now - maxAgeDays * DAY_MS;
}

/**
 * The runs that are due to go, oldest first. Each counts as gone even if it will be kept, so that an old run which has
 * to stay never costs a newer one its place.
 */
export async function selectRuns(
  files: SegmentFile[],
  total: Amount,
  freedBy: (run: StoredRun) => Promise<number>,
  options: PruneOptions,
  users: NamedUsers,
): Promise<StoredRun[]> {
  const due = new Set<StoredRun>();
  const left = { ...total };
  const take = async (run: StoredRun): Promise<void> => {
    if (due.has(run)) return;
    due.add(run);
    left.runs--;
    left.bytes -= await freedBy(run);
  };

  const named = new Set(options.runIds);
  const tags = Array.from(users.forms, sealTagOf);
  for (const file of files) {
    if (!(await file.mayHave(named)) && !mayHaveTag(file.state, tags)) continue;
    for (const run of await file.runs()) if (named.has(run.id) || users.areServedBy(run)) await take(run);
  }
  for await (const run of oldestFirst(files)) {
    if (!isOverLimit(left, run.at, options)) break;
    await take(run);
  }
  return [...due].sort((a, b) => a.at - b.at);
}

/** Reads a segment only when the runs before its oldest have been taken. */
async function* oldestFirst(files: SegmentFile[]): AsyncGenerator<StoredRun> {
  const dated: { file: SegmentFile; earliest: number }[] = [];
  for (const file of files) dated.push({ file, earliest: await file.earliest() });
  let waiting: StoredRun[] = [];
  for (const { file, earliest } of dated.sort((a, b) => a.earliest - b.earliest || 0)) {
    yield* waiting.filter(({ at }) => at < earliest);
    waiting = [...waiting.filter(({ at }) => at >= earliest), ...(await file.runs())].sort((a, b) => a.at - b.at);
  }
  yield* waiting;
}
