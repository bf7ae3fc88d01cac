// Runs one job in a fresh child process, then counts what was delivered.

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { directoryBytes } from "./footprint.mjs";
import { childEnvironment } from "./isolation.mjs";
import { callsPerRun } from "./model.mjs";
import { startReceiver } from "./receiver.mjs";

const TIME_LIMIT_MS = 60_000;

/** Resolves to the child's measurements plus `made`, `delivered`, `bytes`, `rawBytes` and perhaps `error`. */
export async function runTrial(subject, plan, outDir) {
  const receiver = await startReceiver({ down: plan.outageMs > 0 });
  const dir = await mkdtemp(join(outDir, "trial-"));
  const job = { warmUpRuns: 0, ...plan, subject: subject.name, url: receiver.url, dir };

  const outcome = await runChild(job, () => job.outageMs && setTimeout(() => receiver.comeUp(), job.outageMs));
  await receiver.close();
  const delivery = await countDelivery(subject, job, receiver);
  await rm(dir, { recursive: true });
  return { made: (job.warmUpRuns + job.runs) * callsPerRun(job.workload), ...delivery, ...outcome };
}

async function runChild(job, onStarted) {
  const child = fork(new URL("child.mjs", import.meta.url), [JSON.stringify(job)], {
    cwd: job.dir,
    env: childEnvironment(job),
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    timeout: TIME_LIMIT_MS,
    killSignal: "SIGKILL",
  });
  let measured;
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr = (stderr + chunk).slice(-4000)));
  child.on("message", (message) => (message.type === "started" ? onStarted() : (measured = message.measured)));

  const [code, signal] = await once(child, "close");
  if (measured) return measured;
  if (child.killed) return { error: "timed out" };
  if (job.killAtEnd && signal === "SIGKILL") return {};
  return { error: `exited with ${signal ?? code}`, stderr };
}

/** Subjects that write files export `readBack`; the others are counted at the receiver. */
async function countDelivery(subject, job, receiver) {
  try {
    if (!subject.readBack) return receiver.tally();
    return { ...(await subject.readBack(job)), bytes: directoryBytes(job.dir) };
  } catch (error) {
    return { delivered: 0, error: "unreadable", stderr: error.stack };
  }
}
