import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "../../packages/core/src/index.ts";
import { packStore, writeRuns } from "../../packages/core/src/store.ts";
import { catchUp } from "../../packages/duckdb/src/index.ts";
import { appRun, readingRun } from "./make-run.ts";

const START = Date.UTC(2026, 0, 1);
const RUNS_AT_ONCE = 2000;

/** Makes a store, unless an earlier run of the benchmark has left it whole. */
async function kept(dir: string, fill: (draft: string) => Promise<void> | void): Promise<string> {
  if (!existsSync(dir)) {
    const draft = `${dir}.draft`;
    rmSync(draft, { recursive: true, force: true });
    await fill(draft);
    renameSync(draft, dir);
  }
  await catchUp(dir);
  return dir;
}

export function storeOfOneRun(folder: string, spans: number): Promise<string> {
  return kept(join(folder, `${spans}-spans`), (dir) => writeRuns(dir, [readingRun(spans / 2, START)]));
}

/** As a recorder leaves it: all is compressed but the newest runs. */
export function storeOfApp(folder: string, count: number): Promise<string> {
  return kept(join(folder, `${count}-runs`), async (dir) => {
    for (let done = 0; done < count; done += RUNS_AT_ONCE) {
      const runs: Run[] = [];
      for (let n = done; n < Math.min(done + RUNS_AT_ONCE, count); n++) {
        runs.push(appRun(n, START + n * 30_000, runs.at(-1)));
      }
      if (done > 0 && done + RUNS_AT_ONCE >= count) await packStore(dir, Infinity);
      writeRuns(dir, runs);
    }
  });
}
