import type { Message } from "@runtape/core";
import { expect, test } from "vitest";
import { diffRuns, turnRows } from "../src/index.ts";
import { agentRun, answer, call, fail, repeat, say, use, type TurnStep } from "./build-run.ts";

const order = call("order", { id: 1 }, { mail: "[email:0123456789ab]" });
const search = call("search", { q: "refund" }, "30 days");
const usual = [use(order), use(search), answer()];

test("call ids, salts and the order of parallel tools are no difference", () => {
  const [a, b] = [
    agentRun([use(order, search), answer()]),
    agentRun([use({ ...order, output: { mail: "[email:ba9876543210]" } }, search), answer()]),
  ];
  b.spans.splice(1, 2, b.spans[2]!, b.spans[1]!);
  expect(diffRuns(a, b)).toMatchObject({
    firstDifference: null,
    verdict: "The runs made the same calls with the same results.",
  });
});

const reworded = (history: Message[]) => history.with(0, say("system", "You are a careful agent."));
test.each<[string, number, TurnStep[]]>([
  ["model", 1, usual.with(0, { ...use(order), model: "gpt-5" })],
  ["prompt", 2, usual.with(1, { ...use(search), edit: reworded })],
  ["reply", 2, usual.with(1, use({ ...search, input: { q: "returns" } }))],
  ["tool_result", 2, usual.with(1, use(fail("search", { q: "refund" })))],
  ["length", 3, usual.slice(0, 2)],
])("finds a different %s in turn %i", (what, turn, turns) => {
  expect(diffRuns(agentRun(usual), agentRun(turns)).firstDifference).toMatchObject({ what, turn });
});

test("finds a different outcome of the same calls", () => {
  expect(diffRuns(agentRun(usual), agentRun(usual, { status: "crashed" })).firstDifference?.what).toBe("outcome");
});

test("shows a long prompt from where it differs", () => {
  const withSystem = (word: string) =>
    agentRun([{ text: "Hi", edit: () => [say("system", `${"rule ".repeat(200)}be ${word}`)] }]);
  expect(diffRuns(withSystem("brief"), withSystem("kind")).firstDifference).toMatchObject({
    where: "message 1 (system), character 1004",
    before: expect.stringMatching(/^….*be brief$/),
    after: expect.stringMatching(/^….*be kind$/),
  });
});

test("a fork is compared with its original", () => {
  const original = agentRun([use(order), ...repeat(9, () => use(fail("search", { q: "refund" })))], {
    status: "stopped",
  });
  const fork = agentRun(usual.with(0, { ...use(order), replayed: true, costUsd: 0 }), { replayOf: original.id });
  const diff = diffRuns(original, fork);
  expect(diff).toMatchObject({
    forkTurn: 2,
    changes: { turns: { a: 10, b: 3, delta: -7 }, failedCalls: { delta: -9 } },
  });
  expect(diff.verdict).toMatch(
    /^B replays A, live from turn 2\. The runs part in turn 2: .* 7 turns fewer and costs \$0\.08 less\.$/,
  );
  expect(turnRows(diff).map((row) => [row.turns, row.same])).toEqual([
    ["turn 1", true],
    ["turn 2", false],
    ["turn 3", false],
    ["turns 4–10", false],
  ]);
});
