import {
  appendFileSync,
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { describe, expect, test, vi } from "vitest";
import { catchUp, query, QueryError, queryUntrusted, tables } from "../src/index.ts";
import * as support from "./support.ts";
import { countOf, DEAD, header, idOf, LIVE, rowsOf, simpleRun, simpleRuns, textOf, writeSegment } from "./support.ts";

const indexOf = (dir) => support.shardFiles(dir)[0];
const names = async (dir, options?) =>
  (await rowsOf(dir, "SELECT name FROM runs ORDER BY 1", options)).map((row) => row.name);

function storeOf(lines, owner = LIVE) {
  const dir = tempDir();
  return { dir, path: writeSegment(dir, "a", [header("a", owner), ...lines]) };
}

test("a store that does not exist has empty tables of the documented types, and is not created", async () => {
  const dir = join(tempDir(), "none");
  const found = await rowsOf(
    dir,
    `SELECT table_name, list(column_name || ' ' || data_type ORDER BY ordinal_position) AS columns
    FROM information_schema.columns WHERE table_schema = 'main' GROUP BY 1`,
  );
  expect(Object.fromEntries(found.map((row) => [row.table_name, row.columns]))).toEqual(
    Object.fromEntries(tables.map(({ name, columns }) => [name, columns.map((it) => `${it.name} ${it.type}`)])),
  );
  expect(existsSync(dir)).toBe(false);
});

test("the manual has a line for each column", () => {
  const sections = readFileSync(new URL("../../../docs/tables.md", import.meta.url), "utf8")
    .replaceAll(/ +/g, " ")
    .split("\n### ");
  for (const table of tables) {
    const section = sections.find((text) => text.startsWith(`\`${table.name}\``))?.replaceAll("\\", "");
    for (const { name, type, description } of table.columns)
      expect(section).toContain(`| \`${name}\` | ${type} | ${description} |`);
  }
});

test("tool calls have canonical inputs, and share their turn's cost", async () => {
  const tool = (s, data, end = {}) => [
    { t: "start", r: 1, s, kind: "tool", at: support.T0, turn: 1, name: "search", data },
    { t: "end", r: 1, s, kind: "tool", ms: 1, ...end },
  ];
  const { dir } = storeOf([
    ...simpleRun(1).slice(0, 3),
    ...tool(2, { b: [{ y: 1, x: "é" }], a: null }),
    ...tool(3, { a: null, b: [{ x: "é", y: 1 }] }, { cost: 0.5, usage: [7, null, null, null, null] }),
  ]);
  const input_json = '{"a":null,"b":[{"x":"é","y":1}]}';
  expect(await rowsOf(dir, "SELECT input_json, token_count, cost_estimate FROM tool_calls ORDER BY span_id")).toEqual([
    { input_json, token_count: 55, cost_estimate: 0.005 },
    { input_json, token_count: 62, cost_estimate: 0.505 },
  ]);
});

describe("a damaged journal", () => {
  const lines = textOf([header("a", DEAD), ...simpleRuns(2)]).split("\n");
  const spoil = (index) => lines.with(index, lines[index].slice(0, 20)).join("\n");

  test.each([
    { name: "a run's first line", text: spoil(7) },
    { name: "a start", text: spoil(4) },
    { name: "an end", text: spoil(3) },
    { name: "a torn last line", text: lines.join("\n").slice(0, -9) },
    {
      name: "a torn line with the next on its end",
      text: lines.toSpliced(5, 2, lines[5].slice(0, 30) + lines[6]).join("\n"),
    },
    {
      name: "binary noise",
      text: Buffer.concat([Buffer.from(lines.join("\n")), Buffer.from([0, 255, 0xc3, 10])]),
    },
    {
      name: "JSON of the wrong shape",
      text: lines.toSpliced(2, 0, '{"t":"start","r":1,"s":9,"at":1e99}').join("\n"),
    },
  ])("costs one line, and warns of it: $name", async ({ text }) => {
    const dir = tempDir();
    writeSegment(dir, "a", text);
    const onWarning = vi.fn();
    expect(await rowsOf(dir, "SELECT count(*) AS n FROM spans", { onWarning })).toEqual([{ n: 4 }]);
    expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("a.jsonl"));
    await support.expectAgreement(dir);
  });

  test("a byte order mark, CRLF, blank and repeated lines change nothing", async () => {
    const dir = tempDir();
    writeSegment(
      dir,
      "a",
      `\ufeff${lines
        .flatMap((line, index) => [line, index > 0 && !line.includes('"done"') ? line : " "])
        .join("\r\n\r\n")
        .trim()}`,
    );
    const totals = await rowsOf(dir, "SELECT status, cost_usd, tool_calls FROM runs", {
      onWarning: expect.unreachable,
    });
    expect(totals).toEqual(Array(2).fill({ status: "completed", cost_usd: 0.01, tool_calls: 1 }));
  });

  test("a newer format is refused", async () => {
    const dir = tempDir();
    writeSegment(dir, "a", [{ ...header("a"), format: 99 }]);
    await expect(catchUp(dir)).rejects.toThrow(/format 99.*Upgrade/);
  });
});

test("a line larger than a batch goes in whole, with progress", async () => {
  const { dir } = storeOf([...simpleRun(1, { text: "long ".repeat(4e6) }), ...simpleRun(2)]);
  const onProgress = vi.fn();
  expect(await rowsOf(dir, "SELECT length(text) AS n FROM messages ORDER BY 1", { onProgress })).toEqual([
    { n: 10 },
    { n: 2e7 },
  ]);
  const [first, last] = [0, -1].map((at) => onProgress.mock.calls.at(at)[0]);
  expect(first).toEqual({ doneBytes: 0, totalBytes: statSync(join(dir, "journal", "a.jsonl")).size });
  expect(last.doneBytes).toBe(last.totalBytes);
});

test("a running run becomes crashed when its writer dies, though its file does not change", async () => {
  const dir = tempDir();
  const writer = support.startScript(`
    const recorder = core.createRecorder({ dir: ${JSON.stringify(dir)} });
    void recorder.run("doomed", recorder.tool("wait", () => new Promise(() => console.log("waiting"))));
    process.stdin.resume();`);
  await writer.spoke;
  const statuses = "SELECT status FROM runs UNION SELECT status FROM spans";
  expect(await rowsOf(dir, statuses)).toEqual([{ status: "running" }]);
  await writer.kill();
  expect(await rowsOf(dir, statuses)).toEqual([{ status: "crashed" }]);
});

test("deleted and replaced segments lose their rows, and a run that comes again is not doubled", async () => {
  const { dir, path } = storeOf(simpleRuns(2));
  writeSegment(dir, "b", [header("b"), ...simpleRuns(2, 3)]);
  await catchUp(dir);
  rmSync(path);
  writeSegment(dir, "b", [header("b2"), ...simpleRuns(3, 4)]);
  expect(await names(dir)).toEqual(["run 4", "run 5", "run 6"]);
  writeSegment(dir, "c", [header("c"), ...simpleRun(1, { n: 5, name: "again" })]);
  expect(await names(dir)).toEqual(["again", "run 4", "run 6"]);
  expect([await countOf(dir, "spans"), await countOf(dir, "messages")]).toEqual([6, 3]);
  rmSync(join(dir, "journal", "c.jsonl"));
  expect(await names(dir)).toEqual(["run 4", "run 5", "run 6"]);
});

test.each([
  { name: "is not a database", spoil: async (path) => writeFileSync(path, "rubbish".repeat(9999)) },
  { name: "is empty", spoil: async (path) => writeFileSync(path, "") },
  { name: "is cut short", spoil: async (path) => writeFileSync(path, readFileSync(path).subarray(0, 100_000)) },
  { name: "has bad blocks", spoil: async (path) => writeFileSync(path, readFileSync(path).fill(7, 50_000)) },
])("an index that $name is rebuilt", async ({ spoil }) => {
  const { dir } = storeOf(simpleRuns(3000));
  await catchUp(dir);
  await spoil(indexOf(dir));
  const onWarning = vi.fn();
  expect(await countOf(dir, "messages WHERE text LIKE 'question%'", { onWarning })).toBe(3000);
  expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Rebuilding the index"));
});

test("new lines are seen while another process has the index open", async () => {
  const lines = simpleRuns(2);
  const { dir, path } = storeOf(lines.slice(0, 8));
  const gone = writeSegment(dir, "b", [header("b"), ...simpleRun(1, { n: 3 })]);
  writeSegment(dir, "c", [header("c"), ...simpleRun(1, { n: 4 })]);
  await catchUp(dir);
  const release = await support.holdOpen(indexOf(dir), "read_only");
  appendFileSync(path, textOf(lines.slice(8)));
  rmSync(gone);
  const sql = "SELECT run_id, cost_estimate FROM tool_calls ORDER BY 1";
  const expected = [1, 2, 4].map((n) => ({ run_id: idOf(n), cost_estimate: 0.01 }));
  expect(await rowsOf(dir, sql)).toEqual(expected);
  expect((await queryUntrusted(dir, sql)).rows).toEqual(expected);
  await release();
  expect(await rowsOf(dir, sql)).toEqual(expected);
});

test("readers in several processes each see every run written before they asked", async () => {
  const dir = tempDir();
  const script = (name) => `
    const dir = ${JSON.stringify(dir)};
    const recorder = core.createRecorder({ dir });
    for (let n = 1; n <= 4; n++) {
      await recorder.run("${name}", recorder.tool("work", () => n));
      const asks = [1, 2].map(() => runtape.query(dir, "FROM runs WHERE name = '${name}' AND status = 'completed'"));
      for (const { rows } of await Promise.all(asks)) process.stdout.write(String(rows.length));
    }`;
  const results = await Promise.all(["a", "b", "c"].map((name) => support.startScript(script(name)).ended));
  expect(results).toEqual(Array(3).fill({ code: 0, output: "11223344" }));
  expect(await support.expectAgreement(dir)).toHaveLength(12);
});

describe.skipIf(process.platform === "win32")("permissions", () => {
  test("the index is private", async () => {
    const { dir } = storeOf(simpleRuns(1));
    await catchUp(dir);
    expect([join(dir, "index"), indexOf(dir)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  test.each(["no", "a stale"])("a read-only store with %s index can be queried", async (kind) => {
    const { dir, path } = storeOf(simpleRuns(1));
    if (kind !== "no") await catchUp(dir);
    appendFileSync(path, textOf(simpleRun(2)));
    const paths = [dir, ...readdirSync(dir, { recursive: true }).map((name) => join(dir, name))];
    for (const each of paths) chmodSync(each, 0o555);
    // Root may write anywhere, so the reader gives that up once its modules are loaded.
    const { ended } = support.startScript(`
      await import("@duckdb/node-api");
      await runtape.query("none", "SELECT 1");
      if (process.getuid() === 0) process.setuid("nobody");
      console.log((await runtape.query(${JSON.stringify(dir)}, "FROM runs", { onWarning: console.log })).rows.length);`);
    const result = await ended;
    for (const each of paths) chmodSync(each, 0o700);
    expect(result).toEqual({ code: 0, output: "2\n" });
  });
});

test("a query cannot change the tables", async () => {
  const { dir } = storeOf(simpleRuns(1));
  await expect(query(dir, "DELETE FROM runtape_data.runs")).rejects.toThrow(QueryError);
  await expect(query(dir, "DELETE FROM shard0.runtape_data.runs")).rejects.toThrow(/read-only/);
});
