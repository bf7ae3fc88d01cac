import { join } from "node:path";
import { explainRun } from "@runtape/analysis";
import { createRecorder, readRun, type Recorder, type Sink } from "@runtape/core";
import { listRuns, selectionOf } from "@runtape/core/store";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import * as duckdb from "../src/index.ts";
import { stockRows } from "./support.ts";

const { compareRuns, costBy, countRuns, findConversations, findProblems, findReport, findRuns, query, search } = duckdb;
const CALL_USD = 0.0035;
const usd = (calls: number) => expect.closeTo(calls * CALL_USD, 9);
const ask = (recorder: Recorder, model = "gpt-4o", input = "Hello") =>
  recorder.record("chat", { model, input, output: "Hi", usage: { inputTokens: 1000, outputTokens: 100 } });

/** Calls one tool with one input, turn after turn. */
function loop(recorder: Recorder, turns: number) {
  for (let turn = 0; turn < turns; turn++) {
    ask(recorder);
    recorder.tool("search_docs", (_query: string) => "Nothing")("refunds");
  }
}

async function recorded(work: (recorder: Recorder) => unknown, options = {}) {
  const dir = tempDir();
  const recorder = createRecorder({ dir, ...options });
  await work(recorder);
  await recorder.close();
  return dir;
}

test("SQL and the journal's reader agree on every filter, and the other functions take it too", async () => {
  const dir = await recorded(async (recorder) => {
    const metadata = { "a.b/c": "it's", owner: "ann@example.com", seats: 5, trial: true };
    const ann = { userId: "ann@example.com", conversationId: "c-1", metadata };
    const id = await recorder.run("first", ann, (run) => (ask(recorder, "gpt-4o", "I am ann@example.com"), run.id));
    await recorder.run("second", { userId: "bob", conversationId: "c-10" }, () => ask(recorder, "gpt-4o-mini"));
    await recorder.score(id, { name: "helpful", value: false });
    await recorder.score(id, { name: "stars", value: 4.5 });
    await recorder.score(id, { name: "count", value: 2 });
  });
  const filters = [
    { userId: "ann@example.com" },
    { conversationId: "c-1" },
    { summaryText: "Ann@example.com" },
    { metadata: { "a.b/c": "it's", owner: "ann@example.com", seats: "5", trial: "true" } },
    { scores: { helpful: false, stars: 4.5, count: 2 } },
    { minCostUsd: 0.003, status: "completed" as const, since: 1, until: Date.now() + 1000 },
  ];
  for (const filter of filters) {
    expect(await listRuns(dir, selectionOf(dir, filter))).toMatchObject([{ name: "first" }]);
    expect((await findRuns(dir, filter)).runs).toMatchObject([{ run: { name: "first" } }]);
  }
  expect(await countRuns(dir, { modelId: "gpt-4o" })).toMatchObject({ runs: 1, users: 1, statuses: { completed: 1 } });
  expect(await search(dir, "am ann@example.com")).toMatchObject([{ runName: "first", field: "message" }]);
  expect(await search(dir, "hi", { userId: "bob" })).toMatchObject([{ runName: "second" }]);
  expect(await findConversations(dir, { scores: { helpful: false } })).toMatchObject({
    total: 1,
    conversations: [{ id: "c-1", runs: 1, costUsd: usd(1), input: expect.stringContaining("I am") }],
  });
  for (const report of duckdb.reports) {
    expect((await query(dir, report.sql({}, { dir, userId: "nobody" }))).rows).toEqual([]);
  }
});

test("words are found apart, in a verdict too, and a whole id finds only its own runs", async () => {
  const dir = await recorded(async (recorder) => {
    const first = { userId: "user-1", metadata: { tenant: "t-1" } };
    await recorder.run("first", first, () => ask(recorder, "gpt-4o", "My kettle is broken"));
    await recorder.run("second", { userId: "user-12", metadata: { tenant: "t-12" } }, () => loop(recorder, 6));
  });
  const found = async (words: string) => (await findRuns(dir, { words })).runs.map(({ run }) => run.name).sort();
  for (const words of ["user-1", "t-1", "BROKEN kettle ", '"kettle is" completed']) {
    expect(await found(words), words).toEqual(["first"]);
  }
  expect(await countRuns(dir, { words: "kettle broken" })).toMatchObject({ runs: 1 });
  const runIds = await duckdb.findRunIds(dir, { words: "kettle broken" });
  expect(await findRuns(dir, { runIds })).toEqual(await findRuns(dir, { words: "kettle broken" }));
  expect(await duckdb.findRunIds(dir, { words: "nowhere-written" })).toEqual([]);
  expect(await countRuns(dir, { runIds: [] })).toMatchObject({ runs: 0 });
  expect(await found("looped")).toEqual(["second"]);
  expect(await found('"broken kettle"')).toEqual([]);
  for (const words of ['"user-1"', " "]) expect(await found(words)).toEqual(["first", "second"]);
});

test.each(["SELECT 1,\n nonsense FROM runs", "SELECT *\nFORM nonsense"])(
  "a mistake quotes its own line: %j",
  async (sql) => {
    await expect(duckdb.queryUntrusted(tempDir(), sql)).rejects.toThrow(`LINE 2: ${sql.split("\n")[1]}`);
  },
);

test("the innermost agent pays, an unknown cost stays unknown, and days are those of the zone", async () => {
  const clock = () => Date.UTC(2026, 2, 1, 23);
  const dir = await recorded(
    async (recorder) => {
      const lookUp = recorder.tool("look_up", () => [ask(recorder), recorder.agent("reader", () => ask(recorder))()]);
      const billing = recorder.agent("billing", () => [ask(recorder), lookUp()]);
      await recorder.run("request", { userId: "ann", metadata: { plan: "pro" } }, () => [ask(recorder), billing()]);
      await recorder.run("local", () => ask(recorder, "home-made"));
    },
    { clock },
  );
  expect(await costBy(dir, "agent")).toMatchObject([
    { key: "billing", costUsd: usd(2) },
    { key: "reader", costUsd: usd(1) },
    { key: "request", costUsd: usd(1) },
    { key: "local", costUsd: null, callsWithoutCost: 1 },
  ]);
  expect(await costBy(dir, "metadata.plan")).toMatchObject([{ key: "pro", costUsd: usd(4) }, { key: null }]);
  expect(await costBy(dir, "day", { timeZone: "Asia/Tokyo" })).toMatchObject([{ key: "2026-03-02", runs: 2 }]);
  expect(await costBy(dir, "user", { agent: "reader", daily: true, timeZone: "America/Lima" })).toMatchObject([
    { key: "ann", day: "2026-03-01" },
  ]);
  await expect(costBy(dir, "plan" as never)).rejects.toThrow("metadata.NAME");
});

test("failed-tools has the errors that tools return", async () => {
  const results = [{ isError: true, content: [{ type: "text", text: "Shard 7 is down" }] }, { exitCode: 2 }, "Fine"];
  const dir = await recorded((recorder) =>
    recorder.run("job", () => results.map((result, at) => recorder.tool(`tool${at}`, () => result)())),
  );
  const { rows } = await query(dir, `FROM (${findReport("failed-tools").sql()}) ORDER BY tool_name`);
  expect(rows.map((row) => row.error_message)).toEqual(["Shard 7 is down", "exit code 2"]);
});

test("problems are grouped and ranked, and compare calls only a clear difference a change", async () => {
  let now = Date.UTC(2026, 2, 1);
  const ids: string[] = [];
  const dir = await recorded(
    async (recorder) => {
      for (let at = 0; at < 40; at++) {
        const isNew = at >= 20;
        now += 1000;
        const job = recorder.run("job", { metadata: { release: isNew ? "2" : "1" } }, (run) => {
          ids.push(run.id);
          if (at === 0) loop(recorder, 6);
          else ask(recorder);
          if (at >= 25) throw new Error(`Order ${at} is closed`);
        });
        await job.catch(() => {});
        await recorder.score(ids[at]!, { name: "helpful", value: at % 2 === 0 });
        await recorder.score(ids[at]!, { name: "mood", value: isNew ? "cross" : "calm" });
      }
    },
    { clock: () => now },
  );
  const crash = {
    kind: "crash",
    title: expect.stringContaining("Order # is closed"),
    runs: 15,
    firstSeen: "2026-03-01T00:00:26.000Z",
    lastSeen: "2026-03-01T00:00:40.000Z",
    firstRelease: "2",
    exampleRunIds: ids.slice(-3).reverse(),
  };
  const { wastedUsd } = explainRun(await readRun(dir, ids[0])).findings[0]!;
  const looped = { kind: "loop", title: "search_docs looped", runs: 1, wastedUsd, firstRelease: "1" };
  expect(await findProblems(dir)).toMatchObject({ runs: 40, runsWithProblem: 16, problems: [crash, looped] });
  expect(await findProblems(dir, { orderBy: "cost", limit: 1, daily: true, timeZone: "UTC" })).toMatchObject({
    total: 2,
    problems: [{ ...looped, days: [{ day: "2026-03-01", runs: 1 }] }],
  });
  expect((await findRuns(dir, { problem: looped })).total).toBe(1);

  const release = (value: string) => ({ key: "release", value });
  const { measures } = await compareRuns(dir, release("1"), release("2"));
  expect(Object.fromEntries(measures.map(({ name, verdict }) => [name, verdict]))).toMatchObject({
    failed: "worse",
    "any problem": "worse",
    "search_docs looped": "unclear",
    helpful: "unclear",
    "mood=cross": "higher",
    cost: "unclear",
  });
  expect(measures[0]).toMatchObject({ a: 0, b: 0.75, runsA: 20, runsB: 20 });
  await expect(compareRuns(dir, release("1"), release("3"))).rejects.toThrow("newest values of release are 2, 1");
});

test("the sink has the findings of a run that it wrote in several batches", async () => {
  const path = join(tempDir(), "agent.duckdb");
  const dir = await recorded(
    (recorder) =>
      recorder.run("job", async () => {
        loop(recorder, 3);
        await recorder.flush();
        loop(recorder, 3);
      }),
    { sinks: [duckdb.duckdbSink({ path })] },
  );
  const { title, message } = explainRun(await readRun(dir, "last")).findings[0]!;
  expect(await stockRows(path, "SELECT title, message FROM findings LIMIT 1")).toEqual([{ title, message }]);
});

test("a sink that is restarted in the middle of a run has all its findings", async () => {
  const path = join(tempDir(), "agent.duckdb");
  let sink = duckdb.duckdbSink({ path });
  const restarting: Sink = { ...sink, write: (...args) => sink.write(...args), close: () => sink.close?.() };
  const dir = await recorded(
    (recorder) =>
      recorder.run("job", async () => {
        loop(recorder, 3);
        await recorder.flush();
        await sink.close?.();
        sink = duckdb.duckdbSink({ path });
        loop(recorder, 2);
        await recorder.flush();
        loop(recorder, 1);
      }),
    { sinks: [restarting] },
  );
  const sql = "SELECT kind, message, wasted_usd FROM findings";
  const { rows } = await query(dir, sql);
  expect(rows).toMatchObject([{ kind: "loop" }]);
  expect(await stockRows(path, sql)).toEqual(rows);
});

test("a run too long to hold is explained in stretches, which together have its waste", async () => {
  const dir = await recorded((recorder) => recorder.run("endless", () => loop(recorder, 9000)));
  expect((await query(dir, "FROM findings WHERE kind = 'loop'")).rows.length).toBeGreaterThan(1);
  const { problems } = await findProblems(dir);
  expect(problems.filter(({ kind }) => kind === "loop")).toMatchObject([
    { title: "search_docs looped", runs: 1, wastedUsd: expect.closeTo(9000 * CALL_USD, 1) },
  ]);
});

test("a replay that goes wrong is no problem of the app's", async () => {
  const dir = await recorded(async (recorder) => {
    const original = await recorder.run("job", (run) => (ask(recorder), run));
    await recorder
      .run("job", { replay: { run: original.trace() } }, () => Promise.reject(new Error("Boom")))
      .catch(() => {});
  });
  expect((await query(dir, "FROM findings WHERE severity = 'problem'")).rows).toHaveLength(1);
  expect(await findProblems(dir)).toMatchObject({ runs: 1, problems: [] });
  expect(await countRuns(dir)).toMatchObject({ runs: 2, runsWithProblem: 0 });
});
