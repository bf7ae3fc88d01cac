import type { Worker } from "node:worker_threads";
import { host, requireDisk } from "../support/platform.ts";
import { shared } from "../support/shared.ts";
import { unref } from "../support/timers.ts";
import { HEARTBEAT_MS } from "./owner.ts";

/** The thread's whole program. It is text, so that no bundler has to find a file for it. */
const PROGRAM = `
  const paths = new Set();
  process.getBuiltinModule("node:worker_threads").parentPort.on("message", ([change, path]) => paths[change](path));
  setInterval(() => {
    for (const path of paths) {
      try { process.getBuiltinModule("node:fs").utimesSync(path, new Date(), new Date()); } catch {}
    }
  }, ${HEARTBEAT_MS});`;

/**
 * Renews a file's date until the returned function is called. That is the sign of life which other containers and
 * machines go by, so it also comes from a thread of its own, which goes on while the app's thread is busy.
 */
export function keepFresh(path: string): () => void {
  const touch = (): void => requireDisk().fs.utimes(path, new Date(), new Date(), () => {});
  const timer = unref(setInterval(touch, HEARTBEAT_MS));
  const { thread } = shared("pulse", () => ({ thread: startThread() }));
  thread?.postMessage(["add", path]);
  return () => {
    clearInterval(timer);
    thread?.postMessage(["delete", path]);
  };
}

/** Node's permission model may forbid threads. The timer above then does what it can. */
function startThread(): Worker | undefined {
  try {
    const threads = host!.getBuiltinModule("node:worker_threads");
    // With the app's flags and variables, it would load the app's preloaded modules too.
    return unref(new threads.Worker(PROGRAM, { eval: true, execArgv: [], env: {} }).on("error", () => {}));
  } catch {
    return undefined;
  }
}
