import { cpSync, existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRecorder } from "@runtape/core";
import { tapOf } from "@runtape/core/adapter";
import { createShard, eraseFromIndex, indexBytes, listShards, pruneStore } from "@runtape/core/store";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test, vi } from "vitest";
import { appendScore } from "../../core/src/store/scores.ts";
import { catchUp, findRuns, query, queryUntrusted } from "../src/index.ts";
import * as support from "./support.ts";
import { countOf, header, rowsOf, scoreOf, shardFiles, simpleRun, writeSegment } from "./support.ts";

/** Segments of one run each, with names from "a" on, that are too large to share a shard. */
function storeOf(count) {
  const dir = tempDir();
  for (let n = 1; n <= count; n++) {
    const name = String.fromCharCode(96 + n);
    writeSegment(dir, name, [header(name), ...simpleRun(1, { n, text: `${name} `.repeat(350_000) })]);
  }
  return dir;
}

const indexed = (dir) => listShards(dir).flatMap(({ manifest }) => Object.keys(manifest.segments));
const names = async (dir, options?) =>
  (await rowsOf(dir, "SELECT name FROM runs ORDER BY 1", options)).map((row) => row.name);

test("a prune erases only the shards that held its runs, and the next query keeps the others", async () => {
  const dir = storeOf(3);
  await catchUp(dir);
  const before = shardFiles(dir);
  expect(indexBytes(dir)).toBeGreaterThan(before.reduce((sum, file) => sum + statSync(file).size, 0));
  await pruneStore(dir, { maxRuns: 2 });
  expect(indexed(dir).toSorted()).toEqual(["b.jsonl", "c.jsonl"]);
  expect(await names(dir)).toEqual(["run 2", "run 3"]);
  expect(before).toEqual(expect.arrayContaining(shardFiles(dir)));
});

test("erasing also takes segments that are gone, unfinished shards and an earlier runtape's index", async () => {
  const dir = storeOf(3);
  await catchUp(dir);
  rmSync(join(dir, "journal", "a.jsonl"));
  const unfinished = createShard(dir, { version: 0, segments: { "b.jsonl": "" }, open: [] });
  for (const name of ["index.duckdb", "index.duckdb.wal", "mine.txt"]) writeFileSync(join(dir, "index", name), "text");
  await eraseFromIndex(dir, ["b.jsonl"]);
  expect(indexed(dir)).toEqual(["c.jsonl"]);
  expect(existsSync(unfinished)).toBe(false);
  expect(readdirSync(join(dir, "index")).filter((name) => !/^(\.|shard-)/.test(name))).toEqual(["mine.txt"]);
});

test("a query removes an earlier runtape's index, shards of another version, and what a killed query left", async () => {
  const dir = storeOf(1);
  await catchUp(dir);
  const [{ folder, manifest }] = listShards(dir);
  writeFileSync(join(folder, "manifest.json"), JSON.stringify({ ...manifest, version: 0 }));
  const [killed, busy] = [createShard(dir, manifest), createShard(dir, manifest)];
  utimesSync(killed, 1, 1);
  const old = join(dir, "index", "index.duckdb");
  writeFileSync(old, "text");
  expect(await names(dir)).toEqual(["run 1"]);
  expect([folder, killed, old, busy].filter((path) => existsSync(path))).toEqual([busy]);
});

test("a shard that is being built when its segment is pruned never appears", async () => {
  const dir = storeOf(2);
  let erasing: Promise<void> | undefined;
  // Progress is told once a segment has been read, before its shard is whole.
  const onProgress = ({ doneBytes }) => {
    if (doneBytes === 0 || erasing) return;
    writeSegment(dir, "a", [header("a")]);
    writeSegment(dir, "b", [header("b"), ...simpleRun(1, { n: 3 })]);
    erasing = eraseFromIndex(dir, ["a.jsonl", "b.jsonl"]);
  };
  await catchUp(dir, { onProgress, onWarning: expect.unreachable });
  await erasing;
  const stored = await Promise.all(shardFiles(dir).map((file) => support.stockRows(file, "FROM runtape_data.runs")));
  expect(stored.flat().filter((run) => run.name !== "run 3")).toEqual([]);
  expect(await names(dir)).toEqual(["run 3"]);
});

test("a segment that vanishes after it was listed is found under its new name", async () => {
  const dir = storeOf(1);
  const onProgress = vi.fn().mockImplementationOnce(() => {
    rmSync(join(dir, "journal", "a.jsonl"));
    writeSegment(dir, "packed", [header("p"), ...simpleRun(1)]);
  });
  expect((await findRuns(dir, { onProgress })).runs).toMatchObject([{ segment: "packed.jsonl" }]);
});

test("small segments that come one query at a time end in few shards", async () => {
  const dir = tempDir();
  for (let n = 1; n <= 12; n++) {
    writeSegment(dir, `s${n}`, [header(`s${n}`), ...simpleRun(1, { n })]);
    expect(await countOf(dir, "runs")).toBe(n);
  }
  expect(listShards(dir).length).toBeLessThanOrEqual(3);
});

test("two queries that indexed the same segment do not double its runs", async () => {
  const dir = storeOf(1);
  await catchUp(dir);
  const [{ folder, manifest }] = listShards(dir);
  cpSync(folder, createShard(dir, manifest), { recursive: true });
  expect(await names(dir)).toEqual(["run 1"]);
  expect(listShards(dir)).toHaveLength(1);
});

test("a chat's messages are stored once, and each of its runs has them all", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const input = [];
  for (let n = 0; n < 20; n++) {
    input.push({ role: "user", content: `question ${n}` });
    await recorder.run("chat", () => recorder.record("chat", { model: "m", input, output: `answer ${n}` }));
    input.push({ role: "assistant", content: `answer ${n}` });
  }
  await recorder.close();
  await support.expectAgreement(dir);
  const counts = ["messages", "runtape_data.shared", "runtape_data.repeats"].map((table) => countOf(dir, table));
  expect(await Promise.all(counts)).toEqual([20 * 21, 40, 19]);
});

test("long prompts that grow in turn are indexed whole", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const historyOf = (agent) => Array.from({ length: 300 }, (_, n) => ({ role: "user", content: `${agent} ${n}` }));
  const histories = [historyOf("a"), historyOf("b")];
  await recorder.run("two agents", () => {
    for (let turn = 0; turn < 8; turn++) {
      const input = histories[turn % 2];
      if (turn === 6) input.splice(5, 3);
      recorder.record("chat", { model: "m", input, output: `answer ${turn}` });
      input.push({ role: "assistant", content: `answer ${turn}` }, { role: "user", content: "Go on" });
    }
  });
  await recorder.close();
  await support.expectAgreement(dir);
  expect(await countOf(dir, "messages")).toBe(609);
});

test("a tool's result is stored once, and a step's conversation as ranges of the messages", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const ask = { role: "assistant", parts: [{ type: "tool_call", id: "c1", name: "lookup", arguments: {} }] };
  const result = { role: "tool", parts: [{ type: "tool_call_response", id: "c1", response: { state: "shipped" } }] };
  const history = [support.say("user", "Where is it?"), ask, result];
  const call = (messages, answer) =>
    tapOf(recorder)
      .startModelCall({ messages })
      .end({ messages: [answer] });
  const step = () => {
    call(history.slice(0, 1), ask);
    recorder.tool("lookup", () => ({ state: "shipped" }))({});
    call(history, support.say("assistant", "Shipped."));
    return { history };
  };
  await recorder.run("support", () => recorder.run("graph", step));
  await recorder.close();
  const holders = "SELECT role, kind, messages.turn_number AS turn FROM messages JOIN spans USING (span_id)";
  expect((await rowsOf(dir, `${holders} ORDER BY message_id`)).map(Object.values)).toEqual([
    ["user", "llm", 1],
    ["assistant", "llm", 1],
    ["tool", "tool", 1],
    ["assistant", "llm", 2],
  ]);
  expect(await rowsOf(dir, "SELECT output_json FROM spans WHERE kind = 'step'")).toEqual([
    { output_json: '{"history":{"$shared":[0,3]}}' },
  ]);
  expect(await countOf(dir, "runtape_data.shared")).toBe(3);
});

test("a large result that many runs get is stored twice at most", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const page = { text: "A page of the manual. ".repeat(100) };
  const results = [page, page.text, JSON.stringify(page)];
  const read = recorder.tool("read", (n) => results[n]);
  for (let run = 0; run < 5; run++) await recorder.run("answer", () => results.forEach((_, n) => read(n)));
  await recorder.close();
  await support.expectAgreement(dir);
  const copies = ["shard0.runtape_data.spans WHERE output_json IS NOT NULL", "runtape_data.outputs"];
  expect(await Promise.all(copies.map((table) => countOf(dir, table)))).toEqual([3, 3]);
});

test("runs have their conversation and user, and scores that arrive later join them", async () => {
  const dir = tempDir();
  const [opening, ...rest] = simpleRun(1);
  writeSegment(dir, "a", [header("a"), { ...opening, conversationId: "c-1", userId: "u-1" }, ...rest]);
  expect(await countOf(dir, "scores")).toBe(0);
  const scores = [scoreOf("helpful", true, 1), scoreOf("grade", 0.5, 1), scoreOf("tone", "1", 1)];
  for (const score of scores) appendScore(dir, score);
  expect(await countOf(dir, "scores")).toBe(3);
  appendScore(dir, { ...scoreOf("helpful", false, 2), comment: "Wrong order" });
  const sql = `SELECT conversation_id, user_id, scores.name, value, number, comment
    FROM scores JOIN runs USING (run_id) ORDER BY scores.name`;
  for (const ask of [query, queryUntrusted]) {
    expect((await ask(dir, sql)).rows.map(Object.values)).toEqual([
      ["c-1", "u-1", "grade", "0.5", 0.5, null],
      ["c-1", "u-1", "helpful", "false", 0, "Wrong order"],
      ["c-1", "u-1", "tone", "1", null, null],
    ]);
  }
  await support.expectAgreement(dir);
  await eraseFromIndex(dir, ["a.jsonl"]);
  expect(indexBytes(dir)).toBe(0);
});

/** One sealed segment of 300 runs with 3 MB of text. `textOf` gives what a run is asked. */
async function oneLargeSegment(textOf: (n: number) => string) {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const ids: string[] = [];
  for (let n = 0; n < 300; n++) {
    await recorder.run(`run ${n}`, { userId: `user-${n}` }, (run) => {
      ids.push(run.id);
      recorder.record("chat", { model: "gpt-4o", input: textOf(n), output: `Answer ${n}.` });
    });
  }
  await recorder.close();
  await catchUp(dir);
  return { dir, ids };
}

test("a store of one file is indexed in slices, and a prune erases only those that have its runs", async () => {
  const { dir, ids } = await oneLargeSegment((n) => `Question ${n}. `.repeat(750));
  const count = shardFiles(dir).length;
  expect(count).toBeGreaterThan(2);
  const gone = new Set<string>();
  for (const n of [0, 150, 299]) {
    const before = shardFiles(dir);
    await pruneStore(dir, { userId: `user-${n}` });
    gone.add(ids[n]);
    const kept = shardFiles(dir);
    expect(kept).toHaveLength(count - 1);
    expect(before).toEqual(expect.arrayContaining(kept));
    const texts = await Promise.all(kept.map((file) => support.stockRows(file, "FROM runtape_data.shared")));
    expect(JSON.stringify(texts.flat().map(({ value }) => value))).not.toContain(`Question ${n}. `);

    const rows = await rowsOf(dir, "SELECT run_id FROM messages WHERE role = 'user' ORDER BY 1");
    expect(rows.map((row) => row.run_id)).toEqual(ids.filter((id) => !gone.has(id)).toSorted());
    const after = shardFiles(dir);
    expect(after).toEqual(expect.arrayContaining(kept));
    await catchUp(dir);
    expect(shardFiles(dir)).toEqual(after);
  }
});

test("a slice that is missing is made again, and one that is there twice is not counted twice", async () => {
  const { dir } = await oneLargeSegment((n) => `Question ${n}. `.repeat(750));
  const [first, second, ...rest] = listShards(dir);
  rmSync(first.folder, { recursive: true });
  cpSync(second.folder, createShard(dir, second.manifest), { recursive: true });
  expect(await countOf(dir, "runs")).toBe(300);
  expect(listShards(dir)).toHaveLength(rest.length + 2);
});

test("a file whose runs share most of their text is not sliced, since each slice would hold that text", async () => {
  const { dir } = await oneLargeSegment((n) => `Document ${n % 30}. `.repeat(7000));
  expect(listShards(dir).map(({ manifest }) => manifest.slice)).toEqual([undefined]);
  expect(await countOf(dir, "runs")).toBe(300);
});
