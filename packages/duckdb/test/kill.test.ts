import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { countOf, header, LIVE, rowsOf, simpleRun, startScript, stockRows, textOf, writeSegment } from "./support.ts";

const KILLS = Number(process.env.KILL_ROUNDS ?? 3);
const COUNTS = `SELECT count(*)::INTEGER AS runs, count(DISTINCT run_id)::INTEGER AS ids,
  count_if(status = 'completed' AND cost_usd = 0.01)::INTEGER AS whole,
  (SELECT count(*)::INTEGER FROM spans WHERE status = 'ok') AS spans, (SELECT count(*)::INTEGER FROM spans) AS all_spans,
  (SELECT count(*)::INTEGER FROM messages) AS messages FROM runs`;
const countsOf = (runs) => [{ runs, ids: runs, whole: runs, spans: 2 * runs, all_spans: 2 * runs, messages: runs }];

const runsFrom = (first, count) => Array.from({ length: count }, (_, index) => simpleRun(first + index)).flat();

/** Kills the script at a random point after it first prints. It never runs out of work before that. */
async function killMidway(source) {
  const { spoke, kill } = startScript(source);
  await spoke;
  await sleep(Math.random() * 700);
  expect((await kill()).code).toBeNull();
}

test(
  "killing the index's ingester at random points loses and doubles nothing",
  { timeout: KILLS * 60_000 },
  async () => {
    const dir = tempDir();
    // The script lets the journal grow by uneven steps, which split runs and lines, and catches up after each.
    const source = join(dir, "journal", "whole.txt");
    const RUNS = 600 * KILLS;
    const path = writeSegment(dir, "a", [header("a", LIVE)]);
    const text = textOf([header("a", LIVE), ...runsFrom(1, RUNS)]);
    writeFileSync(source, text);
    for (let round = 0; round < KILLS; round++) {
      await killMidway(`
      import fs from "node:fs";
      const whole = fs.readFileSync(${JSON.stringify(source)});
      await runtape.query("none", "SELECT 1");
      console.log("started");
      for (;;) {
        const { size } = fs.statSync(${JSON.stringify(path)});
        fs.appendFileSync(${JSON.stringify(path)}, whole.subarray(size, size + Math.floor(Math.random() * 100_000)));
        await runtape.catchUp(${JSON.stringify(dir)}, { onWarning: () => process.exit(1) });
      }`);
    }
    writeSegment(dir, "a", text);
    // A rebuild would hide a fault, and would come with a warning.
    expect(await rowsOf(dir, COUNTS, { onWarning: expect.unreachable })).toEqual(countsOf(RUNS));
  },
);

test("nor does killing an app whose sink is writing", { timeout: KILLS * 60_000 }, async () => {
  const dir = tempDir();
  const path = join(dir, "agent.duckdb");
  const setUp = `const recorder = core.createRecorder({ dir: ${JSON.stringify(dir)}, sinks: [runtape.duckdbSink({ path: ${JSON.stringify(path)} })] });`;
  for (let round = 0; round < KILLS; round++) {
    await killMidway(`${setUp}
      const work = recorder.tool("work", (n) => n);
      for (let n = 0; ; n++) {
        for (let run = 0; run < 20; run++) await recorder.run("job", () => work(run));
        if (n === 0) console.log("started");
        await recorder.flush();
      }`);
  }
  expect(
    await startScript(`${setUp} await recorder.run("last", () => {}); await recorder.flush(); await recorder.close();`)
      .ended,
  ).toMatchObject({ code: 0 });
  const sql = "SELECT run_id, status FROM runs UNION ALL SELECT span_id, status FROM spans ORDER BY ALL";
  expect(await stockRows(path, sql)).toEqual(await rowsOf(dir, sql));
  expect(await countOf(dir, "runs")).toBeGreaterThan(20 * KILLS);
});
