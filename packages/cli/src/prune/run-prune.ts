import { existsSync } from "node:fs";
import { join } from "node:path";
import { plural, shortId } from "@runtape/analysis";
import {
  type KeepReason,
  listRuns,
  type PrunedRun,
  type PruneResult,
  pruneStore,
  resolveStoreDir,
} from "@runtape/core/store";
import type { PruneCommandOptions } from "./options.ts";
import { checkStoreExists, loadRunIds, sayWaiting } from "../commands/store.ts";
import { escapeLine } from "../terminal/escape.ts";
import { EXIT, UsageError } from "../terminal/failure.ts";
import { note, printJson, printLines } from "../terminal/output.ts";
import { localTime } from "../terminal/text.ts";

const DAY_MS = 86_400_000;
const MOST_LISTED = 20;
const REASONS: Record<KeepReason, string> = {
  running: "still running",
  open: "in a journal file that a live process still writes to. The process closes the file when it exits, or within an hour unless a run in the file is still open",
  damaged: "in a compressed file that is damaged, which can only be deleted with all its runs",
  unsent: "in a journal file that a sink has not had all of",
};

export async function runPrune(names: string[], options: PruneCommandOptions): Promise<void> {
  const { olderThan, maxRuns, maxSize: maxBytes, dropBacklog, dryRun, user: userId } = options;
  if (names.length === 0 && (olderThan ?? maxRuns ?? maxBytes ?? dropBacklog ?? userId) === undefined) {
    throw new UsageError(
      "Nothing was deleted. Say what to delete: --older-than 7d, --max-runs 1000, --max-size 500MB, --user ID, or a run's id.",
    );
  }
  const store = resolveStoreDir(options.dir);
  checkStoreExists(store);
  const runIds = await loadRunIds(store, names);
  const maxAgeDays = olderThan === undefined ? undefined : olderThan / DAY_MS;
  const limits = { maxAgeDays, maxRuns, maxBytes };
  const result = await pruneStore(store, { ...limits, runIds, userId, dropBacklog, dryRun, onWait: sayWaiting });
  const asked = new Set(runIds);
  for (const user of result.kept.length === 0 ? [] : (userId ?? [])) {
    for (const { id } of await listRuns(store, { userId: user })) asked.add(id);
  }
  // Whoever names a run or a user may be deleting a secret or a person's data, and must not take it for gone.
  if (result.unmatched.length > 0 || result.kept.some(({ id }) => asked.has(id))) process.exitCode = EXIT.failed;
  await (options.json ? printJson(result) : printLines(linesOf(result, asked)));
  if (userId !== undefined && result.deleted.length > 0 && existsSync(join(store, "budget", "keys"))) {
    note("What they spent under a keyed budget is kept, under a hash and with no text, until it has expired.");
  }
}

/** The kept runs that were `asked` for are named. */
function* linesOf(result: PruneResult, asked: Set<string>): Generator<string> {
  const { dryRun, deleted, kept, shared, unmatched, backlogs } = result;
  const say = (done: string, planned: string): string => (dryRun ? `Would ${planned}` : done);
  if (dryRun) yield* listed(deleted);
  for (const { sink } of backlogs.filter(({ dropped }) => dropped)) {
    yield `${say("Dropped", "drop")} the backlog of ${escapeLine(sink)}.`;
  }
  const files = result.deletedBlobs > 0 ? ` and ${plural(result.deletedBlobs, "attached file")}` : "";
  const [gone, left] = [plural(deleted.length, "run") + files, plural(result.remainingRuns, "run")];
  const [freed, remaining] = [formatBytes(result.freedBytes), formatBytes(result.remainingBytes)];
  const size = `Counting any SQL index, the store ${dryRun ? "would shrink" : "shrank"} by ${freed} to ${remaining}`;
  yield `${say("Deleted", "delete")} ${gone}, leaving ${left}. ${size}.`;
  if (shared.length > 0) {
    yield `${plural(shared.length, "run")} also served other users, whose parts ${dryRun ? "would go" : "went"} too.`;
    for (const line of listed(shared)) yield `  ${line}`;
  }
  if (unmatched.length > 0) {
    yield `${say("Kept", "keep")} ${plural(unmatched.length, "imported run")} with a hashed user id, which cannot be matched if another store made the hash.`;
    for (const line of listed(unmatched)) yield `  ${line}`;
    yield "  To find the user's hash, run `runtape runs --user ID --json` in that store. Then give the hash to --user here.";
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
