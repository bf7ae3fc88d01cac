import { readAttachment } from "../journal/blobs.ts";
import { resolveStoreDir } from "../journal/store-dir.ts";
import { withAttachments } from "../trace/attachment.ts";
import type { Run, RunSummary } from "../trace/types.ts";
import { eachSegment } from "./each-segment.ts";
import { assemble, type Located } from "./read-segment.ts";
import { scoreAdder } from "./scores.ts";
import { type RunSelection, selector } from "./selector.ts";

/** Which runs `listRuns` gives, and at most how many. */
export interface ListOptions extends RunSelection {
  limit?: number | undefined;
}

export const idOf = ({ id }: RunSummary): string => id;

/**
 * The runs of a store, oldest segment first: all of them, or those that are selected.
 *
 * @example
 * for await (const run of readRuns(".runtape")) console.log(run.name, run.totals.billed.costUsd);
 */
export async function* readRuns(dir?: string, options: RunSelection = {}): AsyncGenerator<Run> {
  const store = resolveStoreDir(dir);
  const withScores = scoreAdder(store);
  const { onWarning } = options;
  const { hints, select, selectsAll } = selector(store, options);
  function read(located: Located): Run[] {
    const wanted = selectsAll ? undefined : new Set(select(located).map(idOf));
    if (wanted?.size === 0) return [];
    const only = wanted && (({ id }: { id: string }): boolean => wanted.has(id));
    return assemble(located, { onWarning, only, hints }, (run) => withFiles(store, withScores(run.run())));
  }
  for (const runs of eachSegment<Run>(store, { read, idOf })) yield* runs;
}

/** No run of the segment started later. */
function latestIn({ segment, state }: Located): number {
  return state.seal?.latest ?? (state.open ? Infinity : segment.mtimeMs + 1000);
}

/** Reads only as many segments as the newest `limit` runs can be in. */
export function newest(dir: string, options: ListOptions): RunSummary[] {
  const { limit = Infinity } = options;
  const { select } = selector(dir, options, limit);
  type Found = { summary: RunSummary; at: number; segment: string };
  const byTime = (a: Found, b: Found): number => b.at - a.at || b.segment.localeCompare(a.segment);
  let found: Found[] = [];
  function* arrange(segments: Located[]): Generator<Located> {
    for (const located of segments.sort((a, b) => latestIn(b) - latestIn(a) || 0)) {
      if (latestIn(located) >= (found[limit - 1]?.at ?? -Infinity)) yield located;
    }
  }
  const read = (located: Located): Found[] =>
    select(located).map((summary) => ({ summary, at: Date.parse(summary.startedAt), segment: located.segment.name }));
  for (const items of eachSegment(dir, { read, arrange, idOf: ({ summary }) => summary.id })) {
    for (const item of items.reverse()) found.push(item);
    if (found.length >= limit) found = found.sort(byTime).slice(0, limit);
  }
  return found.sort(byTime).map(({ summary }) => summary);
}

/** Newest first. */
export async function listRuns(dir?: string, options: ListOptions = {}): Promise<RunSummary[]> {
  return newest(resolveStoreDir(dir), options);
}

export function withFiles(dir: string, run: Run): Run {
  return withAttachments(run, (sha256) => readAttachment(dir, sha256));
}
