import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { readRun } from "../../src/index.ts";
import { fromTraceFile, Importer, pruneStore, readTraceFile, toTraceFile } from "../../src/store.ts";
import { allRuns, answer, outline, user } from "../harness.ts";
import { OPENJCK_TEXT, openjck, ownTrace } from "./samples.ts";

const add = (dir, ...files) => new Importer(dir).add(files.map((file) => fromTraceFile(file)));
const withSteps = (change, top = {}) =>
  openjck({ steps: openjck().steps.map((step) => ({ ...step, ...change })), ...top });
const billed = (file) => fromTraceFile(file).totals.billed;

test("reads OpenJCK's file", async () => {
  const dir = tempDir();
  await add(dir, openjck());
  const run = await readRun(dir, "a3f9c1b2");
  expect(run).toMatchObject({
    name: "research_agent",
    status: "failed",
    startedAt: "2026-03-14T09:26:53.589Z",
    durationMs: 2450.5,
    error: { message: "TimeoutError: search timed out" },
    totals: { turns: 2, billed: { inputTokens: 2400, outputTokens: 350, costUsd: 0.0095, callsWithoutCost: 0 } },
  });
  expect(outline(run)).toEqual(["llm 1 ok", "tool 1 error", "llm 2 ok"]);
  expect(run.spans[0].input.messages).toEqual([user("Where is the café?")]);
  expect(run.spans[0].output.messages).toEqual([answer("I will search.")]);
  expect(run.spans[1]).toMatchObject({ input: { query: "café" }, usage: null, costUsd: null });
});

test.each(["A3F9C1B2", 12345678, "run_42", "3f2b8a1c-9d4e-4c7a-b1f0-5e6d7c8b9a01"])(
  "%s is found by that id",
  async (id) => {
    const dir = tempDir();
    await add(dir, openjck({ trace_id: id }));
    expect((await readRun(dir, String(id))).id).toMatch(/^[\da-f]{32}$/);
  },
);

const utf16 = Buffer.from(`\ufeff${OPENJCK_TEXT.replaceAll("\n", "\r\n")}`, "utf16le");
test.each([
  ["a byte order mark", `\ufeff${OPENJCK_TEXT}`],
  ["UTF-16 and CRLF", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
  ["numbers as text", OPENJCK_TEXT.replaceAll(/: ([\d.]+)/g, ': "$1"')],
  [
    "capitals",
    OPENJCK_TEXT.replaceAll(/"(?:\w+_(?:id|at|ms|in|out|usd|call)|steps|status|failed)"/g, (s) => s.toUpperCase()),
  ],
  ["camel case", OPENJCK_TEXT.replaceAll(/"\w+":/g, (key) => key.replaceAll(/_(.)/g, (_, c) => c.toUpperCase()))],
  ["Python's NaN", OPENJCK_TEXT.replace('"output": null', '"note": "\\" NaN", "output": NaN')],
  ["no nulls", OPENJCK_TEXT.replaceAll(/"\w+": null,/g, "")],
])("a file with %s gives the same run", (_, content) => {
  const path = join(tempDir(), "trace.json");
  writeFileSync(path, content);
  expect(readTraceFile(path)).toEqual(fromTraceFile(openjck()));
});

test.each([
  "2026-03-14T09:26:53.589",
  "2026-03-14 09:26:53.589793",
  "2026-03-14t14:56:53.589+0530",
  "Sat, 14 Mar 2026 09:26:53.589 GMT",
  "March 14, 2026 09:26:53.589",
  1773480413.589,
  "1773480413589793",
])("%s is the same start", (started_at) => {
  expect(fromTraceFile(openjck({ started_at }))).toEqual(fromTraceFile(openjck()));
});

test.each([
  [{ started_at: "03/04/2026" }, 'started_at must be a date such as 2026-03-31T14:05:09Z, not "03/04/2026"'],
  [{ started_at: "2026-02-30" }, "started_at must be a date"],
  [{ started_at: "2026/3/4" }, "started_at must be a date"],
  [
    { runtape: { scores: [{ name: "ok", value: {} }] } },
    "runtape.scores[0].value must be a number, a boolean or a word",
  ],
  [{ runtape: { scores: [{ value: 1 }] } }, "runtape.scores[0].name must be text"],
  [{ status: "maybe" }, "status must be one of"],
  [
    { steps: [{ tokens_in: "1,200" }] },
    'steps[0].tokens_in must be a number, 0 or more, such as 1200 or 0.25, not "1,200"',
  ],
  [{ steps: [{ cost_usd: -1 }] }, "steps[0].cost_usd"],
  [{ steps: [null] }, "steps[0] must be a JSON object"],
  [{ trace_id: null }, "no trace_id"],
  [{ runtape: { format: 2 } }, "Upgrade runtape"],
])("%j is refused with its cause", (changes, message) => {
  expect(() => fromTraceFile(openjck(changes))).toThrow(message);
});

test("totals that the steps lack are kept", () => {
  const bare = { tokens_in: null, tokens_out: 0, cost_usd: undefined };
  expect(billed(withSteps(bare))).toMatchObject({ inputTokens: 2750, outputTokens: null, costUsd: 0.0095 });
  expect(billed(withSteps(bare, { total_tokens_out: 350 }))).toMatchObject({ inputTokens: 2400, outputTokens: 350 });
  expect(billed(openjck({ steps: null }))).toMatchObject({ inputTokens: 2750, costUsd: 0.0095 });
  expect(fromTraceFile(openjck({ total_cost_usd: 0.01 })).spans).toHaveLength(3);
});

test("a call with no cost is priced, and an unknown model is not free", () => {
  expect(billed(withSteps({ cost_usd: 0 }, { total_cost_usd: 0 })).costUsd).toBeCloseTo(0.0095, 9);
  expect(billed(withSteps({ cost_usd: null, model: "unheard-of" }, { total_cost_usd: null })).costUsd).toBeNull();
});

test("our own file gives its run back, and adds nothing to the store that recorded it", async () => {
  const [{ dir, run, file }, other] = [await ownTrace(), tempDir()];
  expect(await add(other, file, file)).toEqual(["added", "known"]);
  expect(await allRuns(other)).toEqual([run]);
  expect(await add(dir, file)).toEqual(["known"]);
  expect(await allRuns(dir)).toEqual([run]);
});

test("ids and scores come back, and a later file adds only its newer scores", async () => {
  const [{ run }, dir] = [await ownTrace(), tempDir()];
  const score = (name, value, day) => ({
    name,
    value,
    comment: "Why",
    spanId: null,
    at: `2026-03-0${day}T00:00:00.000Z`,
  });
  const scored = (...scores) => ({ ...run, conversationId: " c 1", userId: "u1", scores });
  const first = scored(score("helpful", false, 2), score("tone", "true", 3));
  expect(await add(dir, toTraceFile(first), toTraceFile(first))).toEqual(["added", "known"]);
  expect(await allRuns(dir)).toEqual([first]);
  expect(await add(dir, toTraceFile(scored(score("helpful", true, 1))))).toEqual(["known"]);
  expect(await add(dir, toTraceFile(scored(score("tone", -0.5, 4))))).toEqual(["updated"]);
  expect((await readRun(dir, run.id)).scores).toEqual([first.scores[0], score("tone", -0.5, 4)]);
  expect(JSON.stringify(toTraceFile(first, { outline: true }))).not.toContain("Why");
});

test("a copy with content takes the place of one without, and not the other way round", async () => {
  const { run, file } = await ownTrace();
  const bare = toTraceFile(run, { outline: true });
  const dir = tempDir();
  await add(dir, bare);
  expect(await add(dir, file)).toEqual(["updated"]);
  expect(await add(dir, bare, file)).toEqual(["known", "known"]);
  expect(await allRuns(dir)).toEqual([run]);
});

test("a run in conflict gives no score to the run that has its id", async () => {
  const { run } = await ownTrace();
  const spans = run.spans.map((span) => ({ ...span, id: `f${span.id.slice(1, -2)}f${span.id.at(-1)}` }));
  const scores = [{ name: "helpful", value: false, comment: null, spanId: null, at: "2026-03-01T00:00:00.000Z" }];
  const dir = tempDir();
  const importer = new Importer(dir);
  const other = { ...run, spans, scores };
  expect(await importer.add([run, other])).toEqual(["added", "conflict"]);
  expect(await importer.add([other])).toEqual(["conflict"]);
  expect((await readRun(dir, run.id)).scores).toEqual([]);
});

test("two runs that share a short id both go in, once, whoever imports them", async () => {
  const dir = tempDir();
  const files = [openjck(), openjck({ started_at: "2026-03-15" })];
  const outcomes = await Promise.all([add(dir, ...files), add(dir, ...files), add(dir, ...files)]);
  expect(outcomes.flat().filter((outcome) => outcome === "added")).toHaveLength(2);
  expect(await allRuns(dir)).toHaveLength(2);
});

test("a file left running has crashed once it is old, and gives way to its finished form", async () => {
  const dir = tempDir();
  const unfinished = {
    status: "running",
    error: null,
    total_tokens: 0,
    total_cost_usd: 0,
    steps: [openjck().steps[0]],
  };
  await add(dir, openjck(unfinished), openjck({ ...unfinished, trace_id: "b0", started_at: Date.now() }));
  expect((await allRuns(dir)).map(({ status }) => status)).toEqual(["crashed", "running"]);
  expect(await add(dir, openjck(), openjck(unfinished))).toEqual(["updated", "known"]);
  expect((await allRuns(dir)).map(({ status }) => status).sort()).toEqual(["failed", "running"]);
  expect((await pruneStore(dir, { maxRuns: 0 })).remainingRuns).toBe(0);
});
