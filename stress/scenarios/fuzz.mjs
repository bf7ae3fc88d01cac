import { spawnSync } from "node:child_process";
import { randomBytes, randomInt } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diffRuns, explainRun, outlineRun } from "@runtape/analysis";
import { readRun, RunNotFoundError } from "@runtape/core";
import { listRuns, NewerFormatError, toTraceFile } from "@runtape/core/store";
import { allRuns } from "../lib/agent.mjs";
import { damage, randomBelow } from "../lib/damage.mjs";
import { check, figure, isShort, none } from "../lib/report.mjs";
import { sampleJournal } from "../lib/sample-journal.mjs";
import { tempDir } from "../lib/system.mjs";

const [ROUNDS, FOR_COMMANDS, SHOWN] = isShort ? [1000, 50, 2] : [50_000, 2000, 30];
const SEED = Number(process.env.FUZZ_SEED ?? (isShort ? 1 : randomInt(2 ** 31)));
const ROOT = join(import.meta.dirname, "../..");

const below = randomBelow(SEED);
const sample = await sampleJournal();
const [single, many] = [tempDir(), tempDir()];
for (const dir of [single, many]) mkdirSync(join(dir, "journal"));
const put = (dir, name, bytes) => writeFileSync(join(dir, "journal", `${name}.jsonl`), bytes);
const onWarning = () => {};
put(single, "segment", sample);
const intact = await allRuns(single);
figure("seed", String(SEED));
figure(`damaged copies of a segment of ${sample.length} bytes`, ROUNDS);

async function readEveryWay() {
  const runs = await allRuns(single, onWarning);
  const listed = await listRuns(single, { onWarning });
  if (listed.length !== runs.length) throw new Error(`${listed.length} runs are listed, and ${runs.length} read.`);
  await readRun(single, "last", { onWarning }).catch((error) => {
    if (!(error instanceof RunNotFoundError && runs.length === 0)) throw error;
  });
  for (const run of runs) {
    JSON.stringify([toTraceFile(run), explainRun(run), diffRuns(intact[0], run)]);
    outlineRun(run);
  }
}

const failures = new Map();
for (let round = 0; round < ROUNDS; round++) {
  const bytes = damage(sample, below);
  put(single, "segment", bytes);
  try {
    await readEveryWay();
    if (round < FOR_COMMANDS) put(many, `segment-${round}`, withNewIds(bytes));
  } catch (error) {
    if (!(error instanceof NewerFormatError)) failures.set(error.stack.split("\n", 2).join(), round);
  }
}
none("ways in which reading, explain or diff threw", [...failures]);

function withNewIds(bytes) {
  const renew = (text, { id }) => text.replaceAll(id, randomBytes(16).toString("hex"));
  return Buffer.from(intact.reduce(renew, bytes.toString("latin1")), "latin1");
}

function node(script, args, env) {
  const options = { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 30, env: { ...process.env, ...env } };
  return spawnSync(process.execPath, [join(ROOT, script), ...args], options);
}

const failedCommands = [];
function runtape(...args) {
  const { status, stdout, stderr } = node("packages/cli/dist/bin.mjs", ["--dir", many, ...args]);
  // Damage can give text the look of a secret.
  const isFind = args[0] === "scan" && /Found \d+ secret/.test(stderr);
  if (status !== 0 && !isFind) failedCommands.push(`${args.join(" ")}: ${String(stderr).slice(-200)}`);
  else if (stdout.includes("\x1b")) failedCommands.push(`${args.join(" ")}: printed a control character`);
  return status === 0 ? stdout : "[]";
}

const runs = await allRuns(many, onWarning);
figure("runs in a store of damaged segments", runs.length);
runtape("runs", "--limit", String(runs.length));
runtape("scan");
const [indexed] = JSON.parse(runtape("sql", "--json", "SELECT count(*) AS runs FROM runs"));
// The two salvage lines that are out of order in different ways.
check(`SQL has ${indexed?.runs} runs, within 1% of the reader`, Math.abs(indexed?.runs / runs.length - 1) < 0.01);
for (const table of isShort ? ["messages"] : ["runs", "spans", "llm_calls", "tool_calls", "messages"]) {
  runtape("sql", "--json", `FROM ${table}`);
}
for (const format of isShort ? ["json"] : ["json", "otlp", "duckdb", "parquet"]) {
  runtape("export", "--format", format, "--out", join(tempDir(), "out"));
}
const named = runs.filter(({ id }) => /^[\da-f]{32}$/.test(id));
for (let n = 0; n < SHOWN; n++) runtape(n % 2 ? "explain" : "show", named[below(named.length)].id);
none("commands that failed on it", failedCommands);

if (!isShort) {
  const tests = ["core/test/privacy/redactor", "core/test/import/fuzz", "otlp/test/import"];
  const env = { FUZZ_RUNS: "10000", RUNTAPE_FUZZ: "10000", FUZZ_SEED: String(SEED), RUNTAPE_FUZZ_SEED: String(SEED) };
  const { status, stdout, stderr } = node("node_modules/vitest/vitest.mjs", ["run", ...tests], env);
  check("the fuzz tests of the redactor and both importers, at 10,000 rounds", status === 0, stderr || stdout);
}
