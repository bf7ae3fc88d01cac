// One measurement in a process of its own, so that its peak memory is its own. Prints JSON.
import { listSegments, readSegmentUpdates } from "../../packages/core/src/store.ts";
import { withDuckDB } from "../../packages/duckdb/src/database/connect.ts";
import { query } from "../../packages/duckdb/src/index.ts";

const [probe = "", dir = "", argument = ""] = process.argv.slice(2);

async function timed(task: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await task();
  return performance.now() - began;
}

const probes: Record<string, () => Promise<number>> = {
  query: () => timed(() => query(dir, argument)),
  /** The core's reader alone, which the index has to wait for. */
  read: () =>
    timed(async () => {
      for (const segment of listSegments(dir)) for (const updates of readSegmentUpdates(segment)) updates.length = 0;
    }),
};

// Loads DuckDB, which no probe should count.
await withDuckDB({}, async () => {});
const before = process.cpuUsage();
const ms = await probes[probe]?.();
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ ms, cpuMs: (user + system) / 1000, peakMb: process.resourceUsage().maxRSS / 1024 }));
