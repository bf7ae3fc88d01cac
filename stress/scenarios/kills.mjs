import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sendBacklog } from "@runtape/core/store";
import { query } from "@runtape/duckdb";
import { allRuns, callIdsOf, missingFrom, repeatsIn } from "../lib/agent.mjs";
import { sinksIn } from "../lib/kill-sinks.mjs";
import { check, figure, isShort, none } from "../lib/report.mjs";
import { launch, linesIn, tempDir } from "../lib/system.mjs";

const KILLS = isShort ? 32 : 1000;
const WRITERS = 8;
const LONGEST_LIFE_MS = 600;

const root = tempDir();
const dir = join(root, "store");
const linesUnder = (folder) => readdirSync(join(root, folder)).flatMap((name) => linesIn(join(root, folder, name)));
for (const folder of ["store", "finished", "batches"]) mkdirSync(join(root, folder));

const readers = ["readRuns", "listRuns", "DuckDB"].map((kind) => ({ kind, ...launch("reader", [root, kind], 0) }));
await Promise.all(readers.map(({ spoke }) => spoke));

let started = 0;
const diedOtherwise = [];
async function killWriters() {
  while (started < KILLS) {
    const name = `w${started++}`;
    const { child, spoke, ended } = launch("writer", [root, name]);
    await spoke;
    await sleep(Math.random() * LONGEST_LIFE_MS);
    appendFileSync(join(root, "doomed"), `${name}\n`);
    child.kill("SIGKILL");
    if ((await ended) !== "SIGKILL") diedOtherwise.push(name);
    appendFileSync(join(root, "dead"), `${name}\n`);
  }
}
await Promise.all(Array.from({ length: WRITERS }, killWriters));
figure("kills", KILLS);
none("writers that died by themselves", diedOtherwise);

for (const { kind, child, ended } of readers) {
  let seen;
  child.on("message", (message) => (seen = message));
  if (child.connected) child.send("stop");
  check(`${kind} never failed`, (await ended) === 0);
  if (!seen) continue;
  figure(`${kind}: reads, and running runs seen`, `${seen.reads}, ${seen.running}`);
  none(`${kind}: live runs called crashed`, seen.liveCalledCrashed);
  none(`${kind}: dead runs left running`, seen.deadLeftRunning);
  none(`${kind}: runs doubled`, seen.doubled);
}

const finished = linesUnder("finished");
const torn = [];
const runs = await allRuns(dir, (warning) => void torn.push(warning));
const crashed = runs.filter(({ status }) => status === "crashed");
check("calls finished, and runs were cut short", finished.length > 0 && crashed.length > 0);
figure("finished calls", finished.length);
figure("runs", runs.length);
figure("crashed runs", crashed.length);
figure("segments with a torn last line", torn.length);

function checkCopy(label, calls, statuses) {
  none(`${label}: finished calls lost`, missingFrom(calls, finished));
  none(`${label}: calls doubled`, repeatsIn(calls));
  const isWrong = ({ id, status }) => status === "running" || statuses.get(id) !== status;
  none(
    `${label}: runs absent, left running or with another status`,
    runs.filter(isWrong).map(({ id }) => id),
  );
}
const statusesOf = (rows) => new Map(rows.map(({ id, status }) => [id, status]));
checkCopy("journal", callIdsOf(runs.flatMap(({ spans }) => spans)), statusesOf(runs));

const select = async (sql) => (await query(dir, sql, { onWarning: () => {} })).rows;
const indexed = await select(`SELECT response_id AS id FROM llm_calls WHERE status = 'ok'
  UNION ALL SELECT tool_call_id FROM tool_calls WHERE status = 'ok'`);
const indexedRuns = await select("SELECT run_id AS id, status FROM runs");
checkCopy(
  "DuckDB",
  indexed.map(({ id }) => id),
  statusesOf(indexedRuns),
);

const errors = linesIn(join(root, "errors"));
const onError = ({ message }) => errors.push(message);
for (const sink of sinksIn(root, "last"))
  check(`a later process sends the backlog of ${sink.id.split(":")[0]}`, await sendBacklog(dir, sink, { onError }));
const files = readdirSync(join(root, "traces"));
const traces = files
  .filter((name) => name.endsWith(".json"))
  .map((name) => JSON.parse(readFileSync(join(root, "traces", name), "utf8")));
checkCopy(
  "JSON sink",
  callIdsOf(traces.flatMap(({ steps }) => steps.map(({ runtape }) => runtape))),
  new Map(traces.map(({ trace_id, outcome }) => [trace_id, outcome])),
);
figure("JSON sink: hidden temporary files left", files.length - traces.length);

const batches = linesUnder("batches").map((line) => JSON.parse(line));
const logged = batches.flatMap(({ calls }) => calls);
none("log sink: finished calls lost", missingFrom(logged, finished));
none(
  "log sink: runs whose end was not announced",
  missingFrom(
    batches.flatMap(({ ends }) => ends),
    runs.map(({ id }) => id),
  ),
);
// A resent batch begins where an earlier one did, so each call must come from one place only.
const places = new Set(batches.flatMap(({ from, calls }) => calls.map((id) => `${id} ${from}`)));
none("log sink: calls doubled other than by a resent batch", repeatsIn([...places].map((each) => each.split(" ")[0])));
figure("log sink: batches", batches.length);
figure("log sink: batches resent after a kill", repeatsIn(batches.map(({ from }) => from)).length);
figure("log sink: calls in them that came twice", repeatsIn(logged).length);
none("errors reported", errors);
