import type { Message, Run } from "@runtape/core";
import { describe, expect, test } from "vitest";
import { explainRun, shortVerdict } from "../src/index.ts";
import { agentRun, answer, call, conversation, fail, repeat, runOf, say, span, use } from "./build-run.ts";

const kindsOf = (run: Run) => explainRun(run).findings.map((finding) => finding.kind);
const search = call("search", { q: "refund" }, { hits: [], advice: "Try the same search again" });
const price = (usd: number) => call("price", { sku: "A" }, { usd });
const poll = (output: unknown) => use(call("status", { job: 7 }, output));
const page = (n: number) => call("read", { page: n }, `The text of page ${n}.`);
const clock = (n: number) => (history: Message[]) =>
  history.with(0, say("system", `It is 10:0${n}. You are a helpful agent.`));
const window = (history: Message[]) => (history.length > 6 ? [...history.slice(0, 2), ...history.slice(-4)] : history);
const rateLimited = {
  kind: "llm",
  status: "error",
  used: false,
  error: { name: "RateLimitError", message: "429", stack: null },
} as const;
const noContent = (run: Run): Run => ({
  ...run,
  content: "none",
  spans: run.spans.map((own) => ({ ...own, input: null, output: null })),
});

describe("a healthy run has no findings", () => {
  const subAgent = (n: number) =>
    conversation([use(call("config", {}, { region: "eu-north-1", retries: 3, verbose: true })), answer(`Part ${n}`)], {
      question: `Part ${n}?`,
      firstTurn: 1 + 2 * n,
    });
  const cases: Record<string, Run> = {
    "one answer": agentRun([answer()]),
    "paging through a tool": agentRun([...repeat(30, (n) => use(page(n))), answer()]),
    "the same call twice": agentRun([use(search), use(search), answer()]),
    "three equal calls at once": agentRun([use(search, search, search), answer()]),
    "polling with progress": agentRun([...repeat(12, (n) => poll({ percent: n * 9 })), answer("It reached 99%.")]),
    "polling that ends": agentRun([...repeat(8, () => poll("pending")), poll("done"), answer()]),
    "polling with a wait between": agentRun([
      ...repeat(8, (n) => [poll({ done: n }), use(call("wait", 5, "ok"))]),
      answer(),
    ]),
    "a wait between polls that ends": agentRun([
      ...repeat(6, () => [poll("queued"), use(call("wait", 5, "ok"))]),
      poll("done"),
      answer(),
    ]),
    "polling that is still going": agentRun(
      repeat(4, () => poll("pending")),
      { status: "running" },
    ),
    "reading a clock": agentRun([...repeat(5, (n) => use(call("now", {}, `2026-03-01T10:0${n}:00Z`))), answer()]),
    "a save after each edit": agentRun([
      ...repeat(8, (n) => [use(call("edit", { n }, "ok")), use(call("save", {}, "ok"))]),
      answer(),
    ]),
    "sub-agents that each read the config": runOf(repeat(6, subAgent)),
    "a failure that a retry fixed": agentRun([use(fail("price", { sku: "A" })), use(price(10)), answer()]),
    "a refresh that a retry fixed": agentRun([
      use(price(10)),
      use(fail("price", { sku: "A" })),
      use(price(12)),
      answer(),
    ]),
    "a corrected argument": agentRun([use(fail("read", { page: "x" }, "Invalid page")), use(page(1)), answer()]),
    "a reworded retry": agentRun([use(fail("search", { q: "refund policy" })), use(search), answer()]),
    "a failure that may yet be retried": agentRun([use(fail("price", {}))], { status: "running" }),
    "a refreshed result that is used": agentRun([use(price(104)), use(price(129)), answer("It rose from 104 to 129.")]),
    "a free model retry": runOf([span({ ...rateLimited, attempt: 1 }), ...conversation([{ text: "Hi", attempt: 2 }])]),
    "a stream that the user cancelled": agentRun([{ text: "Hel", status: "aborted", used: false }]),
    "a one-token classifier": agentRun([
      { text: "Y", finishReason: "length", input: { messages: [say("user", "?")], settings: { maxOutputTokens: 1 } } },
    ]),
    "one large document": agentRun([use(page(1)), { ...answer(), tokens: 60_000 }]),
    "growth that the cache serves": agentRun(
      repeat(8, (n) => ({
        ...(n < 7 ? use(page(n)) : answer()),
        tokens: 2000 + n * 4000,
        cachedTokens: Math.max(n * 4000 - 2000, 0),
      })),
    ),
    "trimmed history": agentRun([
      ...repeat(20, (n) => ({ ...use(page(n)), edit: window, tokens: 500 + Math.min(n, 2) * 8000 + n })),
      answer(),
    ]),
    "a changing prompt too short to cache": agentRun(
      repeat(4, (n) => ({ ...(n < 3 ? use(page(n)) : answer()), edit: clock(n) })),
    ),
    "a hand-over to another agent": agentRun([
      { ...use(page(1)), tokens: 3000 },
      {
        ...answer(),
        tokens: 3100,
        edit: (history) => history.with(0, say("system", "Bill customers for what they ordered")),
      },
    ]),
    "samples taken side by side": runOf(
      repeat(5, (n) => conversation([{ text: "4", startedAt: "2026-03-01T00:00:00Z" }], { firstTurn: n + 1 })),
    ),
    "a batch with equal answers": runOf(
      repeat(5, (n) => conversation([answer("yes")], { question: `Is ${n} small?`, firstTurn: n + 1 })),
    ),
    "calls recorded by hand, with figures only": runOf(
      repeat(5, (n) => span({ kind: "llm", turn: n + 1, input: { messages: [] }, output: { messages: [] } })),
    ),
    "no content": noContent(agentRun([...repeat(9, (n) => use(page(n))), answer()])),
    "a pause for a person": agentRun([use(page(1))], { status: "interrupted" }),
  };
  test.each(Object.keys(cases))("%s", (name) => {
    expect(explainRun(cases[name]!)).toMatchObject({
      findings: [],
      wastedUsd: 0,
      verdict: expect.stringMatching(/No problem was found.* not checked\.$/),
    });
  });
});

describe("loop", () => {
  test("names its first turn, and wastes all but the first round", () => {
    const run = agentRun([use(page(1)), ...repeat(11, () => use(search)), answer()]);
    const [loop, ...others] = explainRun(run).findings;
    expect(others).toEqual([]);
    expect(loop).toMatchObject({
      kind: "loop",
      title: "search looped 11 times",
      message: expect.stringContaining('search({"q":"refund"}) was called 11 times'),
      turn: 2,
      lastTurn: 12,
      wastedUsd: expect.closeTo(0.1),
    });
    expect(loop?.spanIds).toEqual(run.spans.filter(({ name }) => name === "search").map(({ id }) => id));
  });

  const reordered = (n: number) => call("search", n % 2 ? { a: 1, b: 2 } : { b: 2, a: 1 }, []);
  const stamped = (n: number) => ({
    status: "stuck",
    at: `2026-03-01T10:0${n}:00Z`,
    request_id: `x${n}`,
    took_ms: n,
    attempt: n,
  });
  const cases: Record<string, Run> = {
    "keys in another order": agentRun(repeat(3, (n) => use(reordered(n)))),
    "a cycle of three": agentRun(repeat(3, () => [use(search), use(page(1)), use(page(2))])),
    "a cycle of forty": agentRun([...repeat(120, (n) => use(page(n % 40))), answer()]),
    "results that differ only in time and request id": agentRun(repeat(4, (n) => poll(stamped(n)))),
    "polling that never ends": agentRun([...repeat(6, () => poll("pending")), answer("I gave up.")]),
    "a new note between the repeats": agentRun([
      ...repeat(6, (n) => [use(search), use(call("note", { n }, "ok"))]),
      answer(),
    ]),
    "a third call that a limit refused": agentRun([
      use(search),
      use(search),
      use({ ...search, output: null, status: "blocked" }),
    ]),
    "a trimmed history": agentRun(
      repeat(9, () => ({ ...use(search), edit: (history: Message[]) => history.slice(-2) })),
    ),
    "tools with no model": runOf(repeat(4, (n) => span({ ...search, turn: n + 1 }))),
    "a model asked again and again": runOf(repeat(4, (n) => conversation([answer("No.")], { firstTurn: n + 1 }))),
  };
  test.each(Object.keys(cases))("%s", (name) => expect(kindsOf(cases[name]!)).toEqual(["loop"]));

  test.each([0, 1])("a loop in which %i calls ran counts those that were asked for", (ran) => {
    const run = agentRun(repeat(4, (n) => use(n < ran ? search : { ...search, output: null, status: "blocked" })));
    expect(explainRun(run).findings.find(({ kind }) => kind === "loop")).toMatchObject({
      title: expect.stringContaining("looped 4 times"),
      message: expect.stringContaining("was asked for 4 times in turns 1–4"),
    });
  });

  test("an imported loop, with plain text and a turn for each step, takes the cost of its model calls", () => {
    const round = (n: number) => [
      span({ kind: "llm", input: `prompt ${n}`, output: "search", costUsd: 0.5, turn: 2 * n + 1 }),
      span({ ...search, turn: 2 * n + 2 }),
    ];
    expect(explainRun(runOf(repeat(4, round))).findings).toMatchObject([{ kind: "loop", wastedUsd: 1.5 }]);
  });
});

describe("failing_tool", () => {
  test("a polished answer on a failed tool is quoted", () => {
    const run = agentRun([use(fail("price", { sku: "A" })), answer("It costs $20.")]);
    const { verdict, findings } = explainRun(run);
    expect(verdict).toBe(
      "Completed after 2 turns and $0.02, but price failed once, yet the model answered; $0.01 was wasted.",
    );
    expect(findings).toMatchObject([{ kind: "failing_tool", spanIds: [run.spans[1]!.id, run.spans[2]!.id] }]);
    expect(findings[0]?.message).toContain('answer was: "It costs $20."');
  });

  test("an answer that owns up is not accused of hiding it", () => {
    const { findings } = explainRun(agentRun([use(fail("price", {})), answer("Sorry, I couldn't get the price.")]));
    expect(findings).toMatchObject([{ title: "price failed once", severity: "remark" }]);
  });

  const weather = (city: string) => call("weather", { city }, "sunny");
  const cases: Record<string, Run> = {
    "success for another city": agentRun([use(fail("weather", { city: "Oslo" })), use(weather("Bergen")), answer()]),
    "success beside it": agentRun([use(fail("weather", { city: "Oslo" }, "not found"), weather("Bergen")), answer()]),
    "many tries": agentRun([
      ...repeat(3, (n) => use(fail("weather", { city: "Oslo" }, `node ${n} is down`))),
      use(weather("Oslo")),
      answer(),
    ]),
    "an inferred span": agentRun([use({ ...call("weather", {}, { error: "down" }), inferred: true }), answer()]),
    "no content": noContent(agentRun([use(fail("weather", {})), answer()])),
  };
  test.each(Object.keys(cases))("%s", (name) => expect(kindsOf(cases[name]!)).toEqual(["failing_tool"]));
});

describe("stale_context", () => {
  const turns = { kind: "stale_context", sourceTurn: 1, refreshTurn: 2, turn: 3 };

  test("a failed refresh names both turns", () => {
    const { findings } = explainRun(
      agentRun([use(price(104)), use(fail("price", { sku: "A" })), answer("It is 104.")]),
    );
    expect(findings).toMatchObject([turns, { kind: "failing_tool" }]);
    expect(findings[0]?.message).toMatch(/gave in turn 1.*turn 2 had failed to refresh it/);
  });

  test.each<[string, (history: Message[]) => Message[], string]>([
    ["the new result never reached the prompt", (history) => history.slice(0, -2), "Done."],
    [
      "the old result is pasted into a text",
      (history) => [...history.slice(0, 2), say("user", 'Price: {"usd":104}')],
      "Done.",
    ],
    ["the answer quotes the old figure", (history) => history, "It costs $104.00."],
  ])("%s", (_, edit, text) => {
    expect(explainRun(agentRun([use(price(104)), use(price(129)), { text, edit }])).findings).toMatchObject([turns]);
  });

  test("a result that was trimmed away is not relied on", () => {
    const edit = (history: Message[]) => history.toSpliced(2, 2);
    expect(kindsOf(agentRun([use(price(104)), use(fail("price", { sku: "A" })), { text: "No idea.", edit }]))).toEqual([
      "failing_tool",
    ]);
  });
});

test("context_growth names the turn that added the most", () => {
  const run = agentRun(
    [1000, 5000, 25_000, 29_000, 33_000].map((tokens, n) => ({ ...(n < 4 ? use(page(n)) : answer()), tokens })),
  );
  const [finding] = explainRun(run).findings;
  expect(finding).toMatchObject({
    kind: "context_growth",
    estimated: true,
    wastedUsd: expect.closeTo(0.01 * (4 / 25 + 24 / 29 + 28 / 33), 6),
  });
  expect(finding?.message).toContain("Turn 2 (read) added the most: 20.0k");
  expect(finding).toMatchObject({ severity: "remark", turn: 2, spanIds: expect.arrayContaining([run.spans[3]!.id]) });
  expect(explainRun(run).verdict).toContain("No problem was found");
  expect(kindsOf(noContent(run))).toEqual(["context_growth"]);
});

describe("cache_miss", () => {
  const turns = (cachedTokens: number) =>
    repeat(3, (n) => ({ ...(n < 2 ? use(page(n)) : answer()), edit: clock(n), tokens: 4000, cachedTokens }));

  test("shows where the prefix changed", () => {
    const change = {
      where: "message 1 (system), character 11",
      before: "It is 10:00. You are a helpful agent.",
      after: "It is 10:01. You are a helpful agent.",
    };
    expect(explainRun(agentRun(turns(0))).findings).toMatchObject([
      { kind: "cache_miss", turn: 2, change, wastedUsd: expect.closeTo(0.01) },
    ]);
  });

  test("is quiet when the cache was hit all the same", () => expect(kindsOf(agentRun(turns(3800)))).toEqual([]));

  test("sees tools that change their order", () => {
    const run = agentRun([use(page(0)), answer()].map((turn) => ({ ...turn, tokens: 4000 })));
    Object.assign(run.spans[0]!.input as object, { tools: [{ name: "a" }, { name: "b" }] });
    Object.assign(run.spans[2]!.input as object, { tools: [{ name: "b" }, { name: "a" }] });
    expect(explainRun(run).findings[0]?.change?.where).toMatch(/^the tool definitions/);
  });
});

describe("discarded_attempts", () => {
  test("counts the answers that were paid for and not used", () => {
    const run = agentRun([1, 2, 3].map((attempt) => ({ text: "{", turn: 1, attempt, used: attempt === 3 })));
    const spanIds = run.spans.slice(0, 2).map(({ id }) => id);
    expect(explainRun(run).findings).toMatchObject([{ kind: "discarded_attempts", spanIds, wastedUsd: 0.02 }]);
  });

  test("reports free failures once they persist, at an unknown cost", () => {
    const run = runOf([
      ...repeat(3, (n) => span({ ...rateLimited, attempt: n + 1 })),
      ...conversation([{ text: "Hi", attempt: 4 }]),
    ]);
    expect(explainRun(run).findings).toMatchObject([{ kind: "discarded_attempts", wastedUsd: null }]);
  });
});

test("truncated_output", () => {
  expect(kindsOf(agentRun([{ text: "The fir", finishReason: "length" }]))).toEqual(["truncated_output"]);
});

test("limit points at the refused call", () => {
  const run = agentRun([use(page(1)), { status: "blocked", used: false, costUsd: null }], {
    status: "stopped",
    stop: { limit: "maxTurns", max: 1, actual: 2 },
  });
  expect(explainRun(run).findings).toMatchObject([
    { kind: "limit", spanIds: [run.spans[2]!.id], turn: 2, wastedUsd: 0 },
  ]);
});

test("crash points at the call in flight, not at the steps around it", () => {
  const step = span({ kind: "step", status: "crashed" });
  const tool = span({ name: "deploy", status: "crashed", parentId: step.id });
  const { verdict, findings } = explainRun(runOf([step, tool], { status: "crashed" }));
  expect(findings).toMatchObject([{ kind: "crash", spanIds: [tool.id] }]);
  expect(verdict).toContain("the process died during deploy");
});

test("an uncaught error is a crash", () => {
  const run = agentRun([use(page(1))], {
    status: "failed",
    error: { name: "TypeError", message: "x is undefined", stack: null },
  });
  expect(explainRun(run)).toMatchObject({
    verdict: expect.stringContaining("TypeError: x is undefined"),
    findings: [{ kind: "crash" }],
  });
});

test("money that two findings share is wasted once", () => {
  const { findings, wastedUsd } = explainRun(agentRun([...repeat(10, () => use(fail("search", {}))), answer()]));
  expect(findings).toMatchObject([
    { kind: "loop", wastedUsd: expect.closeTo(0.09, 6) },
    { kind: "failing_tool", wastedUsd: expect.closeTo(0.1, 6) },
  ]);
  expect(wastedUsd).toBeCloseTo(0.1, 6);
});

test("a failed tool wastes only its share of the turn", () => {
  expect(explainRun(agentRun([use(fail("search", {}), page(1)), answer()])).wastedUsd).toBeCloseTo(0.005, 6);
});

test.each([
  ["nothing", []],
  ["only a tool", [span({ name: "search" })]],
])("a run that recorded %s says that it saw no model call, and why that may be", (_name, spans) => {
  const run = runOf(spans);
  const { verdict, notes } = explainRun(run);
  expect(verdict).toMatch(/^Completed after \d turns?, but no model call was recorded\.$/);
  expect(notes).toEqual([expect.stringContaining("made before the recorder")]);
  expect(shortVerdict(run)).toBe("Completed, with no model usage recorded");
  expect(explainRun({ ...run, status: "running" })).toMatchObject({
    verdict: expect.stringContaining("yet"),
    notes: [],
  });
});
