import { existsSync } from "node:fs";
import { join } from "node:path";
import { listRuns, pruneStore, resolveStoreDir } from "@runtape/core/store";
import type { PruneCommandOptions } from "./options.ts";
import { checkStoreExists, loadRunIds, sayWaiting } from "../commands/store.ts";
import { EXIT, UsageError } from "../terminal/failure.ts";
import { note, printJson, printLines } from "../terminal/output.ts";
import { pruneLines } from "./view.ts";

const DAY_MS = 86_400_000;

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
  await (options.json ? printJson(result) : printLines(pruneLines(result, asked)));
  if (userId !== undefined && result.deleted.length > 0 && existsSync(join(store, "budget", "keys"))) {
    note("What they spent under a keyed budget is kept, under a hash and with no text, until it has expired.");
  }
}
