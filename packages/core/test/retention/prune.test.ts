import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test, vi } from "vitest";
import { readRun } from "../../src/index.ts";
import { writeBlob } from "../../src/journal/blobs.ts";
import { deleteBlob, listBlobs } from "../../src/retention/blobs.ts";
import {
  followRuns,
  Importer,
  listSegments,
  pruneStore,
  readSegmentState,
  requestStop,
  sendBacklog,
} from "../../src/store.ts";
import { allRuns, journalBytes, journalText, launch, setUp, user } from "../harness.ts";

const DAY = 86_400_000;
const picture = (fill) => ({ role: "user", parts: [{ type: "blob", data: new Uint8Array(5000).fill(fill) }] });
const names = async (dir) => (await allRuns(dir, { onWarning: () => {} })).map(({ name }) => name).sort();
const quiet = { onWarning: () => {} };

/** One closed segment, with a run for each age in days. */
async function record(dir, ages, messagesOf = (age) => [user(`text of ${age}.`)], options = {}) {
  let now = 0;
  const { recorder, call } = setUp({ dir, clock: () => now, ...options });
  for (const age of ages) {
    now = Date.now() - age * DAY;
    await recorder.run(`r${age}`, () => call(messagesOf(age)));
  }
  await recorder.close({ timeoutMs: 0 });
  return dir;
}

test.each([
  [{ maxAgeDays: 4.5 }, ["r1", "r2", "r3", "r4"]],
  [{ maxRuns: 3 }, ["r1", "r2", "r3"]],
  [{ maxAgeDays: 1.5, maxRuns: 4 }, ["r1"]],
  [{ maxRuns: 0 }, []],
  [{}, ["r1", "r2", "r3", "r4", "r5", "r6"]],
])("%o leaves the newest runs of segments that overlap in time", async (limits, left) => {
  const dir = await record(await record(tempDir(), [5, 1, 3]), [6, 4, 2]);
  const [before, text] = [await allRuns(dir), journalText(dir)];
  const dry = await pruneStore(dir, { ...limits, dryRun: true });
  expect(journalText(dir)).toBe(text);
  const result = await pruneStore(dir, limits);
  expect(await names(dir)).toEqual(left);
  expect(await allRuns(dir)).toEqual(before.filter(({ name }) => left.includes(name)));
  expect(dry.deleted).toEqual(result.deleted);
  expect(result).toMatchObject({ remainingRuns: left.length, remainingBytes: journalBytes(dir) });
  for (const { name } of result.deleted) expect(journalText(dir)).not.toContain(`text of ${name.slice(1)}.`);
  for (const run of await allRuns(dir)) expect(await readRun(dir, run.id.slice(0, 6))).toEqual(run);
});

test("a size counts blobs, and a blob goes with the last run that has it", async () => {
  const dir = await record(tempDir(), [4, 3, 2, 1], (age) => [picture(age === 4 ? 201 : 200 + age)]);
  const result = await pruneStore(dir, { maxBytes: 13_000 });
  expect(result).toMatchObject({ deleted: [{ name: "r4" }, { name: "r3" }], deletedBlobs: 1 });
  expect(result.remainingBytes).toBeLessThanOrEqual(13_000);
  const used = (await allRuns(dir)).map((run) => run.spans[0].input.messages[0].parts[0].sha256);
  expect((await listBlobs(dir)).map(({ sha256 }) => sha256)).toEqual(used.sort());
});

test("a blob that a writer may be about to refer to stays", async () => {
  const { dir, recorder } = setUp();
  recorder.record("chat", {});
  const sha256 = "a".repeat(64);
  writeBlob(dir, sha256, Uint8Array.of(1));
  expect((await pruneStore(dir, {})).deletedBlobs).toBe(0);

  utimesSync(join(dir, "blobs", sha256), 1, 1);
  const [listed] = await listBlobs(dir);
  writeBlob(dir, sha256, Uint8Array.of(1));
  expect(await deleteBlob(dir, listed)).toBe(false);
  expect(await listBlobs(dir)).toHaveLength(1);
});

test("keeps what a live process has, and says why", async () => {
  const dir = await record(tempDir(), [1]);
  const { recorder } = setUp({ dir });
  await recorder.run("ended", () => {});
  await recorder.run("going", async ({ id }) => {
    requestStop(dir, "b".repeat(32));
    const { deleted, kept } = await pruneStore(dir, { maxRuns: 0 });
    expect(deleted).toMatchObject([{ name: "r1" }]);
    expect(kept).toMatchObject([{ reason: "open" }, { id, reason: "running" }]);
  });
  expect(readdirSync(join(dir, "stop"))).toEqual([".gitignore"]);
  expect(await names(dir)).toEqual(["ended", "going"]);
});

test("keeps a sink's backlog until it is sent or given up", async () => {
  const down = (id) => ({ sinks: [{ id, write: () => Promise.reject(new Error("down")) }] });
  const dir = await record(tempDir(), [4, 3], undefined, down("otlp:a"));
  await record(dir, [2], undefined, down("json:b"));
  const { kept, backlogs } = await pruneStore(dir, { maxRuns: 0 });
  expect(kept.map(({ reason }) => reason)).toEqual(["unsent", "unsent", "unsent"]);
  expect(backlogs.map(({ sink }) => sink.slice(0, 5))).toEqual(["json-", "otlp-"]);
  await expect(pruneStore(dir, { dropBacklog: ["x"] })).rejects.toThrow(backlogs[0].sink);

  await record(dir, [5, 1], undefined, { retention: { maxRuns: 2 } });
  await vi.waitFor(async () => expect(await names(dir)).toEqual(["r1", "r2", "r3", "r4"]), 10_000);

  await pruneStore(dir, { maxRuns: 0, dropBacklog: ["json"] });
  expect(await names(dir)).toEqual(["r3", "r4"]);
  await sendBacklog(dir, { id: "otlp:a", write: () => {} });
  expect(await pruneStore(dir, { maxRuns: 0 })).toMatchObject({ remainingRuns: 0, backlogs: [] });

  setUp({ dir, ...down("otlp:a") }).recorder.record("chat", {});
  await expect(pruneStore(dir, { dropBacklog: ["all"] })).rejects.toThrow("still uses");
});

test("the budget's spend outlives its runs", async () => {
  const budget = { maxCostUsd: 0.003, per: "day" };
  const dir = await record(tempDir(), [0], undefined, { budget });
  await pruneStore(dir, { maxRuns: 0 });
  expect(() => setUp({ dir, budget }).call([user("more")])).toThrow("budget");
});

test.each(["whole", "damaged"])(
  "a crashed run stays crashed in a replaced segment with a %s header",
  async (header) => {
    const dir = tempDir();
    const program = `const recorder = createRecorder({ dir }); await recorder.run("old", () => {});
    await recorder.run("dies", () => { start(recorder, "x"); process.kill(process.pid, "SIGKILL"); });`;
    await launch(dir, program).ended;
    const [segment] = listSegments(dir);
    if (header === "damaged") writeFileSync(segment.path, journalText(dir).slice(3));
    appendFileSync(segment.path, '{"t":"end","r":2,"s":1,"torn');
    const crashed = await readRun(dir, "last", quiet);
    await pruneStore(dir, { maxRuns: 1 });

    expect(crashed.status).toBe("crashed");
    expect(await allRuns(dir, quiet)).toEqual([crashed]);
    expect(journalText(dir)).toContain('"torn\n');
    const state = readSegmentState(listSegments(dir)[0]);
    expect(state.seal).toMatchObject({ runs: crashed.id.slice(0, 8), latest: Date.parse(crashed.startedAt) });
  },
);

test("damaged lines go with their run, and so do those that may be its", async () => {
  const dir = await record(tempDir(), [2, 1]);
  const [{ path }] = listSegments(dir);
  const text = journalText(dir).replace('text of 2."', "text of 2.").replace('\n{"t":"run","r":2', '{"t":"run","r":2');
  writeFileSync(path, text.replace('{"t":"seal"', 'nobody knows\n{"t":"seal"'));
  const kept = await readRun(dir, "last", quiet);
  expect(kept.name).toBe("r1");
  await pruneStore(dir, { maxRuns: 1 });
  expect(await allRuns(dir, quiet)).toEqual([kept]);
  expect(journalText(dir)).not.toMatch(/text of 2|"r":1|nobody knows/);
});

test("clears away old temporary files, and none of the user's", async () => {
  const dir = await record(tempDir(), [1]);
  mkdirSync(join(dir, "index"));
  const [old, fresh] = ["a", "b"].map((digit) => `journal/.${digit.repeat(32)}.tmp`);
  const files = [old, fresh, "index/index.duckdb", "index/mine.ts", "journal/diary.jsonl"];
  for (const file of files) writeFileSync(join(dir, file), "text\n");
  utimesSync(join(dir, old), 1, 1);
  await pruneStore(dir, { maxRuns: 0 });
  expect(files.filter((file) => existsSync(join(dir, file)))).toEqual([fresh, "index/mine.ts", "journal/diary.jsonl"]);
});

test("a prune removes the copies of scores and files that a killed process left, however new", async () => {
  const dir = await record(tempDir(), [1]);
  const files = ["scores/.replacement.tmp", `blobs/.${"a".repeat(32)}.tmp`].map((name) => join(dir, name));
  const justNow = new Date(Date.now() - 50);
  for (const file of files) {
    mkdirSync(join(file, ".."), { recursive: true });
    writeFileSync(file, "text\n");
    utimesSync(file, justNow, justNow);
  }
  await pruneStore(dir, { maxRuns: 0 });
  expect(files.filter((file) => existsSync(file))).toEqual([]);
});

test("the empty segment of a writer that was killed as it began keeps no unused file", async () => {
  const dir = await record(tempDir(), [1]);
  const blob = join(dir, "blobs", "a".repeat(64));
  mkdirSync(join(dir, "blobs"), { recursive: true });
  writeFileSync(blob, "text\n");
  writeFileSync(join(dir, "journal", "29990101T000000000Z-0000-aaaaaaaa.jsonl"), "");
  await pruneStore(dir, { maxRuns: 0 });
  expect(existsSync(blob)).toBe(false);
});

test("prunes at once delete each run once", async () => {
  const dir = await record(await record(tempDir(), [6, 4, 2]), [5, 3, 1]);
  const results = await Promise.all([4, 2, 3].map((maxRuns) => pruneStore(dir, { maxRuns })));
  expect(results.flatMap(({ deleted }) => deleted.map(({ name }) => name)).sort()).toEqual(["r3", "r4", "r5", "r6"]);
  expect(await names(dir)).toEqual(["r1", "r2"]);
});

test("a follower gets each end once though the segment is replaced under it", async () => {
  const { dir, recorder, call } = setUp({ retention: { maxRuns: 2 } });
  const updates = followRuns(dir, { onWarning: (message) => expect.fail(message) });
  const ended = [];
  const untilEndOf = async (name) => {
    while (!ended.includes(name)) {
      const { value } = await updates.next();
      if (value.ended) ended.push(value.run.name);
    }
  };
  for (const name of ["a", "b"]) await recorder.run(name, () => call([user(name.repeat(2000))]));
  await untilEndOf("b");
  await recorder.run("c", () => call([user("c")]));
  await recorder.close();
  await untilEndOf("c");
  expect(ended).toEqual(["a", "b", "c"]);
});

test("refuses a wrong limit, and makes no store", async () => {
  const dir = join(tempDir(), "none");
  await expect(pruneStore(dir, { maxRuns: -1 })).rejects.toThrow("maxRuns");
  await pruneStore(dir, { maxRuns: 1 });
  await setUp({ dir, retention: { maxRuns: 1 } }).recorder.close();
  expect(existsSync(dir)).toBe(false);
});

test("retention prunes at start-up, after a rotation and at close", async () => {
  const dir = await record(tempDir(), [3, 2, 1]);
  const { recorder, errors } = setUp({ dir, retention: { maxRuns: 1 } });
  await vi.waitFor(async () => expect(await names(dir)).toEqual(["r1"]), 10_000);
  for (const name of "abcdef") {
    await recorder.run(name, () => recorder.record("chat", { input: `${name}ord `.repeat(190_000) }));
  }
  await vi.waitFor(async () => expect(await names(dir)).toEqual(["f"]), 10_000);
  recorder.record("chat", {});
  await recorder.close();
  expect(await names(dir)).toEqual(["default"]);
  expect(errors).toEqual([]);
});

test("retention applies when a script ends without close", async () => {
  const dir = tempDir();
  const program = `const recorder = createRecorder({ dir, retention: { maxRuns: 2 } });
    for (const name of "abcd") await recorder.run(name, () => {});`;
  expect((await launch(dir, program).ended).code).toBe(0);
  expect(await names(dir)).toEqual(["c", "d"]);
});

test("a prune that fails is reported, and deletes nothing", async () => {
  const dir = await record(tempDir(), [1]);
  const [{ path }] = listSegments(dir);
  writeFileSync(path, readFileSync(path, "utf8").replace('"format":2', '"format":99'));
  const { recorder, errors } = setUp({ dir, retention: { maxRuns: 0 } });
  await recorder.close();
  expect(errors).toEqual([expect.stringMatching(/Cannot prune.*Upgrade/)]);
  expect(existsSync(path)).toBe(true);
});

async function recordFor(dir, name, userId) {
  const { recorder, call } = setUp({ dir });
  await recorder.run(name, { userId }, () => call([user("Hi")]));
  await recorder.close();
  return dir;
}

test("names the runs that may be a user's under a salt that the store has lost", async () => {
  const dir = await recordFor(tempDir(), "before", "ann@example.com");
  await recordFor(dir, "plain", "bob");
  rmSync(join(dir, "keys"), { recursive: true });
  const forget = () => pruneStore(dir, { userId: "ann@example.com" });
  expect(await forget()).toMatchObject({ deleted: [], unmatched: [{ name: "before" }] });
  await recordFor(dir, "after", "ann@example.com");
  await recordFor(dir, "other", "cy@example.com");
  expect(await forget()).toMatchObject({ deleted: [{ name: "after" }], unmatched: [{ name: "before" }] });
  expect((await pruneStore(dir, { userId: "bob" })).unmatched).toEqual([]);
});

test("a recorder that outlives its store gives the new one its salt", async () => {
  const { dir, recorder, call } = setUp();
  const record = (name) => recorder.run(name, { userId: "ann@example.com" }, () => call([user("Hi")]));
  await record("lost");
  rmSync(dir, { recursive: true });
  await new Promise((resolve) => setTimeout(resolve, 50));
  await record("same process");
  await recorder.close();
  await recordFor(dir, "next process", "ann@example.com");
  expect(await pruneStore(dir, { userId: "ann@example.com" })).toMatchObject({ remainingRuns: 0, unmatched: [] });
});

test("another user's run that came back from an export is in no doubt", async () => {
  const dir = await recordFor(tempDir(), "other", "cy@example.com");
  const runs = await allRuns(dir);
  await pruneStore(dir, { maxRuns: 0 });
  await new Importer(dir).add(runs);
  expect(await pruneStore(dir, { userId: "ann@example.com" })).toMatchObject({ remainingRuns: 1, unmatched: [] });
});
