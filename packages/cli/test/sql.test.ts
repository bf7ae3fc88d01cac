import { join } from "node:path";
import { createRecorder } from "@runtape/core";
import { reports } from "@runtape/duckdb";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test, vi } from "vitest";
import { indexProgress } from "../src/sql/progress.ts";
import { cli, startCli } from "./cli.ts";

async function storeOf(...names) {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const search = recorder.tool("search", (_input) => "none");
  for (const name of names) await recorder.run(name, () => [search({ a: 1, b: 2 }), search({ b: 2, a: 1 })]);
  await recorder.close();
  return dir;
}

test("a table is aligned, and recorded text cannot drive the terminal", async () => {
  const { stdout } = await cli(
    await storeOf("a\x1b[2J"),
    "sql",
    "SELECT name, 0.1::DOUBLE + 0.2 AS amount, replay_of FROM runs",
  );
  expect(stdout).toBe("name        amount  replay_of\na\\u001b[2J     0.3  NULL\n");
});

test("--json is an array of rows of any length, with counts as numbers", async () => {
  const dir = await storeOf("a");
  const rows = async (sql) => JSON.parse((await cli(dir, "sql", sql, "--json")).stdout);
  expect(await rows("FROM runs WHERE false")).toEqual([]);
  expect(await rows("SELECT count(*) AS n FROM tool_calls, range(5000) GROUP BY range")).toEqual(
    Array(5000).fill({ n: 2 }),
  );
});

test("--csv keeps text from running as a formula, and a query may come from a file", async () => {
  const { child, done } = startCli(await storeOf("=1+1", 'a;"b"\n'), "sql", "-", "--csv");
  child.stdin.end(
    '\ufeff-- Saved on Windows\r\nSELECT name, -1 AS "@n", true AS yes, replay_of\r\nFROM runs ORDER BY 1;\r\n',
  );
  expect((await done).stdout).toBe(`name,'@n,yes,replay_of\n'=1+1,-1,true,\n"a;""b""\n",-1,true,\n`);
});

test("a mistake shows DuckDB's message and the tables, and no stack", async () => {
  const { code, stdout, stderr } = await cli(await storeOf("a"), "sql", "SELECT tool FROM tool_calls", "--json");
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/column "tool" not found.*\ntool_calls\(run_id, turn_number, tool_name, /s);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a report's printed SQL gives the report's rows", async () => {
  const dir = await storeOf("a", "b");
  const args = ["report", "duplicate-calls", "--run", "last"];
  const [report, printed] = await Promise.all([cli(dir, ...args, "--json"), cli(dir, ...args, "--sql")]);
  expect(JSON.parse(report.stdout)).toMatchObject([{ input_json: '{"a":1,"b":2}', calls: 2 }]);
  expect((await cli(dir, "sql", printed.stdout, "--json")).stdout).toBe(report.stdout);
});

test("report and ui refuse a trace file, whose run the store may lack", async () => {
  const [file, dir] = [join(tempDir(), "incident.json"), await storeOf("other")];
  await cli(await storeOf("incident"), "export", "last", "--out", file);
  const refusal = { code: 2, stdout: "", stderr: expect.stringContaining("needs the id of a run in the store") };
  expect(await cli(dir, "report", "duplicate-calls", "--run", file)).toEqual(refusal);
  expect(await cli(dir, "ui", file, "--no-open", "--port", "0")).toEqual(refusal);
});

test("no name lists the reports, and so does a wrong one", async () => {
  const [listed, wrong] = await Promise.all([cli(tempDir(), "report"), cli(tempDir(), "report", "costs")]);
  for (const { name } of reports)
    expect([listed.stdout, wrong.stderr]).toEqual(Array(2).fill(expect.stringContaining(name)));
  expect([listed.code, wrong.code]).toEqual([0, 2]);
});

test("progress shows only once an ingest has taken a second", ({ onTestFinished }) => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  const show = indexProgress();
  show({ doneBytes: 1e6, totalBytes: 9e6, waiting: false });
  now.mockReturnValue(1500);
  show({ doneBytes: 4e6, totalBytes: 9e6, waiting: false });
  expect(write).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Indexing the store: 4 of 9 MB"));
});
