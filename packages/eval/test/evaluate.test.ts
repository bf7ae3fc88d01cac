import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRecorder, readRun, readRuns } from "@runtape/core";
import { pruneStore, readRecording } from "@runtape/core/store";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import OpenAI from "openai";
import { describe, expect, test, vi } from "vitest";
import { defineEval, evalMarkdown, evaluate, notesOn } from "../src/index.ts";
import { all, recordCases, supportCases, usage } from "./setup.ts";

const WARM = { system: "Help, and be warm." };
const GENEROUS = { system: "Help, and be generous." };

describe("a case diverges", () => {
  test("where an action is left out", async () => {
    const { byName } = await (await supportCases()).tryOut({ system: "Help, and be stingy." });
    expect(byName.refund).toMatchObject({
      outcome: "diverged",
      reasons: ["refund({order: 2, usd: 20}) was left out", expect.stringContaining("send_mail")],
    });
  });

  test("where mail goes to someone else, though both addresses are redacted", async () => {
    const { byName } = await (await supportCases()).tryOut({ system: "Help, and be nosy." });
    expect(byName.refund.reasons).toEqual([expect.stringMatching(/^send_mail\({to: "\[email:\w+]"}\), was "\[email/)]);
  });
});

test("only the tools in liveTools run, and none gets a stand-in", async () => {
  const { tryOut, ran } = await supportCases();
  expect(await tryOut({}, { liveTools: ["look_up"] })).toMatchObject({ outcomes: all("same"), requests: [] });
  expect(ran).toEqual(["look_up", "look_up", "look_up"]);
  const { byName } = await tryOut({}, { liveTools: ["send_mail"] });
  expect([byName.refund.outcome, byName.refund.reasons[0], ran]).toEqual([
    "failed",
    expect.stringContaining("stand-in"),
    [],
  ]);
});

test("the cost limit holds, and a case that it stops fails", async () => {
  const { tryOut } = await supportCases();
  const { cases, costUsd } = await tryOut(WARM, { maxCostUsd: 0.01 });
  expect(costUsd).toBeCloseTo(3 * 0.0035);
  expect(
    cases.filter(({ reasons }) => reasons[0] === "The evaluation's maxCostUsd of $0.01 stopped it.").length,
  ).toBeGreaterThanOrEqual(2);
  expect((await tryOut({}, { maxCostUsd: 0 })).outcomes).toEqual(all("same"));
});

describe("scorers", () => {
  test("give numbers, booleans or objects, which are stored with the run and set beside the figures", async () => {
    const { tryOut, dir } = await supportCases();
    const scorers = {
      exact: ({ output, expected }) => output === expected,
      short: ({ result }) => (result.length < 99 ? 0.5 : 0),
      graded: async ({ input }) => ({ name: "graded", score: input.includes("Where") ? null : 1 }),
    };
    const { byName, outcomes, summary } = await tryOut(WARM, { scorers });
    expect(outcomes).toEqual(all("reworded"));
    expect([byName.status.scores, byName.refund.scores]).toEqual([
      { exact: 0, short: 0.5 },
      { exact: 0, short: 0.5, graded: 1 },
    ]);
    expect(summary).toMatchObject({
      trials: 3,
      recorded: { turns: 10 / 3 },
      now: { turns: 10 / 3, scores: { graded: 1 } },
    });
    const run = await readRun(dir, byName.status.runId);
    expect(run.metadata.eval).toMatchObject({ case: "status", trial: 1 });
    expect(Object.fromEntries(run.scores.map(({ name, value }) => [name, value]))).toEqual({
      outcome: "reworded",
      exact: false,
      short: 0.5,
    });
  });

  test.each([
    ["throws", () => Promise.reject(new Error("No ann@example.org")), "The scorer odd failed: No [email:"],
    ["gives no score", () => 7, "The scorer odd gave 7."],
    ["is under minScore", () => 0.2, "odd is 0.2, under the minScore of 0.5"],
  ])("one that %s fails its case alone", async (_, odd, reason) => {
    const scorers = { odd: ({ input }) => (input.includes("Where") ? odd() : true) };
    const { outcomes, byName } = await (await supportCases()).tryOut({}, { scorers, minScore: 0.5 });
    expect(outcomes).toEqual({ ...all("same"), status: "failed" });
    expect(byName.status.reasons[0]).toContain(reason);
  });

  test("skip a case that was ended early", async () => {
    const scorer = vi.fn(() => true);
    await (await supportCases()).tryOut(GENEROUS, { scorers: { scorer } });
    expect(scorer).toHaveBeenCalledTimes(1);
  });

  test("pay apart from the agent, and under the same limit", async () => {
    const { tryOut, dir } = await supportCases();
    const { url } = await testProvider(() => ({ text: "1", usage }));
    const ask = () =>
      new OpenAI({ baseURL: url, apiKey: "test" }).chat.completions.create({
        model: "gpt-4o",
        messages: [{ role: "user", content: "Good?" }],
      });
    const scorers = {
      judge: () =>
        ask().then(
          () => 1,
          () => 1,
        ),
    };
    const judged = await tryOut({}, { scorers });
    expect(judged).toMatchObject({
      outcomes: all("same"),
      agentCostUsd: 0,
      scorerCostUsd: expect.closeTo(0.0105),
      costUsd: expect.closeTo(0.0105),
    });
    expect((await Array.fromAsync(readRuns(dir))).filter(({ name }) => name === "scorer judge")).toHaveLength(3);
    const { cases } = await tryOut({}, { scorers, maxCostUsd: 0.003, concurrency: 1 });
    expect(cases.map(({ outcome }) => outcome)).toEqual(["same", "failed", "failed"]);
  });
});

test("trials repeat a case, which takes the worst outcome", async () => {
  const { tryOut, agent } = await supportCases();
  const systems = [WARM, GENEROUS, WARM];
  const task = ({ messages, recorder }) => agent({ recorder, messages, ...systems.shift() });
  const { cases } = await tryOut({}, { task, trials: 3 }, { case: "ref" });
  expect(cases).toMatchObject([{ name: "refund", outcome: "diverged" }]);
  expect(notesOn(cases[0])).toEqual(["refund({usd: 500}), was 20", "The trials disagree: 2 reworded, 1 diverged."]);
});

test("no more trials run at once than concurrency allows", async () => {
  const { tryOut, agent } = await supportCases();
  let [running, most] = [0, 0];
  async function task({ messages, recorder }) {
    most = Math.max(most, ++running);
    await agent({ recorder, messages });
    running--;
  }
  await tryOut({}, { task, concurrency: 2 });
  expect(most).toBe(2);
});

test.each([
  ["a rewording", WARM],
  ["a new action", GENEROUS],
])("once %s is accepted, it is the same and free, and the old agent is not", async (_, change) => {
  const { tryOut, cases } = await supportCases();
  expect(await tryOut(change, {}, { accept: true })).toMatchObject({ passed: true });
  const again = await tryOut(change);
  expect(again).toMatchObject({ outcomes: all("same"), requests: [] });
  expect(again.summary.now.costUsd).toBeCloseTo(again.summary.recorded.costUsd);
  expect((await readRun(join(cases, "refund.json"))).metadata).toEqual({ name: "refund" });
  expect((await tryOut()).outcomes.refund).not.toBe("same");
});

test("a case that was accepted before its end says that it was not scored", async () => {
  const { tryOut } = await supportCases();
  await tryOut(GENEROUS, {}, { accept: true });
  const result = await tryOut(GENEROUS, { scorers: { polite: () => true } });
  expect(result.byName).toMatchObject({
    refund: { outcome: "same", endsEarly: true, scores: {} },
    status: { outcome: "same", endsEarly: false, scores: { polite: 1 } },
  });
  expect(notesOn(result.byName.status)).toEqual([]);
  expect(evalMarkdown(result)).toContain("later turns were not tested or scored");
});

test.each(["user_42", "ann@example.org"])("a prune of %s takes the runs that were made from theirs", async (userId) => {
  const { url } = await testProvider(() => ({ text: "Fine.", usage }));
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const ask = (content) =>
    new OpenAI({ baseURL: url, apiKey: "test" }).chat.completions.create({
      model: "gpt-4o",
      messages: [{ role: "user", content }],
    });
  await recorder.run("other", { userId: "user_7" }, () => ask("I live in Oak Street."));
  await recorder.run("own", { userId }, () => ask("I live in Elm Street."));
  const run = await readRun(dir, "last");
  await recorder.run("replay", { replay: { run } }, () => ask("I live in Elm Street."));
  const replay = await readRun(dir, "last");
  await recorder.close();
  const scorers = { judge: ({ input }) => ask(`Is this polite? ${input}`).then(() => true) };
  await evaluate({ cases: [run, replay], dir, task: ({ input }) => ask(input), scorers });

  expect(readRecording(dir, "last").id).toBe(run.id);
  expect(replay.userId).toBeNull();
  expect((await pruneStore(dir, { userId })).deleted).toHaveLength(6);
  expect((await Array.fromAsync(readRuns(dir))).map(({ name }) => name)).toEqual(["other"]);
});

test("a failed case is not accepted", async () => {
  const { tryOut, cases } = await supportCases();
  const before = readFileSync(join(cases, "refund.json"), "utf8");
  expect(await tryOut(WARM, { scorers: { never: () => 0 }, minScore: 1 }, { accept: true })).toMatchObject({
    passed: false,
  });
  expect(readFileSync(join(cases, "refund.json"), "utf8")).toBe(before);
});

test("the app's own recorder gives its redaction, and its store, sinks and budget get nothing", async () => {
  const { tryOut, agent, dir } = await supportCases();
  const write = vi.fn();
  const own = tempDir();
  const recorder = createRecorder({
    dir: own,
    sinks: [{ id: "s", write }],
    budget: { maxCostUsd: 0, per: "day" },
    redact: { patterns: ["Project X"] },
  });
  const task = ({ messages }) =>
    recorder.run("chat", { userId: "ann", budget: { key: "ann", maxCostUsd: 0, per: "day" } }, async ({ id }) => {
      await agent({ recorder, messages, system: "Help with Project X." });
      await recorder.score(id, { name: "answered", value: true });
    });
  const { outcomes, byName } = await tryOut({}, { task });
  await recorder.close();
  expect(outcomes).toEqual(all("same"));
  expect([await Array.fromAsync(readRuns(own)), write.mock.calls]).toEqual([[], []]);
  expect(JSON.stringify(await readRun(dir, byName.refund.runId))).toContain("Help with [redacted:pattern]");
});

test.each([
  ["throws", () => Promise.reject(new Error("No key")), "No key"],
  ["calls no model", () => "Hello", "no model call"],
])("a task that %s fails", async (_, task, reason) => {
  const { byName } = await (await supportCases()).tryOut({}, { task });
  expect(byName.status).toMatchObject({ outcome: "failed", reasons: [expect.stringContaining(reason)] });
});

test.each([
  ["task", { task: () => new Promise(() => {}) }],
  ["scorer", { scorers: { slow: () => new Promise(() => {}) } }],
])("a %s that hangs fails its case at the limit on time", async (_, definition) => {
  const { tryOut } = await supportCases();
  const { byName } = await tryOut({}, { ...definition, limits: { maxDurationMs: 1000 } }, { case: "status" });
  expect(byName.status).toMatchObject({ outcome: "failed", reasons: [expect.stringContaining("maxDurationMs")] });
});

test("a provider's error fails the case, even if the app swallows it", async () => {
  const { tryOut, agent } = await supportCases();
  const provider = await testProvider(() => ({ status: 401, error: "Bad key" }));
  const task = ({ messages, recorder }) => agent({ provider, recorder, messages, ...WARM }).catch(() => "Sorry");
  expect((await tryOut({}, { task })).byName.status.reasons).toEqual([expect.stringContaining("Bad key")]);
});

test("an agent that loops on a recorded call is stopped", async () => {
  const provider = await testProvider(() => ({ toolCalls: [{ name: "look_up", arguments: { order: 1 } }] }));
  const { byName, ...rest } = await (await supportCases()).tryOut({ ...WARM, provider }, {}, { case: "status" });
  expect([byName.status.reasons[0], rest.passed]).toEqual([expect.stringContaining("maxTurns"), false]);
});

describe("case files", () => {
  test("read the same with a BOM, CRLF and another order of keys", async () => {
    const { tryOut, cases } = await supportCases();
    const reversed = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const path = join(cases, "refund.json");
    writeFileSync(
      path,
      `\ufeff${JSON.stringify(JSON.parse(readFileSync(path, "utf8")), reversed, 2).replaceAll("\n", "\r\n")}\r\n`,
    );
    expect(await tryOut()).toMatchObject({ outcomes: all("same"), requests: [] });
  });

  test("a broken one is named, and the others run", async () => {
    const { tryOut, cases } = await supportCases();
    writeFileSync(join(cases, "refund.json"), "{ oops");
    const { outcomes, byName } = await tryOut();
    expect(outcomes).toEqual({ ...all("same"), refund: "failed" });
    expect(byName.refund.reasons[0]).toContain("refund.json cannot be read");
  });

  test("none at all is an error, and so is an unknown name", async () => {
    const task = () => {};
    await expect(evaluate({ cases: tempDir(), task })).rejects.toThrow("There are no cases in");
    await expect(evaluate({ cases: [], task })).rejects.toThrow("There are no cases.");
    await expect(evaluate({ cases: join(tempDir(), "typo"), task })).rejects.toThrow("does not exist");
    await expect((await supportCases()).tryOut({}, {}, { case: "nope" })).rejects.toThrow(
      "The cases are another, refund, status",
    );
  });
});

test.each([
  [{ task: undefined }, '"task" must be a function'],
  [{ trials: 0 }, '"trials" must be a whole number, 1 or more'],
  [{ liveTools: "search" }, '"liveTools" must be a list'],
  [{ minScore: { polite: 1 } }, '"minScore.polite" names no scorer'],
  [{ scorers: { outcome: () => 1 } }, 'cannot be named "outcome"'],
  [{ scorer: {} }, '"scorer" is not an option'],
])("a wrong definition %j is named", (wrong, message) => {
  expect(() => defineEval({ cases: "cases/", task: () => {}, ...wrong })).toThrow(message);
});

test("recorded text stays text in Markdown", async () => {
  const { agent, tryOut } = await supportCases();
  const content = "Refund order 4 `|` @team\n<img src=x>";
  const cases = await recordCases({ odd: content }, (_, recorder) =>
    agent({ recorder, messages: [{ role: "user", content }] }),
  );
  expect(
    evalMarkdown(await tryOut(GENEROUS, { cases }))
      .split("\n")
      .slice(0, 5),
  ).toEqual([
    "### 1 of 1 case diverged: `refund({usd: 500}), was 20`",
    "",
    "| case | input | outcome | why |",
    "| --- | --- | --- | --- |",
    "| `odd` | `Refund order 4 '\\|' @team <img src=x>` | diverged | `refund({usd: 500}), was 20` |",
  ]);
});
