import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { readRun, readRuns } from "../../src/index.ts";
import { followRuns, listRuns, listSegments, packStore, pruneStore, sendBacklog } from "../../src/store.ts";
import { allRuns, journalBytes, journalText, launch, setUp, user } from "../harness.ts";

const strict = { onWarning: (message) => expect.fail(message) };
const filesOf = (dir) => listSegments(dir).map(({ path }) => path.replace(/.*\.jsonl/, "") || "plain");
const withoutSpans = ({ spans: _spans, ...summary }) => summary;

/** Each job is a recorder of its own, as under cron. */
async function jobs(dir, count, { length = 20, ...options } = {}) {
  for (let n = 0; n < count; n++) {
    const { recorder, call } = setUp({ dir, ...options });
    await recorder.run(`job ${n}`, (run) => call([user(`${run.id} `.padEnd(length, "word "))]));
    await recorder.close({ timeoutMs: options.sinks ? 0 : 10_000 });
  }
  return dir;
}

test("a closed segment is compressed, and reads as it did", async () => {
  const { recorder, dir, call } = setUp();
  for (let n = 0; n < 6; n++) await recorder.run(`r${n}`, () => call([user(`${n} `.padEnd(900_000, "word "))]));
  const [runs, text] = [await allRuns(dir), journalText(dir)];
  await recorder.close();
  expect(filesOf(dir)).toEqual([".pack", ".pack"]);
  expect(journalBytes(dir)).toBeLessThan(text.length / 100);
  expect(JSON.stringify(await allRuns(dir, strict)) === JSON.stringify(runs)).toBe(true);
  expect(JSON.stringify(await listRuns(dir, strict)) === JSON.stringify(runs.map(withoutSpans).reverse())).toBe(true);
  expect((await readRun(dir, runs[2].id.slice(0, 7))).name).toBe("r2");
});

test("a script that ends without close leaves its segment compressed", async () => {
  const dir = tempDir();
  expect((await launch(dir, `start(createRecorder({ dir }), "word ".repeat(200_000)).end();`).ended).code).toBe(0);
  expect([filesOf(dir), (await allRuns(dir)).map(({ status }) => status)]).toEqual([[".pack"], ["completed"]]);
});

test("a small store is left as it is, and one with a pack takes small ones too", async () => {
  const dir = await jobs(tempDir(), 2, { length: 400_000 });
  expect(filesOf(dir)).toEqual(["plain", "plain"]);
  expect(filesOf(await jobs(dir, 1, { length: 400_000 }))).toEqual([".pack"]);
  expect(filesOf(await jobs(dir, 1, { length: 100_000 }))).toEqual([".pack", ".pack"]);
});

test("the small segments of many jobs become few files, and a crashed one stays crashed", async () => {
  const dir = tempDir();
  await launch(dir, `start(createRecorder({ dir }), "q"); process.kill(process.pid, "SIGKILL");`).ended;
  await jobs(dir, 140);
  expect(listSegments(dir).length).toBeLessThan(20);
  const runs = await allRuns(dir, strict);
  expect(runs.map(({ status }) => status)).toEqual(["crashed", ...Array(140).fill("completed")]);
  await pruneStore(dir, { runIds: [runs[5].id] });
  expect(await allRuns(dir, strict)).toEqual(runs.toSpliced(5, 1));
  expect(journalText(dir)).not.toContain(runs[5].id.slice(0, 8));
});

test("a segment waits for its sinks before it is compressed", async () => {
  const sink = { id: "test:a", write: () => Promise.reject(new Error("down")) };
  const dir = await jobs(tempDir(), 1, { length: 1_000_000, sinks: [sink] });
  await packStore(dir, 9);
  expect(filesOf(dir)).toEqual(["plain"]);
  await sendBacklog(dir, { ...sink, write() {} });
  await packStore(dir, 9);
  expect(filesOf(dir)).toEqual([".pack"]);
});

/** Three plain segments that are worth a pack. */
async function unpacked() {
  const dir = tempDir();
  mkdirSync(join(dir, "journal"));
  for (let n = 0; n < 3; n++) {
    cpSync(join(await jobs(tempDir(), 1, { length: 340_000 }), "journal"), join(dir, "journal"), { recursive: true });
  }
  return dir;
}

test.each([1, 2, 3])("a packing that was killed with %i segments left to delete doubles no run", async (left) => {
  const dir = await unpacked();
  const [runs, files] = [await allRuns(dir), listSegments(dir).map(({ path }) => [path, readFileSync(path)])];
  await packStore(dir, 1);
  for (const [path, bytes] of files.slice(0, left)) writeFileSync(path, bytes);
  expect(await allRuns(dir, strict)).toEqual(runs);
  await pruneStore(dir, { maxRuns: 0 });
  expect(readdirSync(join(dir, "journal")).sort()).toEqual([".gitignore", "format.jsonl"]);
});

test("a reader and a follower get each run once though its segment is packed under them", async () => {
  const dir = await unpacked();
  const runs = await allRuns(dir);
  const [reader, follower] = [readRuns(dir, strict), followRuns(dir, strict)];
  const { value: first } = await reader.next();
  await jobs(dir, 1);
  expect(filesOf(dir)).toEqual([".pack"]);
  expect([first, ...(await Array.fromAsync(reader))].slice(0, -1)).toEqual(runs);
  expect((await follower.next()).value).toMatchObject({ run: await readRun(dir, "last") });
  await follower.return(undefined);
});

test("damage to a pack is named, and costs no other file", async () => {
  const dir = await jobs(tempDir(), 2, { length: 1_000_000 });
  const [{ path }] = listSegments(dir);
  const bytes = readFileSync(path);
  for (const damaged of [bytes.subarray(0, 200), Buffer.from(bytes).fill(255, 190, 230)]) {
    writeFileSync(path, damaged);
    const warnings = [];
    expect(await allRuns(dir, { onWarning: (message) => warnings.push(message) })).toMatchObject([{ name: "job 1" }]);
    expect(warnings).toEqual([expect.stringContaining("corrupt compressed block")]);
  }
});

test("no flipped bit of a pack changes a run, and a prune leaves a damaged pack's other runs alone", async () => {
  const dir = await unpacked();
  await packStore(dir, 1);
  const [[{ path }], runs] = [listSegments(dir), await allRuns(dir)];
  const bytes = readFileSync(path);
  const flip = (at) => writeFileSync(path, bytes.with(at, bytes[at] ^ 1));
  for (let at = 70; at < bytes.length; at += 7) {
    flip(at);
    const warnings = [];
    const read = await allRuns(dir, { onWarning: (message) => warnings.push(message) });
    expect(read).toEqual(warnings.length > 0 && read.length === 0 ? [] : runs);
  }
  flip(bytes.indexOf("]]}\n") + 20);
  expect(await pruneStore(dir, { maxRuns: 2 })).toMatchObject({ deleted: [], kept: [{ reason: "damaged" }] });
  expect(await pruneStore(dir, { maxRuns: 0 })).toMatchObject({ remainingRuns: 0, remainingBytes: 0 });
});

test("a size is kept to, though what a run takes of a pack is an estimate", async () => {
  const { recorder, dir, call } = setUp();
  for (let n = 0; n < 60; n++) {
    const text = n < 30 ? `${n} `.padEnd(20_000, "word ") : Array.from({ length: 500 }, Math.random).join(" ");
    await recorder.run(`r${n}`, () => call([user(text)]));
  }
  await recorder.close();
  const maxBytes = Math.floor(journalBytes(dir) / 2);
  const { remainingBytes, remainingRuns } = await pruneStore(dir, { maxBytes });
  expect([remainingBytes, remainingBytes <= maxBytes, remainingRuns > 10]).toEqual([journalBytes(dir), true, true]);
});
