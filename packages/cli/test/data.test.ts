import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { createRecorder, readRun, readRuns } from "@runtape/core";
import { indexBytes } from "@runtape/core/store";
import { query } from "@runtape/duckdb";
import { otlpSink, toOtlpJson } from "@runtape/otlp";
import { tempDir } from "@runtape/scripted-provider/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { cli, startCli } from "./cli.ts";

const OPENJCK = readFileSync(new URL("../../core/test/fixtures/openjck.json", import.meta.url), "utf8");
const SECRET = ["sk", "proj", "Zx81Qw7Er6Ty5Ui4Op3As2Df1Gh0JkLmNbVcXz98"].join("-");
const allRuns = (dir) => Array.fromAsync(readRuns(dir));
const read = (...path) => readFileSync(join(...path), "utf8");
const jsonOf = async (...args) => JSON.parse((await cli(...args, "--json")).stdout);
const isPrivate = (path) => process.platform === "win32" || (statSync(path).mode & 0o077) === 0;

function folderOf(files) {
  const dir = tempDir();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(dir, name, ".."), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

/** Records a run named `r<age>` for each age in days. */
async function store(ages = [10, 5, 0], options = {}) {
  let now = 0;
  const dir = options.dir ?? tempDir();
  const recorder = createRecorder({ clock: () => now, onError: () => {}, ...options, dir });
  for (const age of ages) {
    now = Date.now() - age * 86_400_000;
    const usage = { inputTokens: 1000, outputTokens: 100 };
    await recorder.run(`r${age}`, () => recorder.record("chat", { model: "gpt-4o", input: `asked${age}x`, usage }));
  }
  await recorder.close({ timeoutMs: options.sinks ? 50 : 5000 });
  return dir;
}

async function receiver() {
  const state = { url: "", status: 200, spans: [], headers: {} };
  const server = createServer((request, response) => void receive(request, response));
  async function receive(request, response) {
    const { resourceSpans } = await json(request);
    state.headers = request.headers;
    if (state.status === 200) state.spans.push(...resourceSpans[0].scopeSpans[0].spans);
    response.writeHead(state.status, { "content-type": "application/json" }).end("{}");
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}/v1/traces` });
}

const otlpLine = (...spans) => JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const otlpSpan = (trace, number, attributes = {}) => ({
  traceId: `${trace}`.padStart(32, "a"),
  spanId: `${number}`.padStart(16, "b"),
  name: "chat",
  startTimeUnixNano: `17700000000${number}0000000`,
  endTimeUnixNano: "1770000001000000000",
  attributes: Object.entries({ "gen_ai.operation.name": "chat", "gen_ai.usage.input_tokens": "10", ...attributes }).map(
    ([key, stringValue]) => ({ key, value: { stringValue } }),
  ),
});

describe("prune", () => {
  test("deletes nothing unless told what, and then from the index's bytes too", async () => {
    const dir = await store();
    const bytes = () =>
      readdirSync(dir, { recursive: true, withFileTypes: true })
        .flatMap((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "latin1") : []))
        .join("");
    await query(dir, "FROM messages");
    expect(indexBytes(dir)).toBeGreaterThan(0);
    expect(await cli(dir, "prune")).toMatchObject({ code: 2, stderr: expect.stringContaining("--older-than 7d") });
    expect(await cli(dir, "prune", "--max-size", "500")).toMatchObject({ code: 2 });
    expect((await cli(dir, "prune", "--max-size", "0.001kB", "--dry-run")).stdout).toMatch(/r10\nWould delete 3 runs/);
    expect((await cli(dir, "prune", "--older-than", "7d")).stdout).toMatch(
      /^Deleted 1 run, leaving 2 runs. .* shrank by/,
    );
    expect(bytes()).not.toContain("asked10x");
    expect(indexBytes(dir)).toBe(0);
    expect((await query(dir, "SELECT count(*) AS n FROM runs")).rows).toEqual([{ n: 2 }]);
    expect(await jsonOf(dir, "prune", "last")).toMatchObject({ deleted: [{ name: "r0" }], remainingRuns: 1 });
  });

  test("says what a sink holds back, and how to give it up", async () => {
    const dir = await store([1], { sinks: [{ id: "otlp:gone", write: () => Promise.reject(new Error("down")) }] });
    const { stdout, code } = await cli(dir, "prune", "last");
    expect(code).toBe(1);
    const [, sink] = /--drop-backlog (\S+)/.exec(stdout);
    expect(await jsonOf(dir, "prune", "--max-runs", "0", "--drop-backlog", sink)).toMatchObject({ remainingRuns: 0 });
  });
});

describe("import", () => {
  test("names each bad file with its cause, takes the rest, and adds nothing twice", async () => {
    const files = folderOf({
      "a.json": OPENJCK.slice(0, 99),
      "b.json": Buffer.from(OPENJCK, "latin1"),
      "c.json": "",
      "d.json": OPENJCK.replace("1200", '"many"'),
      "deep/good.JSON": OPENJCK,
      "e.jsonl": `${otlpLine(otlpSpan(1, 1))}\r\n\r\n{"resourceMetrics":[]}\r\n{"resourceSp`,
      "notes.txt": "not looked at",
    });
    const dir = tempDir();
    const results = await Promise.all([1, 2].map(() => cli(dir, "import", files, join(files, "none"), "--json")));
    const [first, second] = results.map(({ stdout }) => JSON.parse(stdout));
    expect([first.added + second.added, first.known + second.known, results[0].code]).toEqual([2, 2, 1]);
    const causes = [/a.json.*not JSON/, /b.json.*not UTF-8/, /c.json.*empty/, /d.json.*steps\[0\].tokens_in/];
    expect(results[0].stderr.trim().split("\n")).toEqual(
      [...causes, /e.jsonl: line 4/, /none.*no such file/].map((cause) => expect.stringMatching(cause)),
    );
    expect(await allRuns(dir)).toHaveLength(2);
  });

  test("refuses another tool's format, and names those that it reads", async () => {
    const files = folderOf({
      "jaeger.json": JSON.stringify({ data: [{ traceID: "ab", spans: [] }] }),
      "weave.jsonl": JSON.stringify({ trace_id: "ab", op_name: "chat", started_at: "2026-03-14T09:26:53Z" }),
      "table.json": "id,name\n1,chat",
    });
    const { added, failed } = await jsonOf(tempDir(), "import", files);
    expect([added, failed.filter(({ error }) => /OTLP\/JSON.*OpenJCK/.test(error)).length]).toEqual([0, 3]);
  });

  test("joins a score to its run, in the same command or a later one", async () => {
    const [run] = await allRuns(await store([1]));
    const score = { name: "helpful", value: false, comment: null, spanId: null, at: run.startedAt };
    const document = await json(toOtlpJson([{ ...run, scores: [score] }]));
    const { spans } = document.resourceSpans[0].scopeSpans[0];
    const files = folderOf({ "1.json": otlpLine(spans.at(-1)), "2.json": otlpLine(...spans.slice(0, -1)) });
    const [together, apart] = [tempDir(), tempDir()];
    expect(await jsonOf(together, "import", files)).toEqual({ added: 1, updated: 0, known: 0, failed: [] });
    expect((await cli(apart, "import", join(files, "1.json"))).stderr).toContain(
      "1 score of runs that the store lacks",
    );
    await cli(apart, "import", join(files, "2.json"));
    expect(await jsonOf(apart, "import", files)).toMatchObject({ updated: 1, known: 0 });
    for (const dir of [together, apart]) expect(await allRuns(dir)).toMatchObject([{ scores: [score] }]);
  });

  test("reads a list of traces from standard input", async () => {
    const { child, done } = startCli(tempDir(), "import", "-");
    child.stdin.end(Buffer.from(`\ufeff[${OPENJCK}, ${OPENJCK.replace("a3f9", "0000")}]`, "utf16le"));
    expect(await done).toMatchObject({ code: 0, stdout: "Imported 2 runs.\n" });
  });

  test("joins a trace that lies in several files, and never takes a part for the whole", async () => {
    const filler = otlpLine(otlpSpan(3, 1, { note: "x".repeat(4_100_000) }));
    const files = folderOf({
      "1.jsonl": `${otlpLine(otlpSpan(1, 1), otlpSpan(2, 1))}\n${filler}`,
      "2.json": otlpLine(otlpSpan(1, 2)),
    });
    const [whole, inParts] = [tempDir(), tempDir()];
    expect(await jsonOf(whole, "import", files)).toEqual({ added: 3, updated: 0, known: 0, failed: [] });
    expect((await readRun(whole, otlpSpan(1).traceId)).totals.billed.inputTokens).toBe(20);
    await cli(inParts, "import", join(files, "2.json"));
    expect((await cli(inParts, "import", join(files, "1.jsonl"))).stderr).toContain("in one command");
    expect(await jsonOf(inParts, "import", files)).toMatchObject({ updated: 1, known: 2 });
  });

  test("a secret in any attribute of an OTLP span stays out of the store", async () => {
    const own = JSON.parse((await cli(await store([1]), "export", "--format", "otlp", "--content", "full")).stdout);
    const { spans } = own.resourceSpans[0].scopeSpans[0];
    const more = ["stop.limit", "replay_of", "model_source", "agent_id", `limit.${SECRET}`].map(
      (key) => `runtape.${key}`,
    );
    const message = JSON.stringify([{ role: SECRET, parts: [{ type: "text", content: "", note: SECRET }] }]);
    const keys = [...spans.flatMap(({ attributes }) => attributes.map(({ key }) => key)), ...more];
    const lines = [...keys, "gen_ai.response.id", "gen_ai.response.finish_reasons", "error.type"].flatMap((key, at) =>
      [SECRET, message].map((stringValue, variant) => {
        const planted = spans.map((span) => ({
          ...span,
          attributes: [...span.attributes.filter((each) => each.key !== key), { key, value: { stringValue } }],
        }));
        const id = spans[0].traceId;
        return otlpLine(...planted).replaceAll(id, `${at}${variant}`.padStart(8, "f") + id.slice(8));
      }),
    );
    const dir = tempDir();
    expect((await jsonOf(dir, "import", folderOf({ "a.jsonl": lines.join("\n") }))).added).toBe(lines.length);
    expect(JSON.stringify(await allRuns(dir)).match(new RegExp(`.{80}${SECRET.slice(-20)}`, "g"))).toBeNull();
  });
});

describe("export", () => {
  test("JSON files read back as the same runs, and replace nothing but themselves", async () => {
    const [dir, out, copy] = [await store(), join(tempDir(), "traces"), tempDir()];
    const runs = await allRuns(dir);
    for (const _ of [1, 2]) expect(await jsonOf(dir, "export", "--out", out)).toEqual({ format: "json", runs: 3, out });
    expect([out, join(out, `${runs[0].id}.json`)].every(isPrivate)).toBe(true);
    await cli(copy, "import", out);
    expect(await allRuns(copy)).toEqual(expect.arrayContaining(runs));
    expect(JSON.parse((await cli(dir, "export", "last")).stdout).run_name).toBe("r0");

    const mine = join(folderOf({ "package.json": "{}" }), "package.json");
    expect(await cli(dir, "export", "last", "-o", mine)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/--force/),
    });
    expect(await cli(dir, "export", "-o", mine, "--force")).toMatchObject({ code: 2 });
    expect(read(mine)).toBe("{}");
    await cli(dir, "export", "last", "-o", mine, "--force");
    expect(await readRun(mine)).toEqual(runs[2]);
  });

  test("DuckDB, Parquet and HTML", async () => {
    const [dir, out] = [await store(), folderOf({ "a.duckdb": "mine", "tables/runs.parquet": "mine" })];
    const [database, tables, page] = ["a.duckdb", "tables", "a.html"].map((name) => join(out, name));
    expect((await cli(dir, "export", "-o", database)).code).toBe(1);
    expect((await cli(dir, "export", "-f", "parquet", "-o", tables)).code).toBe(1);
    expect([read(database), read(tables, "runs.parquet")]).toEqual(["mine", "mine"]);
    expect(await jsonOf(dir, "export", "-o", database, "--force")).toMatchObject({ format: "duckdb", runs: 3 });
    await cli(dir, "export", "last", "-f", "parquet", "-o", tables, "--force");
    await cli(dir, "export", "-o", page);

    expect(read(database).slice(0, 16)).toContain("DUCK");
    const { rows } = await query(dir, `SELECT count(*) AS n FROM '${join(tables, "runs.parquet")}'`);
    expect(rows).toEqual([{ n: 1 }]);
    expect(read(page)).toContain("asked0x");
    expect(read(page)).not.toContain("asked5x");
    expect([database, page, join(tables, "runs.parquet")].every(isPrivate)).toBe(true);
    expect(readdirSync(out).sort()).toEqual(["a.duckdb", "a.html", "tables"]);
  });

  test("OTLP has content only when asked, and no other format pretends to leave it out", async () => {
    const dir = await store([1]);
    expect((await cli(dir, "export", "-f", "otlp")).stdout).toMatch(/^(?!.*asked1x).*chat gpt-4o/);
    expect((await cli(dir, "export", "-f", "otlp", "--content", "full")).stdout).toContain("asked1x");
    expect(await cli(dir, "export", "last", "--content", "none")).toMatchObject({ code: 2, stdout: "" });
  });

  test("sends runs to a receiver, or only its backlog", async () => {
    const backend = await receiver();
    const sinks = () => [otlpSink({ url: backend.url, protocol: "http/json" })];
    const dir = await store([9]);
    const sent = createRecorder({ dir, sinks: sinks() });
    await sent.run("sent", () => {});
    await sent.close();
    backend.status = 503;
    await store([2], { dir, sinks: sinks() });
    Object.assign(backend, { status: 200, spans: [] });

    const send = (...args) => cli(dir, "export", "-o", `${backend.url}?key=k3y`, "--protocol", "http/json", ...args);
    // The key makes it another destination, so the backlog is only named, with the command that sends it.
    const { stdout, stderr } = await send("--backlog");
    expect(stdout).toBe(`Sent 0 runs to ${backend.url}\n`);
    const command = /npx runtape (.*)/.exec(stderr)[1].split(" ");
    for (const count of ["1 run", "0 runs"]) {
      expect((await cli(dir, ...command)).stdout).toBe(`Sent ${count} to ${backend.url}\n`);
    }
    expect(await send("--backlog", "last")).toMatchObject({ code: 2, stderr: expect.stringContaining("takes no run") });
    expect(backend.spans).toMatchObject([{ name: "chat gpt-4o" }, { name: "invoke_agent r2" }]);
    expect((await send("--header", "x-key=a=b")).stdout).toContain("5 spans accepted");
    expect(backend.headers["x-key"]).toBe("a=b");
    backend.status = 400;
    expect(await send()).toMatchObject({ code: 1, stdout: expect.stringContaining("5 refused") });
  });
});
