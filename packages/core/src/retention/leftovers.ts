import { journalOf, listFolder, namesIn } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { StopRequests } from "../store/stop.ts";
import { isRunId } from "../trace/ids.ts";
import type { SegmentFile } from "./inventory.ts";

/** Far longer than a live writer takes from one step of a write to the next. */
export const GRACE_MS = 600_000;
const TEMPORARY = /^\.[\da-f]{32}\.tmp$/;

/** Whether `writeRuns` may be at work: its segment has no name until it is whole. */
export function hasHalfWrittenSegment(dir: string): boolean {
  return namesIn(journalOf(dir)).some((name) => TEMPORARY.test(name));
}

export function removeTemporaryFiles(dir: string): void {
  const { path } = requireDisk();
  const sinks = listFolder(path.join(dir, "sinks")).map((key) => path.join("sinks", key));
  for (const folder of ["journal", "keys", ...sinks]) removeHalfWrittenFiles(path.join(dir, folder));
}

/** Removes what killed processes left of their atomic writes before a time. */
export function removeHalfWrittenFiles(folder: string, before: number = Date.now() - GRACE_MS): void {
  const { fs, path } = requireDisk();
  for (const name of namesIn(folder).filter((each) => TEMPORARY.test(each))) {
    const file = path.join(folder, name);
    const writtenAt = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (writtenAt < before) fs.rmSync(file, { force: true });
  }
}

/** A request is stale once no live process has its run. `listFiles` is called after the requests have been listed. */
export async function removeStaleStopRequests(dir: string, listFiles: () => Promise<SegmentFile[]>): Promise<void> {
  const requests = new StopRequests(dir);
  const stale = new Set(requests.list().filter(isRunId));
  if (stale.size === 0) return;
  for (const file of await listFiles()) if (file.state.open) for (const { id } of await file.runs()) stale.delete(id);
  for (const id of stale) requests.remove(id);
}
