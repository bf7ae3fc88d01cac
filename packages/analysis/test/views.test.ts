import type { Span } from "@runtape/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as analysis from "../src/index.ts";
import { agentRun, answer, call, conversation, fail, repeat, runOf, span, use } from "./build-run.ts";

const { formatDuration, formatTokens, formatUsd, outlineRows, outlineRun } = analysis;
const labelsOf = (spans: Span[], fold = true) =>
  Array.from(
    outlineRows(outlineRun({ spans }, { fold })),
    ({ node, guide }) => guide + (node.type === "span" ? node.span.name : node.label),
  );

test("money, tokens and time", () => {
  expect([null, 0, 0.000042, 0.0999, 0.5, 1234.567, -0.25].map(formatUsd)).toEqual([
    "–",
    "$0",
    "$0.000042",
    "$0.10",
    "$0.50",
    "$1,234.57",
    "-$0.25",
  ]);
  expect([null, 999, 12_340, 999_990].map(formatTokens)).toEqual(["–", "999", "12.3k", "1.0M"]);
  expect([0.2, 999.6, 59_990, 125_000, 3_599_900, 26_000_000].map(formatDuration)).toEqual([
    "<1ms",
    "1.0s",
    "1m 00s",
    "2m 05s",
    "1h 00m",
    "7h 13m",
  ]);
  expect(analysis.formatCost({ costUsd: 2, callsWithoutCost: 1 })).toBe("$2.00+");
});

test("an excerpt never ends in half a character", () => {
  expect(analysis.excerpt("😀".repeat(9), 6)).toBe("😀😀…");
});

test("the outline folds equal turns, and only those", () => {
  const spans = conversation([
    use(call("order", 1, "a")),
    ...repeat(11, () => use(call("search_docs", "q", []))),
    answer(),
  ]);
  expect(labelsOf(spans)).toEqual([
    "├─ chat gpt-4o",
    "├─ order",
    "├─ search_docs × 11, same input",
    "│  ├─ chat gpt-4o",
    "│  └─ search_docs",
    "└─ chat gpt-4o",
  ]);
  expect(outlineRun({ spans })[2]).toMatchObject({
    firstTurn: 2,
    lastTurn: 12,
    tokens: 5500,
    costUsd: expect.closeTo(0.11, 6),
  });
  expect(labelsOf(spans, false)).toHaveLength(25);
  expect(labelsOf(conversation(repeat(5, (n) => use(call("read", n, "")))))).toHaveLength(10);
});

test("a loop from the first turn is folded whole, and a new question is not folded away", () => {
  const loop = (count: number) => repeat(count, () => use(call("find_order", 1, null)));
  const folds = (spans: Span[]) => labelsOf(spans).filter((label) => label.includes("×"));
  expect(folds(conversation([...loop(5), answer()]))).toEqual(["├─ find_order × 5, same input"]);

  const inSteps = conversation(loop(3)).flatMap((inner) => {
    const step = span({ kind: "step", name: inner.kind });
    return [step, { ...inner, parentId: step.id }];
  });
  expect(folds(inSteps)).toEqual(["└─ find_order × 3, same input"]);

  expect(folds([...conversation(loop(2)), ...conversation(loop(2), { question: "And now?" })])).toEqual([]);
});

test("a fold hides no failure", () => {
  const spans = repeat(7, (n) => span({ name: "ping", input: 1, output: n === 3 ? "Error: down" : "ok" }));
  expect(outlineRun({ spans }).map((node) => node.type)).toEqual(["repeat", "span", "repeat"]);
});

test("orphans, cycles of parents and very deep trees lose no span", () => {
  const chain = repeat(20_000, (n) => span({ id: `s${n}`, parentId: `s${n - 1}`, name: `step ${n}` }));
  const cycle = [span({ id: "a", parentId: "b" }), span({ id: "b", parentId: "a" })];
  expect(labelsOf([...chain, ...cycle])).toHaveLength(20_002);
});

test("turns carry their context size and the cost so far", () => {
  expect(
    analysis.turnsOf(
      agentRun([
        { ...use(call("a", 1, 2)), tokens: 100 },
        { ...answer(), tokens: 250 },
      ]),
    ),
  ).toMatchObject([
    { turn: 1, contextTokens: 100, cumulativeCostUsd: 0.01, durationMs: 200 },
    { turn: 2, contextTokens: 250, cumulativeCostUsd: 0.02 },
  ]);
});

test("what is new and gone between two prompts", () => {
  const spans = conversation([
    use(call("a", 1, 1)),
    use(call("b", 2, 2)),
    { ...answer(), edit: (history) => history.toSpliced(2, 2) },
  ]);
  const { sharedPrefix, added, removed } = analysis.promptChanges(spans[2], spans[4]!);
  expect(sharedPrefix).toBe(2);
  expect(removed.map(({ message }) => analysis.messageText(message))).toEqual(["a(1)", "1"]);
  expect(added.map(({ message }) => analysis.messageText(message))).toEqual(["b(2)", "2"]);
  expect(analysis.previousModelCall(spans, spans[4]!)).toBe(spans[2]);
});

test("recorded text stays text in Markdown", () => {
  const text = "![x](http://example.test) <img src=x> | `a`\n# b";
  const run = agentRun([use(fail(text, text, text)), answer(text)], { name: text });
  for (const markdown of [analysis.explanationMarkdown(run), analysis.diffMarkdown(analysis.diffRuns(run, run))]) {
    expect(markdown).toContain("!\\[x\\](http\\://example.test) \\<img src=x\\> \\| \\`a\\` # b");
    expect(markdown).not.toMatch(/(?<!\\)<img|^# b/m);
  }
});

test("an imported run with payloads of any shape is explained, within what it cost", async () => {
  const part = fc.oneof(
    fc.jsonValue(),
    fc.record({ type: fc.constantFrom("text", "tool_call", "tool_call_response", "blob") }),
  );
  const message = fc.oneof(
    fc.jsonValue(),
    fc.record({ role: fc.constantFrom("user", "assistant"), parts: fc.array(part, { maxLength: 2 }) }),
  );
  const payload = fc.oneof(
    fc.constant("same"),
    fc.jsonValue(),
    fc.record({ messages: fc.array(message, { maxLength: 3 }) }),
  );
  const fields = fc.record({
    kind: fc.constantFrom("llm", "tool", "step"),
    status: fc.constantFrom("ok", "ok", "error", "blocked", "crashed"),
    turn: fc.nat(5),
    input: payload,
    output: payload,
    costUsd: fc.constant(1),
    usage: fc.constant({
      inputTokens: 5000,
      cacheReadTokens: 0,
      cacheWriteTokens: 0,
      outputTokens: 1,
      reasoningTokens: 0,
    }),
  });
  const run = fc.array(fields, { maxLength: 12 }).map((spans) => runOf(spans.map(span)));
  await fc.assert(
    fc.property(run, run, (a, b) => {
      expect(analysis.explainRun(a).wastedUsd).toBeLessThanOrEqual(a.spans.length + 1e-9);
      expect(analysis.diffRuns(a, a).firstDifference).toBeNull();
      expect(analysis.diffMarkdown(analysis.diffRuns(a, b))).toContain("| Turns |");
    }),
    { numRuns: 300, seed: 1 },
  );
});
