import { fork } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const tempDirs = [];
process.on("exit", () => tempDirs.forEach(removeDir));

export function removeDir(dir) {
  rmSync(dir, { recursive: true, force: true });
}

export function tempDir() {
  tempDirs.push(mkdtempSync(join(tmpdir(), "runtape-stress-")));
  return tempDirs.at(-1);
}

export const programPath = (name) => join(import.meta.dirname, "../programs", `${name}.mjs`);

/** Starts one of `programs/`. `ended` gives its exit code or signal; one that hangs is killed. */
export function launch(name, args, timeout = 60_000) {
  const child = fork(programPath(name), args.map(String), { timeout, killSignal: "SIGKILL" });
  const ended = new Promise((resolve) => child.on("close", (code, signal) => resolve(signal ?? code)));
  const spoke = Promise.race([new Promise((resolve) => child.once("message", resolve)), ended]);
  return { child, spoke, ended };
}

/** Whole lines only, since the file may be growing. */
export function linesIn(path) {
  return existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : [];
}

/** Whether the condition came true in time. */
export async function eventually(condition, timeoutMs = 20_000) {
  const deadline = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadline) return false;
    await sleep(50);
  }
  return true;
}

export const openFiles = () => readdirSync("/dev/fd").length;

/** Megabytes of heap and buffers that survive a collection. */
export async function retainedMb() {
  for (let round = 0; round < 2; round++) {
    globalThis.gc();
    await sleep(10);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 100_000) / 10;
}
