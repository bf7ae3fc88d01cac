import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { createRecorder } from "../../src/index.ts";
import { SavedTrace, writeRuns } from "../../src/store.ts";
import { allRuns, asks, journalText, launch, result, setUp, USAGE, user } from "../harness.ts";

const ask = asks("c1", "search", { q: "tea" });
const STEPS = [
  ["plan", { durationMs: 5 }],
  ["chat", { model: "gpt-4o", error: "overloaded", durationMs: 10 }],
  ["chat", { model: "gpt-4o", usage: USAGE, attempt: 2, input: [user("Tea?")], output: ask, durationMs: 900 }],
  ["execute_tool", { toolName: "search", input: { q: "tea" }, output: "green", costUsd: 0.01 }],
  ["chat", { model: "gpt-4o", usage: USAGE, input: [user("Tea?"), ask, result("c1", "green")], output: "Green." }],
  ["execute_tool", { toolName: "mail" }],
  ["embeddings", { model: "text-embedding-3-small", usage: { inputTokens: 50 } }],
  ["invoke_agent", { agentName: "critic" }],
] as const;

const timeless = ({ spans }) => spans.map(({ id: _id, startedAt: _startedAt, ...span }) => span);

test("gives the spans, turns and summary that one recorder would", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir: false });
  for (const [operation, fields] of STEPS) {
    recorder.record(operation, fields);
    await new SavedTrace(dir).record(operation, fields);
  }
  const saved = new SavedTrace(dir);
  expect(saved.trace().spans.map(({ turn }) => turn)).toEqual([0, 1, 1, 1, 2, 3, 3, 3]);
  expect(timeless(saved.trace())).toEqual(timeless(recorder.trace()));
  expect(saved.summary()).toEqual(recorder.summary());
  recorder.reset();
});

test("reset keeps the trace as a completed run, and the next span starts another", async () => {
  const dir = tempDir();
  const saved = new SavedTrace(dir);
  expect(await saved.reset()).toBeUndefined();
  await saved.record("first", { durationMs: 900 });
  await saved.reset();
  expect(saved.summary()).toMatchObject({ spanCount: 0, costUsd: 0 });
  await saved.record("second");
  expect(await allRuns(dir)).toMatchObject([
    { status: "completed", durationMs: 900, spans: [{ name: "first" }] },
    { status: "running", spans: [{ name: "second" }] },
  ]);
});

test("a reset that was killed before it freed the name loses nothing", async () => {
  const dir = tempDir();
  const { run } = await new SavedTrace(dir).record("first");
  writeRuns(dir, [{ ...run, status: "completed" }], { segmentName: "default.jsonl" });
  await new SavedTrace(dir).record("second");
  expect((await allRuns(dir)).map(({ spans }) => spans[0].name)).toEqual(["first", "second"]);
});

test("redacts, and hashes an address as the rest of the store does", async () => {
  const { recorder, dir, runs } = setUp();
  recorder.tool("mail", () => {})("ann@example.org");
  const saved = new SavedTrace(dir);
  await saved.record("execute_tool", { input: "ann@example.org", output: { password: "hunter2-hunter2" } });
  await saved.record("later");
  expect(journalText(dir)).not.toMatch(/ann@example|hunter2/);
  const [own, kept] = (await runs()).map(({ spans }) => spans[0].input);
  expect([own, kept]).toEqual([expect.stringMatching(/^\[email:/), own]);
});

test("refuses a bad field by name, and a full trace, and changes nothing", async () => {
  const dir = tempDir();
  const saved = new SavedTrace(dir);
  const { run, span } = await saved.record("first");
  await expect(saved.record("chat", { durationMs: -1 })).rejects.toThrow('"durationMs" must be');
  await expect(saved.record(" ")).rejects.toThrow('"operation" must be');
  expect(saved.summary().spanCount).toBe(1);
  writeRuns(dir, [{ ...run, spans: Array(10_000).fill(span) }], { segmentName: "default.jsonl" });
  await expect(saved.record("chat")).rejects.toThrow("The default trace is full");
});

test("a damaged line is reported, and the other spans go on", async () => {
  const dir = tempDir();
  const warnings = [];
  const saved = new SavedTrace(dir, { onWarning: (message) => warnings.push(message) });
  await saved.record("first");
  const file = join(dir, "journal", "default.jsonl");
  writeFileSync(file, readFileSync(file, "utf8").replace("\n", "\n{torn\n"));
  expect((await saved.record("second")).run.spans).toHaveLength(2);
  expect(warnings).toEqual([expect.stringContaining("Skipped 1 torn or corrupt line")]);
});

test("processes that record and reset at once, some killed, lose and double nothing", async () => {
  const dir = tempDir();
  const writer = (name, count) =>
    launch(
      dir,
      `import { writeSync } from "node:fs"; import { SavedTrace } from "@runtape/core/store";
      for (let n = 0; n < ${count}; n++) {
        await new SavedTrace(dir).record("${name}-" + n);
        writeSync(1, "${name}-" + n + " ");
        if (n % 15 === 14) await new SavedTrace(dir).reset();
      }`,
    );
  const [victims, survivors] = [
    ["a", "b", "c"].map((name) => writer(name, Infinity)),
    [writer("d", 40), writer("e", 40)],
  ];
  await Promise.all(victims.map(({ spoke, child }) => spoke.then(() => child.kill("SIGKILL"))));
  const ends = await Promise.all([...survivors, ...victims].map(({ ended }) => ended));
  expect(ends.slice(0, 2)).toMatchObject([{ code: 0 }, { code: 0 }]);
  const stored = (await allRuns(dir)).flatMap(({ spans }) => spans.map(({ name }) => name));
  expect(stored).toEqual(expect.arrayContaining(ends.flatMap(({ output }) => output.trim().split(" "))));
  expect(new Set(stored).size).toBe(stored.length);
});

test("a process that is killed while it holds the lock blocks nobody", async () => {
  const dir = tempDir();
  const { ended } = launch(
    dir,
    `import { withLock } from "../src/journal/lock.ts";
    await withLock(dir, "default-trace", () => (console.log("held"), process.kill(process.pid, "SIGKILL")));`,
  );
  expect((await ended).output).toBe("held\n");
  expect((await new SavedTrace(dir).record("after")).span.name).toBe("after");
});
