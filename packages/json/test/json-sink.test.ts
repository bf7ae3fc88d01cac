import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, utimesSync, writeFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createRecorder, readRun } from "@runtape/core";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { jsonSink } from "../src/index.ts";

function setUp(options = {}) {
  const [dir, traces] = [tempDir(), join(tempDir(), "traces")];
  const recorder = createRecorder({ dir, sinks: [jsonSink({ dir: traces })], ...options });
  const pathOf = (id) => join(traces, `${id}.json`);
  const fileOf = async (id) => (await recorder.flush(), JSON.parse(readFileSync(pathOf(id), "utf8")));
  return { recorder, dir, traces, pathOf, fileOf };
}

const usage = { inputTokens: 1000, outputTokens: 100 };

test("writes an outline while a run goes on, and then the whole of it", async () => {
  const { recorder, dir, traces, pathOf, fileOf } = setUp();
  const id = await recorder.run("support", async (run) => {
    recorder.record("chat", {
      provider: "openai",
      model: "gpt-4o",
      input: "Hi",
      output: "Hello",
      usage,
      durationMs: 9,
    });
    expect(await fileOf(run.id)).toMatchObject({ status: "running", steps: [{ step_id: 1, input: null }] });
    recorder.record("execute_tool", { toolName: "search", input: { q: 1 }, error: new Error("down") });
    return run.id;
  });
  expect(await fileOf(id)).toMatchObject({
    trace_id: id,
    run_name: "support",
    status: "completed",
    outcome: "completed",
    total_tokens: 1100,
    total_cost_usd: 0.0035,
    error: null,
    steps: [
      {
        step_id: 1,
        type: "llm_call",
        model: "gpt-4o",
        tokens_in: 1000,
        tokens_out: 100,
        cost_usd: 0.0035,
        duration_ms: 9,
      },
      { step_id: 2, type: "tool_call", name: "search", input: { q: 1 }, error: "down" },
    ],
  });
  expect(await readRun(pathOf(id))).toEqual(await readRun(dir, id));
  expect(readdirSync(traces)).toEqual([`${id}.json`]);
  if (process.platform !== "win32") expect(statSync(pathOf(id)).mode & 0o777).toBe(0o600);
});

test("a stopped run is failed, with its exact outcome beside that", async () => {
  const { recorder, fileOf } = setUp({ limits: { maxToolCalls: 0 } });
  const { runId } = await recorder
    .run(
      "r",
      recorder.tool("t", () => 1),
    )
    .catch((error) => error);
  expect(await fileOf(runId)).toMatchObject({
    status: "failed",
    outcome: "stopped",
    error: expect.stringContaining("maxToolCalls"),
  });
});

test("the file of a long run does not grow by the square, and reads back whole", async () => {
  const { recorder, dir, pathOf, fileOf } = setUp();
  const input = [];
  const id = await recorder.run("long", (run) => {
    for (let turn = 0; turn < 300; turn++) {
      input.push({ role: "user", content: `${turn}`.padEnd(2000, " word") });
      recorder.record("chat", { input, usage });
    }
    return run.id;
  });
  expect((await fileOf(id)).steps).toHaveLength(300);
  expect(statSync(pathOf(id)).size).toBeLessThan(6_000_000);
  expect((await readRun(pathOf(id))).spans.at(-1)).toEqual((await readRun(dir, id)).spans.at(-1));
});

test("removes the half-written files of killed processes, but not one that may be in use", async () => {
  const { recorder, traces } = setUp();
  const [old, fresh] = ["a", "b"].map((digit) => `.${digit.repeat(32)}.tmp`);
  mkdirSync(traces);
  for (const name of [old, fresh]) writeFileSync(join(traces, name), "{");
  utimesSync(join(traces, old), 0, 0);
  const id = await recorder.run("r", (run) => run.id);
  await recorder.flush();
  expect(readdirSync(traces).sort()).toEqual([fresh, `${id}.json`]);
});

test("needs a folder", () => {
  expect(() => jsonSink({})).toThrow('"dir"');
});

test.each([
  { ending: 'await recorder.run("job", () => { search("it"); throw new Error("Broken"); })', status: "failed" },
  { ending: 'search("it"); process.exit(0)', status: "completed" },
])("a script that ends without a flush leaves its whole trace: $status", ({ ending, status }) => {
  const [dir, traces] = [tempDir(), tempDir()];
  const script = `
    import { createRecorder } from "@runtape/core";
    import { jsonSink } from "./src/index.ts";
    const recorder = createRecorder({ dir: process.argv[1], sinks: [jsonSink({ dir: process.argv[2] })] });
    const search = recorder.tool("search", () => "Found");
    ${ending}`;
  spawnSync(process.execPath, ["--input-type=module", "-e", script, dir, traces], {
    cwd: join(import.meta.dirname, ".."),
  });
  const files = readdirSync(traces).filter((name) => name.endsWith(".json"));
  expect(files.map((name) => JSON.parse(readFileSync(join(traces, name), "utf8")))).toMatchObject([
    { status, steps: [{ name: "search", output: "Found" }] },
  ]);
});
