// Reads a store while its writers are being killed, and sends what it saw when asked to stop.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listRuns } from "@runtape/core/store";
import { query } from "@runtape/duckdb";
import { allRuns, repeatsIn } from "../lib/agent.mjs";
import { linesIn } from "../lib/system.mjs";

const [root, kind] = process.argv.slice(2);
const dir = join(root, "store");
const onWarning = () => {};
const read = {
  readRuns: () => allRuns(dir, onWarning),
  listRuns: () => listRuns(dir, { limit: 200, onWarning }),
  DuckDB: async () => (await query(dir, "SELECT run_id AS id, name, status FROM runs", { onWarning })).rows,
}[kind];

const seen = { reads: 0, running: 0, liveCalledCrashed: [], deadLeftRunning: [], doubled: [] };
let stopping = false;
process.on("message", () => (stopping = true));
process.on("disconnect", () => process.exit());
process.send("ready");

while (!stopping) {
  // A writer is listed as doomed before its kill, and as dead after it.
  const dead = new Set(linesIn(join(root, "dead")));
  const runs = await read();
  const doomed = new Set(linesIn(join(root, "doomed")));
  for (const { id, name, status } of runs) {
    if (status === "running") seen.running++;
    if (status === "running" && dead.has(name)) seen.deadLeftRunning.push(id);
    if (status === "crashed" && !doomed.has(name)) seen.liveCalledCrashed.push(id);
  }
  seen.doubled.push(...repeatsIn(runs.map(({ id }) => id)));
  seen.reads++;
  await sleep(200);
}
process.send(seen, () => process.disconnect());
