import cluster from "node:cluster";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { allRuns, callIdsOf, CALLS_PER_TASK } from "../lib/agent.mjs";
import { check, isShort } from "../lib/report.mjs";
import { eventually, launch, openFiles, programPath, tempDir } from "../lib/system.mjs";

const GUESTS = isShort ? 8 : 64;
const TASKS = 50;

const countOf = (runs, wanted) => runs.filter(({ status }) => status === wanted).length;

async function inFours(work) {
  for (let first = 0; first < GUESTS; first += 4) await Promise.all([0, 1, 2, 3].map((n) => work(`g${first + n}`)));
}

async function checkEnded(label, dir) {
  const runs = await allRuns(dir);
  const calls = new Set(callIdsOf(runs.flatMap(({ spans }) => spans))).size;
  const found = [calls, countOf(runs, "completed"), runs.length, readdirSync(join(dir, "traces")).length];
  const runCount = GUESTS * (TASKS + 2);
  const wanted = [GUESTS * (TASKS * CALLS_PER_TASK + 1), runCount, runCount, runCount];
  check(
    `${GUESTS} ${label} end by themselves, with ${calls} calls stored and sent`,
    found.join() === wanted.join(),
    found,
  );
}

const startThread = (...argv) => new Worker(programPath("guest"), { argv: [...argv, TASKS] });
const threads = tempDir();
await inFours((name) => once(startThread(threads, name, "return"), "exit"));
await checkEnded("worker threads", threads);

const terminated = tempDir();
const filesBefore = openFiles();
const statuses = [];
// Elsewhere a reader can ask only about the process.
const afterwards = process.platform === "linux" ? "crashed" : "running";
await inFours(async (name) => {
  const lastStatus = async () => (await allRuns(terminated)).findLast((run) => run.name === name).status;
  const thread = startThread(terminated, name, "wait");
  await once(thread, "message");
  const before = await lastStatus();
  await thread.terminate();
  // The system lists a thread for a moment after it has ended.
  await eventually(async () => (await lastStatus()) === afterwards);
  statuses.push(`${before} ${await lastStatus()}`);
});
const isRight = statuses.every((each) => each === `running ${afterwards}`);
check(`${GUESTS} terminated threads: each run is running, and then ${afterwards}`, isRight, statuses);
const areClosed = await eventually(() => openFiles() <= filesBefore);
check("terminated threads leave no file open", areClosed, [filesBefore, openFiles()]);

const clustered = tempDir();
await inFours((name) => {
  cluster.setupPrimary({ exec: programPath("guest"), args: [clustered, name, "return", String(TASKS)] });
  return once(cluster.fork(), "exit");
});
await checkEnded("cluster workers", clustered);

await Promise.all(
  ["return", "hung sink", "dead sink"].map(async (ending) => {
    const code = await launch("guest", [tempDir(), "idle", ending, 1]).ended;
    check(`an idle recorder lets its process end (${ending})`, code === 0, code);
  }),
);

for (const signal of ["SIGINT", "SIGTERM"]) {
  for (const [ending, wanted, label] of [
    ["wait", signal, "ends a process that has no handler"],
    ["handle signals", 41, "reaches the app's handler, and no other"],
  ]) {
    const { child, spoke, ended } = launch("guest", [tempDir(), "signalled", ending, 1]);
    await spoke;
    child.kill(signal);
    check(`${signal} ${label}`, (await ended) === wanted, await ended);
  }
}
