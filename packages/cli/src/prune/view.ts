import { plural, shortId } from "@runtape/analysis";
import type { KeepReason, PrunedRun, PruneResult } from "@runtape/core/store";
import { escapeLine } from "../terminal/escape.ts";
import { localTime } from "../terminal/text.ts";

const MOST_LISTED = 20;
const REASONS: Record<KeepReason, string> = {
  running: "still running",
  open: "in a journal file that a live process still writes to. The process closes the file when it exits, or within an hour unless a run in the file is still open",
  damaged: "in a compressed file that is damaged, which can only be deleted with all its runs",
  unsent: "in a journal file that a sink has not had all of",
};

/** The kept runs that were `asked` for are named. */
export function* pruneLines(result: PruneResult, asked: Set<string>): Generator<string> {
  const { dryRun, deleted, kept, shared, unmatched, backlogs } = result;
  const say = (done: string, planned: string): string => (dryRun ? `Would ${planned}` : done);
  if (dryRun) yield* listed(deleted);
  for (const { sink } of backlogs.filter(({ dropped }) => dropped)) {
    yield `${say("Dropped", "drop")} the backlog of ${escapeLine(sink)}.`;
  }
  const files = result.deletedBlobs > 0 ? ` and ${plural(result.deletedBlobs, "attached file")}` : "";
  const [gone, left] = [plural(deleted.length, "run") + files, plural(result.remainingRuns, "run")];
  const [freed, remaining] = [formatBytes(result.freedBytes), formatBytes(result.remainingBytes)];
  const change = result.freedBytes > 0 ? `${dryRun ? "would shrink" : "shrank"} by ${freed} to` : "takes";
  const size = `Counting any SQL index, the store ${change} ${remaining}`;
  yield `${say("Deleted", "delete")} ${gone}, leaving ${left}. ${size}.`;
  if (shared.length > 0) {
    yield `${plural(shared.length, "run")} also served other users, whose parts ${dryRun ? "would go" : "went"} too.`;
    for (const line of listed(shared)) yield `  ${line}`;
  }
  if (unmatched.length > 0) {
    yield `${say("Kept", "keep")} ${plural(unmatched.length, "run")} with a user id that was hashed with another salt, and so cannot be matched.`;
    for (const line of listed(unmatched)) yield `  ${line}`;
    yield "  To find the user's hash, run `runtape runs --user ID --json` in the store that recorded them. Then give the hash to --user here, or delete the runs by their ids.";
  }

  for (const [reason, text] of Object.entries(REASONS)) {
    const runs = kept.filter((run) => run.reason === reason);
    if (runs.length > 0) yield `${say("Kept", "keep")} ${plural(runs.length, "run")} ${text}.`;
    for (const line of listed(runs.filter(({ id }) => asked.has(id)))) yield `  ${line}`;
  }
  if (!kept.some(({ reason }) => reason === "unsent")) return;
  for (const { sink, segments } of backlogs.filter(({ dropped }) => !dropped)) {
    const name = escapeLine(sink);
    yield `  ${name} awaits ${plural(segments, "file")}. If it is no longer used, add --drop-backlog ${name}`;
  }
}

function* listed(runs: PrunedRun[]): Generator<string> {
  for (const { id, startedAt, name } of runs.slice(-MOST_LISTED).reverse()) {
    yield `${shortId(id)}  ${localTime(startedAt)}  ${escapeLine(name)}`;
  }
  if (runs.length > MOST_LISTED) yield `and ${plural(runs.length - MOST_LISTED, "older run")}`;
}

function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power > 0 ? 1 : 0)} ${["B", "kB", "MB", "GB"][power]}`;
}
