import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { readRuns } from "@runtape/core";
import { listShards } from "@runtape/core/store";
import { expect, onTestFinished } from "vitest";
import { thisOwner } from "../../core/src/journal/owner.ts";
import { findRuns, query } from "../src/index.ts";

export const LIVE = thisOwner();
export const DEAD = { ...LIVE, pid: 0 };
export const T0 = Date.UTC(2026, 2, 1);

export const CONTEXT = { report: expect.unreachable, signal: new AbortController().signal, readRun: () => undefined };

export const idOf = (n) => n.toString(16).padStart(4, "0").repeat(8);
export const textOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
export const header = (id, owner?) => ({ t: "journal", format: 1, id, owner });
export const say = (role, content) => ({ role, parts: [{ type: "text", content }] });

export function scoreOf(name, value, second) {
  return { runId: idOf(1), name, value, comment: null, spanId: null, at: new Date(T0 + second * 1000).toISOString() };
}

export function writeSegment(dir, name, content) {
  mkdirSync(join(dir, "journal"), { recursive: true });
  const path = join(dir, "journal", `${name}.jsonl`);
  writeFileSync(path, Array.isArray(content) ? textOf(content) : content);
  return path;
}

/** The lines of a run that is number `r` in its segment: one model call that costs a cent, and one tool call. */
export function simpleRun(r, { n = r, text = `question ${n}`, name = `run ${n}` } = {}) {
  const at = T0 + n * 1000;
  return [
    { t: "run", r, id: idOf(n), at, name },
    {
      t: "start",
      r,
      s: 1,
      kind: "llm",
      at,
      turn: 1,
      model: "gpt-4o",
      def0: 0,
      defs: [say("user", text)],
      msgs: [0, 1],
    },
    { t: "end", r, s: 1, kind: "llm", ms: 5, usage: [100, null, null, 10, null], cost: 0.01, msgs: [] },
    { t: "start", r, s: 2, kind: "tool", at, turn: 1, name: "search", data: { q: n } },
    { t: "end", r, s: 2, kind: "tool", ms: 2, data: "found" },
    { t: "done", r, ms: 9 },
  ];
}

export const simpleRuns = (count, first = 1) =>
  Array.from({ length: count }, (_, index) => simpleRun(index + 1, { n: first + index })).flat();

export const shardFiles = (dir) => listShards(dir).map(({ folder }) => join(folder, "rows.duckdb"));

export const rowsOf = async (dir, sql, options?) => (await query(dir, sql, options)).rows;
export const countOf = async (dir, table, options?) =>
  (await rowsOf(dir, `SELECT count(*) AS n FROM ${table}`, options))[0].n;

/** Opens a file as anyone would, with DuckDB's own client. */
export async function stockRows(path, sql) {
  const instance = await DuckDBInstance.create(path);
  const db = await instance.connect();
  try {
    return (await db.runAndReadAll(sql)).getRowObjectsJS();
  } finally {
    db.closeSync();
    instance.closeSync();
  }
}

/** Every row of a file's tables. Messages stand by their content, as two files may number them differently. */
export function contentsOf(path) {
  const contents = (ids) => `(SELECT list(parts_json ORDER BY list_position(${ids}, message_id)) FROM messages
    WHERE run_id = llm_calls.run_id AND message_id IN ${ids}) AS ${ids}`;
  const selects = [
    ...["runs", "spans", "tool_calls"].map((name) => `FROM ${name}`),
    `SELECT * REPLACE (${contents("input_message_ids")}, ${contents("output_message_ids")}) FROM llm_calls`,
    "SELECT run_id, role, parts_json FROM messages",
  ];
  const rows = selects.map((sql) => `SELECT each::VARCHAR FROM (${sql}) AS each`);
  return stockRows(path, `${rows.join(" UNION ALL ")} ORDER BY 1`);
}

/** Runs an ES module in a process that ends with the test. `runtape` and `core` are in scope. */
export function startScript(source, options = {}) {
  const url = (path) => JSON.stringify(new URL(path, import.meta.url).href);
  const imports = `import * as runtape from ${url("../src/index.ts")}; import * as core from ${url("../../core/src/index.ts")};`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", `${imports}\n${source}`], {
    cwd: import.meta.dirname,
    stdio: ["pipe", "pipe", "inherit"],
    ...options,
  });
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  const ended = once(child, "close").then(([code]) => ({ code, output }));
  onTestFinished(() => void child.kill("SIGKILL"));
  const kill = () => (child.kill("SIGKILL"), ended);
  return { ended, kill, spoke: Promise.race([once(child.stdout, "data"), ended]) };
}

/** Another process opens the file and keeps it until the returned function is called. */
export async function holdOpen(path, mode) {
  const { spoke, kill } = startScript(`
    import { DuckDBInstance } from "@duckdb/node-api";
    globalThis.held = await DuckDBInstance.create(${JSON.stringify(path)}, { access_mode: "${mode}" });
    console.log("open");
    process.stdin.resume();`);
  await spoke;
  return kill;
}

const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, item) => (typeof item === "number" ? Number(item.toPrecision(12)) : item)));
const byId = (a, b) => a.id.localeCompare(b.id);

/** Every run, span and prompt in the tables is what the core's reader finds in the journal. */
export async function expectAgreement(dir) {
  const onWarning = () => {};
  const runs = (await Array.fromAsync(readRuns(dir, { onWarning }))).toSorted(byId);
  const page = await findRuns(dir, { limit: 10_000, onWarning });
  expect(rounded(page.runs.map(({ run }) => run).toSorted(byId))).toEqual(
    rounded(runs.map(({ spans: _spans, ...summary }) => summary)),
  );

  const messages = await rowsOf(dir, "FROM messages");
  const messageAt = new Map(messages.map((row) => [JSON.stringify([row.run_id, row.message_id]), row]));
  const rows = await rowsOf(
    dir,
    `SELECT spans.*, used, attempt, finish_reason, input_message_ids, output_message_ids
    FROM spans LEFT JOIN llm_calls USING (run_id, span_id) ORDER BY run_id, span_number`,
  );
  const payload = (row, ids, json) =>
    ids?.length > 0
      ? ids
          .map((id) => messageAt.get(JSON.stringify([row.run_id, id])))
          .map((it) => it && { role: it.role, parts: JSON.parse(it.parts_json) })
      : JSON.parse(json);
  const content = (span, value) => {
    if (span.kind !== "llm" || !value?.messages) return value;
    const list = value.messages;
    return list.length > 0 ? list : null;
  };
  expect(
    rounded(
      rows.map((row) => [
        [row.span_id, row.parent_id, row.kind, row.name, row.status, row.turn_number, row.started_at, row.duration_ms],
        [row.model, row.input_tokens, row.output_tokens, row.cost_usd, row.used, row.attempt, row.finish_reason],
        JSON.parse(row.error_json),
        payload(row, row.input_message_ids, row.input_json),
        payload(row, row.output_message_ids, row.output_json),
      ]),
    ),
  ).toEqual(
    rounded(
      runs.flatMap(({ spans }) =>
        spans.map((span) => [
          [span.id, span.parentId, span.kind, span.name, span.status, span.turn, span.startedAt, span.durationMs],
          [
            span.model,
            span.usage?.inputTokens,
            span.usage?.outputTokens,
            span.costUsd,
            span.used,
            span.attempt,
            span.finishReason,
          ],
          span.error,
          content(span, span.input),
          content(span, span.output),
        ]),
      ),
    ),
  );
  return runs;
}
