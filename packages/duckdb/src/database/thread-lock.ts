import { createHash } from "node:crypto";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** No batch takes this long, so its thread was terminated. */
const ABANDONED_MS = 60_000;

/** Keeps this process's other worker threads away from a file. DuckDB's own lock cannot tell threads apart. */
export async function withThreadLock<T>(path: string, task: () => Promise<T>): Promise<T> {
  const marker = join(tmpdir(), `runtape-${process.pid}-${createHash("sha256").update(path).digest("hex")}.lock`);
  while (!claim(marker)) {
    const age = Date.now() - (statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    // One that is older than this process was left by a killed one with the same id.
    if (age > Math.min(ABANDONED_MS, process.uptime() * 1000)) rmSync(marker, { force: true });
    else await sleep(20);
  }
  try {
    return await task();
  } finally {
    rmSync(marker, { force: true });
  }
}

function claim(marker: string): boolean {
  try {
    writeFileSync(marker, "", { flag: "wx" });
    return true;
  } catch (error) {
    // Where there is no writable temporary folder, the sink must still work.
    return (error as NodeJS.ErrnoException).code !== "EEXIST";
  }
}
