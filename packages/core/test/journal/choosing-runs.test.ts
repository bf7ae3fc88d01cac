import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRun } from "../../src/index.ts";
import { listRuns, listSegments, readRunAmongNewest, type RunFilter, selectionOf } from "../../src/store.ts";
import { allRuns, setUp, user } from "../harness.ts";

const FIRST_START = Date.UTC(2026, 2, 1);
const withoutSpans = ({ spans: _spans, ...summary }) => summary;

/** 60 runs in one segment of many pieces. They overlap in threes, and later ones repeat the text of earlier ones. */
async function store() {
  let now = FIRST_START;
  const { recorder, dir, call } = setUp({ clock: () => now });
  async function job(n: number): Promise<void> {
    now += 1000;
    const options = { userId: `user-${n % 2}`, metadata: { plan: n % 10 === 0 ? "pro" : "free" } };
    await recorder.run(`job ${n}`, options, async (run) => {
      call([user(`Question ${n % 40}. `.repeat(400))]);
      await Promise.resolve();
      call([user(`Another ${n}. `.repeat(400))]);
      if (n % 9 === 0) run.setMetadata({ plan: "trial" });
      if (n % 7 === 0) throw new Error(`Broken ${n}`);
    });
  }
  for (let n = 0; n < 60; n += 3) await Promise.allSettled([job(n), job(n + 1), job(n + 2)]);
  await recorder.close();
  return { dir, runs: await allRuns(dir) };
}

test.each([1, 5, 20, 59, 61])("the newest %i runs of a long segment are those of a whole reading", async (limit) => {
  const { dir, runs } = await store();
  expect(await listRuns(dir, { limit })).toEqual(runs.map(withoutSpans).reverse().slice(0, limit));
});

test.each<[RunFilter, (n: number) => boolean]>([
  [{ status: "failed" }, (n) => n % 7 === 0],
  [{ status: "crashed" }, () => false],
  [{ metadata: { plan: "pro" } }, (n) => n % 10 === 0 && n % 9 !== 0],
  [{ userId: "user-1", minTurns: 2 }, (n) => n % 2 === 1],
  [{ summaryText: "broken 4" }, (n) => n === 42 || n === 49],
  [{ since: FIRST_START + 42_000, until: FIRST_START + 45_000 }, (n) => n >= 41 && n < 44],
])("the filter %j finds whole runs in a long segment", async (filter, isWanted) => {
  const { dir, runs } = await store();
  const wanted = runs.filter((_, n) => isWanted(n));
  expect(await allRuns(dir, selectionOf(dir, filter))).toEqual(wanted);
  expect(await listRuns(dir, selectionOf(dir, filter))).toEqual(wanted.map(withoutSpans).reverse());
});

test("a recent run whose first line was lost is still listed, and can be read", async () => {
  const { dir, runs } = await store();
  const [{ path }] = listSegments(dir);
  writeFileSync(path, readFileSync(path, "utf8").replace(`"id":"${runs[58].id}"`, "torn"));
  const warnings: string[] = [];
  const listed = await listRuns(dir, { limit: 4, onWarning: (message) => warnings.push(message) });
  const lost = listed.find(({ name }) => name === "(name lost)");
  expect((await readRun(dir, lost?.id, { onWarning: () => {} })).spans).toHaveLength(2);
  expect(warnings).toEqual([expect.stringContaining("1 torn")]);
});

test.each([
  ["too short for the seal's list", () => "abc"],
  ["the start of another run's", (runs) => runs[0].id.slice(0, 8)],
])("the last run is read when damage has made its id %s", async (_, idAmong) => {
  const { dir, runs } = await store();
  const [{ path }] = listSegments(dir);
  const id = idAmong(runs);
  writeFileSync(path, readFileSync(path, "utf8").replace(`"id":"${runs.at(-1).id}"`, `"id":"${id}"`));
  expect(await readRun(dir, "last")).toMatchObject({ id, startedAt: runs.at(-1).startedAt });
  expect(readRunAmongNewest(dir, "last").run).toEqual(await readRun(dir, "last"));
});

test("the newest runs around the last one are those of a listing, and a few of them take no second reading", async () => {
  const { dir, runs } = await store();
  const { run, newest } = readRunAmongNewest(dir, "last");
  const listed = await listRuns(dir);
  expect(run).toEqual(runs.at(-1));
  expect(await newest(200)).toEqual(listed);
  rmSync(listSegments(dir)[0].path);
  expect(await newest(20)).toEqual(listed.slice(0, 20));
  expect(await newest(3)).toEqual(listed.slice(0, 3));
});

test("a line that is made of two runs' lines is damage, and makes no run", async () => {
  const { dir, runs } = await store();
  const [{ path }] = listSegments(dir);
  const text = readFileSync(path, "utf8");
  writeFileSync(path, text.replace(/^(\{"t":"start","r":\d+,)/m, '$1"r":9999,'));
  const warnings: string[] = [];
  expect(await listRuns(dir, { onWarning: (message) => warnings.push(message) })).toHaveLength(runs.length);
  expect(warnings).toEqual([expect.stringContaining("1 torn")]);
});
