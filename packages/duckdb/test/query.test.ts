import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { describe, expect, test } from "vitest";
import {
  exportDuckdb,
  exportParquet,
  findRuns,
  query,
  QueryError,
  queryUntrusted,
  search,
  tables,
} from "../src/index.ts";
import {
  DEAD,
  header,
  idOf,
  rowsOf,
  shardFiles,
  simpleRun,
  simpleRuns,
  stockRows,
  T0,
  writeSegment,
} from "./support.ts";

function store() {
  const dir = tempDir();
  writeSegment(dir, "a", [
    header("a"),
    ...simpleRun(1),
    ...simpleRun(2, { text: `${"x".repeat(500)} Say "Größe" (50%)\nnow` }),
  ]);
  writeSegment(dir, "b", [header("b", DEAD), ...simpleRun(1, { n: 3, name: "Billing's" }).slice(0, 2)]);
  return dir;
}

test.each([query, queryUntrusted])("%o gives values that JSON can hold", async (ask) => {
  const { rows } = await ask(
    store(),
    `SELECT count(*) AS n, sum(input_tokens) AS tokens, 9007199254740993 AS huge, 1.5 AS decimal, 'inf'::DOUBLE AS inf,
      min(started_at) AS first, min(started_at)::DATE AS day, INTERVAL 90 MINUTE AS wait, {a: [1::BIGINT]} AS nested,
      1 AS __proto__ FROM runs`,
  );
  expect(JSON.stringify(rows)).toBe(
    '[{"n":3,"tokens":200,"huge":"9007199254740993","decimal":1.5,"inf":"Infinity","first":"2026-03-01T00:00:01.000Z",' +
      '"day":"2026-03-01","wait":"01:30:00","nested":{"a":[1]},"__proto__":1}]',
  );
});

test("parameters stay values, and an empty result keeps its columns", async () => {
  const dir = store();
  expect(await rowsOf(dir, "SELECT run_id FROM runs WHERE name = $name", { params: { name: "Billing's" } })).toEqual([
    { run_id: idOf(3) },
  ]);
  expect(await query(dir, "SELECT name FROM runs WHERE turns > $1", { params: [5] })).toEqual({
    columns: ["name"],
    rows: [],
  });
  await expect(query(dir, "FROM run")).rejects.toThrow(QueryError);
});

test("extensions are neither fetched nor loaded on demand", async () => {
  const sql =
    "SELECT current_setting('autoinstall_known_extensions') OR current_setting('autoload_known_extensions') AS on";
  for (const ask of [query, queryUntrusted]) expect((await ask(store(), sql)).rows).toEqual([{ on: false }]);
});

describe("an untrusted query", () => {
  test("reads no file, writes none, and changes no setting", async () => {
    const dir = store();
    const [own, out] = [join(dir, "own.csv"), join(dir, "out.csv")];
    writeFileSync(own, "a\n1\n");
    expect(await rowsOf(dir, `FROM '${own}'`)).toEqual([{ a: 1 }]);
    for (const [sql, message] of [
      [`FROM read_csv('${own}')`, /Permission Error/],
      [`FROM read_blob('${shardFiles(dir)[0]}')`, /Permission Error/],
      [`FROM glob('${dir}/*')`, /Permission Error/],
      [`COPY runs TO '${out}'`, /single SELECT/],
      ["SELECT 1; SET enable_external_access = true", /single SELECT/],
    ]) {
      await expect(queryUntrusted(dir, sql)).rejects.toThrow(message);
    }
    expect(existsSync(out)).toBe(false);
  });

  test("is cut at its row and byte caps", async () => {
    const dir = store();
    const names = "SELECT name FROM runs ORDER BY started_at DESC; -- newest first";
    expect(await queryUntrusted(dir, names, { maxRows: 2 })).toEqual({
      columns: ["name"],
      rows: [{ name: "Billing's" }, { name: "run 2" }],
      truncated: true,
    });
    expect(await queryUntrusted(dir, names, { maxRows: 3 })).toMatchObject({ truncated: false });
    const large = await queryUntrusted(dir, "SELECT repeat('x', 1000) FROM range(100)", { maxBytes: 5500 });
    expect([large.rows.length, large.truncated]).toEqual([5, true]);
  });

  const endless = "SELECT sum(hash(range)) FROM range(100_000_000_000)";

  test("is ended at its time and memory caps", async () => {
    const dir = store();
    await expect(queryUntrusted(dir, endless, { timeoutMs: 200 })).rejects.toThrow("longer than 200 ms");
    for (const sql of [
      "SELECT list(range) FROM range(100_000_000)",
      "SELECT length(repeat(name, 50_000_000)) FROM runs",
    ]) {
      await expect(queryUntrusted(dir, sql, { maxMemoryMb: 64, timeoutMs: 60_000 })).rejects.toThrow("more than 64 MB");
    }
  });

  test("holds up no other query, and can be aborted", async () => {
    const dir = store();
    const abort = new AbortController();
    const slow = queryUntrusted(dir, endless, { timeoutMs: 100_000, signal: abort.signal });
    expect((await findRuns(dir)).total).toBe(3);
    abort.abort();
    await expect(slow).rejects.toThrow(/aborted/);
  });
});

test("findRuns filters, orders and pages", async () => {
  const dir = store();
  const numbers = async (options) => (await findRuns(dir, options)).runs.map(({ run }) => Number(run.id.slice(0, 4)));
  expect(await findRuns(dir, { limit: 1, offset: 1 })).toMatchObject({
    total: 3,
    runs: [{ run: { name: "run 2" }, segment: "a.jsonl" }],
  });
  expect(await findRuns(dir, { offset: 9 })).toEqual({ total: 3, runs: [] });
  for (const [options, expected] of [
    [{}, [3, 2, 1]],
    [{ orderBy: "costUsd" }, [2, 1, 3]],
    [{ status: ["crashed", "failed"] }, [3]],
    [{ name: "billing'" }, [3]],
    [{ model: "4O", tool: "search", minTurns: 1, minCostUsd: 0.01 }, [2, 1]],
    [{ text: "größe" }, [2]],
    [{ idPrefix: "0001" }, [1]],
    [{ since: new Date(T0 + 2000), until: new Date(T0 + 3000).toISOString() }, [2]],
  ]) {
    expect(await numbers(options), JSON.stringify(options)).toEqual(expected);
  }
  await expect(findRuns(dir, { since: "soon" })).rejects.toThrow("since is not a valid time");
});

test("search takes its text literally, and shows it in its context", async () => {
  const dir = store();
  expect(await search(dir, 'say "GRÖßE" (50%)\nnow')).toEqual([
    {
      runId: idOf(2),
      runName: "run 2",
      spanId: "0002000200000001",
      turn: 1,
      field: "message",
      snippet: `${"x".repeat(79)} Say "Größe" (50%)\nnow`,
    },
  ]);
  expect(await search(dir, "found", { run: "0001" })).toMatchObject([{ runId: idOf(1), field: "output" }]);
  expect(await search(dir, "billing")).toMatchObject([{ spanId: null, field: "name" }]);
  for (const text of ["parts", ".*", "\0"]) expect(await search(dir, text)).toEqual([]);
});

test("search pages from the newest run to the oldest", async () => {
  const dir = tempDir();
  expect(await search(dir, "question")).toEqual([]);
  writeSegment(dir, "a", [header("a"), ...simpleRuns(300)]);
  const snippets = async (offset) => (await search(dir, "question", { limit: 2, offset })).map((hit) => hit.snippet);
  expect(await snippets(0)).toEqual(["question 300", "question 299"]);
  expect(await snippets(199)).toEqual(["question 101", "question 100"]);
  expect(await snippets(299)).toEqual(["question 1"]);
});

test("exports hold the chosen runs and nothing else, in private files", async () => {
  const dir = store();
  const out = join(tempDir(), "it's new");
  const duckdb = await exportDuckdb(dir, join(out, "runs.duckdb"), { runIds: [idOf(1)] });
  const parquet = await exportParquet(dir, out);
  expect([duckdb.runs, parquet.runs]).toEqual([1, 3]);
  expect(await stockRows(duckdb.files[0], "SELECT text FROM messages")).toEqual([{ text: "question 1" }]);
  const sql = "SELECT sum(cost_estimate) AS cost FROM read_parquet($1)";
  expect(await rowsOf(dir, sql, { params: [join(out, "tool_calls.parquet")] })).toEqual([{ cost: 0.02 }]);
  expect(readdirSync(out)).toHaveLength(tables.length + 1);
  if (process.platform !== "win32")
    for (const name of readdirSync(out)) expect(statSync(join(out, name)).mode & 0o777).toBe(0o600);
  await expect(exportDuckdb(dir, duckdb.files[0])).rejects.toThrow("already exists");
});

test("a query's own error is never taken for damage to the index", async () => {
  const asked = queryUntrusted(store(), "SELECT error('Corrupt database file')", { onWarning: expect.unreachable });
  await expect(asked).rejects.toThrow(QueryError);
});

test("an error in an untrusted query quotes its line, also when it arises as the query runs", async () => {
  const sql = "SELECT 'é',\r\n  text::INT\r\nFROM (VALUES ('one')) AS words (text)";
  await expect(queryUntrusted(tempDir(), sql)).rejects.toThrow(
    /^Conversion Error: .*\n\nLINE 2: {3}text::INT\n {14}\^$/,
  );
});
