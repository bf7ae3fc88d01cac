import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createRecorder } from "@runtape/core";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import { expect } from "vitest";
import { test } from "../src/vitest.ts";
import { startNode } from "./cli.ts";

const CLI = join(import.meta.dirname, "..");
const VITEST = join(CLI, "../../node_modules/vitest");

function createProject(): string {
  const root = realpathSync(tempDir());
  cpSync(join(import.meta.dirname, "vitest-project"), root, { recursive: true });
  const frameworks = ["ai", "openai", "@ai-sdk/openai", "@langchain/openai"];
  const links = [
    ["runtape", CLI],
    ["vitest", VITEST],
    ...frameworks.map((name) => [name, join(CLI, "node_modules", name)]),
  ];
  for (const [name, target] of links) {
    mkdirSync(dirname(join(root, "node_modules", name)), { recursive: true });
    symlinkSync(realpathSync(target), join(root, "node_modules", name), "junction");
  }
  writeFileSync(
    join(root, "vitest.config.mjs"),
    `export default { ssr: { resolve: { conditions: ["runtape-source", "node"] } }, test: { testTimeout: 60000 } };`,
  );
  return root;
}

test("records, replays and records again, under real vitest", { timeout: 300_000 }, async () => {
  const root = createProject();
  const provider = await testProvider(({ userText }) =>
    userText === "refuse"
      ? { status: 401, error: "Incorrect API key" }
      : { text: `${userText}!`, usage: { inputTokens: 1000, outputTokens: 100 } },
  );
  const folder = join(root, "__tapes__", "agent.spec.ts");
  const tapes = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  const renewedSince = (before) => Object.keys(before).filter((name) => before[name] !== tapes()[name]);
  async function vitest(env, ...flags) {
    const [sent, report] = [provider.requests.length, join(root, "report.json")];
    const args = [
      join(VITEST, "vitest.mjs"),
      "run",
      "--root",
      root,
      "--reporter=json",
      `--outputFile=${report}`,
      ...flags,
    ];
    await startNode(args, { CI: "", GITHUB_ACTIONS: "", RUNTAPE_RECORD: "", PROVIDER_URL: provider.url, ...env }).done;
    const [{ assertionResults: tests, message }] = JSON.parse(readFileSync(report, "utf8")).testResults;
    expect([tests.length, message]).toEqual([15, ""]);
    const failed = tests
      .filter(({ status }) => status === "failed")
      .map((each) => [each.title, each.failureMessages[0]]);
    return { failed: Object.fromEntries(failed), asked: provider.requests.slice(sent).map(({ userText }) => userText) };
  }
  const saying = (text) => expect.stringContaining(text);

  expect((await vitest({})).failed).toEqual({
    "bad: assertion": saying("to be 'no'"),
    "bad: swallowed refusal": saying("the provider answered no call: 401 Incorrect API key"),
    "bad: recorder not passed": saying("tape(fn, { recorder })"),
    "bad: limit": saying("maxTurns"),
    "bad: option": saying('"form" is not an option'),
  });
  const recorded = tapes();
  expect(Object.keys(recorded)).toHaveLength(11);
  expect(JSON.stringify(recorded)).not.toMatch(/ACME-123|bad: /);

  const missing = saying("in CI none is recorded");
  expect(await vitest({ CI: "true", EDITED: "1" })).toEqual({
    asked: [],
    failed: {
      "changed prompt": expect.stringMatching(/- recorded: "Monday"\n\+ this run: "Friday"\n.*vitest -u/),
      "unused calls allowed: false": saying("left 1 recorded model call unused (turn 2)"),
      "bad: assertion": missing,
      "bad: swallowed refusal": missing,
      "bad: recorder not passed": missing,
      "bad: limit": missing,
      "bad: option": saying('"form" is not an option'),
    },
  });
  expect(tapes()).toEqual(recorded);

  expect(await vitest({ EDITED: "1" }, "-t", "changed prompt", "-u")).toEqual({ asked: ["Friday"], failed: {} });
  expect(renewedSince(recorded)).toEqual([expect.stringMatching(/^changed-prompt-\w{8}\.json$/)]);

  const updated = tapes();
  const unreachable = await testProvider(() => ({ status: 503, error: "Down" }));
  const { failed } = await vitest({ RUNTAPE_RECORD: "1", PROVIDER_URL: unreachable.url }, "-t", "changed prompt");
  expect([failed, renewedSince(updated)]).toEqual([{ "changed prompt": saying("503") }, []]);
});

function runOf(...calls) {
  const recorder = createRecorder({ dir: false });
  for (const [operation, fields] of calls) recorder.record(operation, fields);
  const run = recorder.trace();
  recorder.reset();
  return run;
}

const search = ["execute_tool", { toolName: "search", input: { q: "tea" }, output: "nothing", costUsd: 0.1 }];
const mail = ["execute_tool", { toolName: "mail", costUsd: 0.2 }];

test("the matchers pass on what a run did", () => {
  const run = runOf(search, mail);
  expect(run).toHaveCalledTool("mail");
  expect(run).toHaveCalledTool("search", { q: expect.stringContaining("te") });
  expect(run).not.toHaveCalledTool("refund");
  expect(run).toHaveCalledTools(["search", "mail"]);
  expect(run).toTakeAtMostTurns(2);
  expect(run).toCostAtMost(0.3);
  expect(run).toHaveNoFindings();
});

test.each([
  [(run) => expect(run).toHaveCalledTool("refund"), "to call refund. It called search, mail."],
  [(run) => expect(run).not.toHaveCalledTool("mail"), "not to call mail"],
  [(run) => expect(run).toHaveCalledTool("search", { q: "coffee" }), /coffee[^]*It called it with[^]*tea/],
  [(run) => expect(run).toHaveCalledTools(["mail", "search"]), "It called search, mail."],
  [(run) => expect(run).toTakeAtMostTurns(1), "at most 1 turn. It took 2."],
  [(run) => expect(run).toCostAtMost(0.29), "It cost $0.30."],
  [(run) => expect({ ...run, replayOf: run.id }).toCostAtMost(1), "cost is unknown"],
  [() => expect(runOf(["chat", { model: "no-such-model" }])).not.toCostAtMost(1), "cost is unknown"],
  [() => expect(runOf(search, search, search, search)).toHaveNoFindings(), "- loop, turn"],
  [() => expect("an answer").not.toHaveCalledTool("mail"), "takes a run"],
])("a failing matcher says what the run did (%#)", (assert, message) => {
  expect(() => assert(runOf(search, mail))).toThrow(message);
});
