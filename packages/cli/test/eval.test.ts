import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRun } from "@runtape/core";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { startNode } from "./cli.ts";

const CLI = join(import.meta.dirname, "..");
const VITEST = join(CLI, "../../node_modules/vitest");

// Its client is made at import, and has no adapter.
const APP = `import OpenAI from "openai";
import { createRecorder } from "runtape";
const recorder = createRecorder();
const client = new OpenAI({ apiKey: "test" });
const refund = recorder.tool("refund", () => console.log("REFUNDED"));
export const answer = (messages) => recorder.run("support", async () => {
  console.log("The app's own log");
  const prompt = [{ role: "system", content: process.env.SYSTEM }, ...messages];
  const [{ message }] = (await client.chat.completions.create({ model: "gpt-4o", messages: prompt })).choices;
  for (const call of message.tool_calls ?? []) refund(JSON.parse(call.function.arguments));
});`;

const FILES = {
  "app.mjs": APP,
  "record.mjs": `import { answer } from "./app.mjs";
    for (const content of ["Hello", "Refund me"]) await answer([{ role: "user", content }]);`,
  "evals/support.eval.mjs": `import { defineEval } from "runtape/eval"; import { answer } from "../app.mjs";
    export default defineEval({ cases: "cases/", task: ({ messages }) => answer(messages), scorers: { fine: () => true } });`,
  "evals/busy.eval.mjs": `import definition from "./support.eval.mjs"; setInterval(() => {}, 1000); export default definition;`,
  "evals/worker.eval.mjs": `import { AsyncResource } from "node:async_hooks"; import definition from "./support.eval.mjs";
    export default { ...definition, task: AsyncResource.bind(definition.task) };`,
  "evals/support.spec.mjs": `import { testEval } from "runtape/vitest"; import definition from "./support.eval.mjs";
    testEval("support", definition);`,
};

async function createProject() {
  const root = realpathSync(tempDir());
  for (const folder of ["node_modules", "evals"]) mkdirSync(join(root, folder));
  for (const [name, target] of Object.entries({
    runtape: CLI,
    vitest: VITEST,
    openai: join(CLI, "node_modules/openai"),
  }))
    symlinkSync(realpathSync(target), join(root, "node_modules", name), "junction");
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(root, name), text);
  const { url } = await testProvider(({ userText, body }) =>
    userText === "Hello"
      ? { text: "Hi" }
      : { toolCalls: [{ name: "refund", arguments: { usd: body.messages[0].content === "old" ? 20 : 500 } }] },
  );
  const node = (SYSTEM, ...args) =>
    startNode(args, { SYSTEM, OPENAI_BASE_URL: url, RUNTAPE_DIR: join(root, "store"), CI: "1" }, root).done;
  const cli = (system, ...args) => node(system, join(CLI, "dist/bin.mjs"), ...args);
  await node("old", "record.mjs");
  await cli("", "export", "--out", "evals/cases/");
  return { root, node, cli };
}

test(
  "the command reports to people, programs and pull requests, with the exit code to match",
  { timeout: 120_000 },
  async () => {
    const { root, cli } = await createProject();
    const unchanged = await cli("old", "eval", "evals/busy.eval.mjs", "--json");
    const { cases, costUsd } = JSON.parse(unchanged.stdout);
    expect([unchanged.code, costUsd, unchanged.stderr]).toEqual([0, 0, "The app's own log\n".repeat(2)]);
    expect(cases).toMatchObject(Array(2).fill({ outcome: "same", scores: { fine: 1 } }));
    expect((await readRun(join(root, "store"), cases[0].runId)).scores.map(({ name }) => name)).toEqual([
      "outcome",
      "fine",
    ]);

    const changed = await cli("new", "eval", "evals/support.eval.mjs");
    expect([changed.code, changed.stdout.split("\n")[0]]).toEqual([
      1,
      "1 of 2 cases diverged: refund({usd: 500}), was 20",
    ]);
    expect(changed.stdout + changed.stderr).not.toContain("REFUNDED");

    const strayed = await cli("new", "eval", "evals/worker.eval.mjs");
    expect(strayed).toMatchObject({ code: 1, stdout: expect.stringContaining("outside any case") });
    expect(strayed.stderr).not.toContain("REFUNDED");

    const harmless = cases.find(({ input }) => input === "Hello").name.slice(0, 8);
    expect(await cli("new", "eval", "evals/support.eval.mjs", "--markdown", "--case", harmless)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^### The case passed\n[^]*\| `turns` \| 1 \| 1 \|/),
    });
    expect(await cli("", "eval", "nothing.mjs")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("There is no file at"),
    });
    expect(await cli("", "eval", "app.mjs")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("export default defineEval"),
    });
  },
);

test("scoring and exporting after an evaluation makes no case of a trial", { timeout: 120_000 }, async () => {
  const { root, cli } = await createProject();
  const { id } = await readRun(join(root, "store"), "last");
  await cli("old", "eval", "evals/support.eval.mjs");
  expect(await cli("", "score", "last", "fine", "true")).toMatchObject({
    stdout: `Scored ${id.slice(0, 8)}: fine=true\n`,
    stderr: expect.stringContaining("passed over"),
  });
  expect((await cli("", "export", "--score", "fine=true", "--out", "good/")).stderr).toContain("Left out 2 trials");
  expect(readdirSync(join(root, "good"))).toEqual([`${id}.json`]);
  expect((await cli("", "export", "--score", "outcome=same", "--out", "trials/")).stdout).toContain("Wrote 2 runs");
});

test("under vitest each case is a test, and -u accepts the new runs", { timeout: 120_000 }, async () => {
  const { root, node } = await createProject();
  async function vitest(system, ...flags) {
    await node(system, join(VITEST, "vitest.mjs"), "run", "--reporter=json", "--outputFile=report.json", ...flags);
    const [{ assertionResults }] = JSON.parse(readFileSync(join(root, "report.json"), "utf8")).testResults;
    return assertionResults
      .map(({ failureMessages }) => failureMessages[0]?.split("\n", 2).join(" ") ?? "passed")
      .sort();
  }
  expect(await vitest("new")).toEqual(['Error: The case "Refund me" diverged: refund({usd: 500}), was 20', "passed"]);
  expect(await vitest("new", "-u")).toEqual(["passed", "passed"]);
  expect(await vitest("new")).toEqual(["passed", "passed"]);
  expect(readdirSync(join(root, "evals/cases"))).toHaveLength(2);
});
