import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { listSegments, partsOf, pruneStore, readBlob, readSegmentState } from "@runtape/core/store";
import { query } from "@runtape/duckdb";
import { allRuns, missingFrom, repeatsIn } from "../lib/agent.mjs";
import { markOf } from "../lib/marked-chat.mjs";
import { check, figure, isShort, none } from "../lib/report.mjs";
import { launch, linesIn, tempDir } from "../lib/system.mjs";

const KILLS = isShort ? 12 : 100;
const KEEPERS = 3;
const STEPS = ["compressing", "pruning"];

const root = tempDir();
const dir = join(root, "store");
mkdirSync(dir);
const logged = (file) => linesIn(join(root, file));
const indexedIds = async () =>
  (await query(dir, "SELECT run_id FROM runs", { onWarning() {} })).rows.map((row) => row.run_id);

const steps = [];
let started = 0;
async function killKeepers() {
  while (started++ < KILLS) {
    const { child, spoke, ended } = launch("keeper", [root, STEPS[started % 2]]);
    await sleep(Math.random() * Number(await spoke) * 0.7);
    child.kill("SIGKILL");
    steps.push((await ended) === "SIGKILL" ? logged(`step-${child.pid}`).at(-1) : "died");
  }
}

const seen = { reads: 0, missed: [], doubled: [] };
async function keepReading() {
  while (steps.length < KILLS) {
    const before = logged("finished");
    const ids = seen.reads++ % 2 === 0 ? (await allRuns(dir)).map(({ id }) => id) : await indexedIds();
    seen.missed.push(...missingFrom([...ids, ...logged("doomed")], before));
    seen.doubled.push(...repeatsIn(ids));
    await sleep(100);
  }
}
await Promise.all([keepReading(), ...Array.from({ length: KEEPERS }, killKeepers)]);

const countOf = (step) => steps.filter((each) => each === step).length;
figure("kills while recording, compressing and pruning", ["recording", ...STEPS].map(countOf).join(", "));
check("some kills came while compressing or pruning", countOf("compressing") + countOf("pruning") > 0);
check("no process died by itself", countOf("died") === 0);
none("errors reported", logged("errors"));
figure("reads meanwhile", seen.reads);
none("runs that a read missed", seen.missed);
none("runs that a read doubled", seen.doubled);

const doomed = logged("doomed");
await indexedIds();
await pruneStore(dir, { runIds: doomed });
const texts = storedTexts();
const warnings = [];
const runs = await allRuns(dir, (warning) => void warnings.push(warning));
const kept = missingFrom(doomed, logged("finished"));
figure("runs kept, and pruned", `${kept.length}, ${doomed.length}`);
none(
  "damaged packs",
  warnings.filter((warning) => warning.includes("compressed")),
);
none(
  "kept runs that are not whole",
  missingFrom(
    runs.filter(isWhole).map(({ id }) => id),
    kept,
  ),
);
none("kept runs that SQL lacks", missingFrom(await indexedIds(), kept));
none(
  "files that still hold the text or id of a pruned run",
  texts.flatMap(([path, text]) => (doomed.some((id) => text.includes(markOf(id)) || text.includes(id)) ? path : [])),
);

function isWhole({ id, spans, scores }) {
  const [instructions, question] = spans[0]?.input.messages ?? [];
  const file = question && readBlob(dir, question.parts[1].sha256);
  const texts = [question?.parts[0].content, file && Buffer.from(file).toString(), scores[0]?.comment];
  return instructions?.role === "system" && texts.every((each) => each === markOf(id));
}

/** Every file of the store as it is, and the journal's lines out of their packs. */
function storedTexts() {
  const paths = readdirSync(dir, { recursive: true }).map((name) => join(dir, name));
  const files = paths.filter((path) => statSync(path).isFile()).map((path) => [path, readFileSync(path)]);
  for (const segment of listSegments(dir)) {
    for (const part of partsOf(segment, readSegmentState(segment), () => {}))
      files.push([segment.path, Buffer.concat([...part.chunks()])]);
  }
  return files.map(([path, bytes]) => [path, bytes.toString("latin1")]);
}
