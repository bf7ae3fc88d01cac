// Times each sink, replay and the commands on a run and on one ten times as long. Linear work gives a ratio up to 10.
// node -C runtape-source bench/long-run.ts [TURNS]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tapOf } from "../packages/core/src/adapter.ts";
import { createRecorder, type Message, readRun, type RecorderOptions } from "../packages/core/src/index.ts";
import { duckdbSink } from "../packages/duckdb/src/index.ts";
import { jsonSink } from "../packages/json/src/index.ts";
import { otlpSink } from "../packages/otlp/src/index.ts";
import { say } from "./tool-loop.ts";

const BIN = join(import.meta.dirname, "../packages/cli/dist/bin.mjs");
const ROUNDS = 3;
const root = mkdtempSync(join(tmpdir(), "runtape-bench-"));
const newDir = (): string => mkdtempSync(join(root, "dir-"));

async function record(turns: number, options: RecorderOptions): Promise<void> {
  const recorder = createRecorder({ dir: newDir(), ...options });
  const read = recorder.tool("read", ({ page }: { page: number }) => `Page ${page}. ${"Some words. ".repeat(160)}`);
  await recorder.run("reader", () => {
    const messages = [say("user", "Read it all.")];
    for (let page = 0; page < turns; page++) {
      const id = `call_${page}`;
      const reply: Message = {
        role: "assistant",
        parts: [{ type: "tool_call", id, name: "read", arguments: { page } }],
      };
      const call = tapOf(recorder).startModelCall({ source: "bench", model: "gpt-4o", messages: [...messages] });
      call.end({ messages: [reply], usage: { inputTokens: 500 * page, outputTokens: 20 } });
      messages.push(reply, { role: "tool", parts: [{ type: "tool_call_response", id, response: read({ page }) }] });
    }
  });
  await recorder.close();
}

function tasksFor(turns: number, dir: string): Record<string, () => unknown> {
  const command = (...args: string[]): unknown =>
    execFileSync(process.execPath, [BIN, ...args, "--dir", dir], { stdio: "ignore" });
  const accept = async (): Promise<Response> => new Response();
  const otlp = { url: "http://127.0.0.1/v1/traces", fetch: accept };
  return {
    record: () => record(turns, {}),
    "record, JSON sink": () => record(turns, { sinks: [jsonSink({ dir: newDir() })] }),
    "record, DuckDB sink": () => record(turns, { sinks: [duckdbSink({ path: join(newDir(), "a.duckdb") })] }),
    "record, OTLP sink": () => record(turns, { sinks: [otlpSink(otlp)] }),
    "record, OTLP sink with content": () => record(turns, { sinks: [otlpSink({ ...otlp, content: "full" })] }),
    replay: async () => record(turns, { replay: { run: await readRun(dir, "last") } }),
    runs: () => command("runs"),
    show: () => command("show", "last"),
    explain: () => command("explain", "last"),
    diff: () => command("diff", "last", "last"),
    scan: () => command("scan"),
    "report duplicate-calls": () => command("report", "duplicate-calls"),
    "export json": () => command("export", "last", "--format", "json", "--out", join(newDir(), "a.json")),
    "export html": () => command("export", "last", "--format", "html", "--out", join(newDir(), "a.html")),
  };
}

async function medianMs(task: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const startedAt = performance.now();
    await task();
    times.push(performance.now() - startedAt);
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
}

const turns = Number(process.argv[2] ?? 50);
const rows = new Map<string, number[]>();
for (const size of [turns, 10 * turns]) {
  const dir = newDir();
  await record(size, { dir });
  for (const [name, task] of Object.entries(tasksFor(size, dir)))
    rows.set(name, [...(rows.get(name) ?? []), await medianMs(task)]);
}
console.log(`| task | ${turns} turns, ms | ${10 * turns} turns, ms | ratio |\n| --- | --- | --- | --- |`);
for (const [name, [small = 0, large = 0]] of rows) {
  console.log(`| ${name} | ${small.toFixed(0)} | ${large.toFixed(0)} | ${(large / small).toFixed(1)} |`);
}
rmSync(root, { recursive: true });
