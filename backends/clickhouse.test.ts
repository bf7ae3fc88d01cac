import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { query, reports } from "../packages/duckdb/src/index.ts";
import { otlpSink, sendRuns } from "../packages/otlp/src/index.ts";
import { startReceiver } from "../packages/otlp/test/receiver.ts";
import { recordSampleRuns } from "../packages/otlp/test/sample-runs.ts";
import { openClickHouse, read } from "./clickhouse.ts";

const dir = mkdtempSync(join(tmpdir(), "runtape-"));
const clickhouse = openClickHouse();
let runs;

beforeAll(async () => {
  const receiver = await startReceiver();
  const options = { url: receiver.url, protocol: "http/json" };
  runs = await recordSampleRuns(dir, [otlpSink({ ...options, content: "full" })]);
  // Every span arrives three times: from the sink, from an export without content, and from the sink again.
  const fromSink = [...receiver.requests];
  await sendRuns(runs, { ...options, serviceName: "export" });
  for (const { body } of [...receiver.requests, ...fromSink]) clickhouse.insert(body);
  receiver.close();
});

afterAll(() => {
  clickhouse.close();
  rmSync(dir, { recursive: true, force: true });
});

function comparable(value, column) {
  if (value === null) return null;
  if (typeof value === "number") return Number(value.toPrecision(7));
  if (["started_at", "timestamp", "day"].includes(column)) return new Date(value).toISOString();
  return column.endsWith("_json") && typeof value === "string" ? JSON.parse(value) : value;
}

/** Compares the two answers on all of ClickHouse's columns but `extra`, in any order of rows. */
async function expectSameAnswer(clickhouseSql, duckdbSql, extra = []) {
  const ours = clickhouse.query(clickhouseSql);
  expect(ours.length).toBeGreaterThan(0);
  const columns = Object.keys(ours[0]).filter((column) => !extra.includes(column));
  const linesOf = (rows) =>
    rows
      .map((row) => columns.map((column) => `${column}=${JSON.stringify(comparable(row[column], column))}`).join(" "))
      .sort();
  expect(linesOf(ours)).toEqual(linesOf((await query(dir, duckdbSql)).rows));
}

test("the table holds every span three times", () => {
  const spans = runs.reduce((sum, run) => sum + run.spans.length + 1, 0);
  expect(clickhouse.query("SELECT count() AS n FROM otel_traces")).toEqual([{ n: 3 * spans }]);
});

test.each([
  ["runs", ["service", "metadata"]],
  ["llm_calls", ["service", "trace_id"]],
  ["tool_calls", ["service", "trace_id"]],
])("%s has DuckDB's rows", (view, extra) => expectSameAnswer(`SELECT * FROM ${view}`, `SELECT * FROM ${view}`, extra));

const incidents = [...read("../examples/fleet/incidents.sql").matchAll(/^-- ([a-z-]+)\n(.*?);$/gms)];

test.each(incidents.map(([, name, sql]) => [name, sql]))("%s has the answer of DuckDB's report", (name, sql) =>
  expectSameAnswer(sql, reports.find((report) => report.name === name).sql()),
);

test("metadata is a map", () => {
  expect(clickhouse.query("SELECT name FROM runs WHERE metadata['customer'] = 'acme'")).toEqual([{ name: "support" }]);
});

test("a filter on the trace reaches the table's index", () => {
  for (const view of ["runs", "llm_calls", "tool_calls"]) {
    const plan = clickhouse.query(`EXPLAIN indexes = 1 SELECT * FROM ${view} WHERE trace_id = '${runs[0].traceId}'`);
    expect(JSON.stringify(plan)).toContain("by_trace");
  }
});

test("the documented setting narrows the views to a time", () => {
  const countSince = (time) =>
    clickhouse.query(
      `SELECT count() AS n FROM runs SETTINGS additional_table_filters = {'default.otel_traces': 'Timestamp > ${time}'}`,
    )[0].n;
  expect([countSince("now() - INTERVAL 1 DAY"), countSince("now() + INTERVAL 1 DAY")]).toEqual([runs.length, 0]);
});
