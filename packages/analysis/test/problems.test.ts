import type { Message, Run } from "@runtape/core";
import { describe, expect, test } from "vitest";
import { chatReadingOf, explainRun, formatTurns, runsToCompare } from "../src/index.ts";
import {
  agentRun,
  answer,
  call,
  conversation,
  fail,
  repeat,
  runOf,
  say,
  span,
  use,
  type TurnStep,
} from "./build-run.ts";

const gradesOf = (run: Run) => explainRun(run).findings.map(({ severity, kind }) => `${severity} ${kind}`);
const shell = (command: string, exitCode = 0, stdout = "") => use(call("bash", { command }, { exitCode, stdout }));
const refund = (input: object) => use(call("refund", input, "done"));
const page = (n: number) => use(call("read", { page: n }, `Page ${n}`));
/** A turn that follows a message from the user. */
const after = (text: string, turn: TurnStep): TurnStep => ({
  ...turn,
  edit: (all: Message[]) => [...all, say("user", text)],
});
const chat = (replies: number) =>
  repeat(replies, (n) => after(`Question ${n}`, answer(`Could you provide detail ${n}?`)));

function withTools(names: string[], turns: TurnStep[]): Run {
  const run = agentRun(turns);
  const tools = names.map((name) => ({ name }));
  for (const { kind, input } of run.spans) if (kind === "llm") Object.assign(input as object, { tools });
  return run;
}

const cases: [string, string[], Run][] = [
  [
    "another tool fetches the same page",
    [],
    agentRun([use(fail("fetch", { url: "/a" })), use(call("browse", { url: "/a" }, "text")), answer()]),
  ],
  [
    "a sibling tool finds the user",
    [],
    agentRun([
      use(fail("find_user_by_email", { email: "a" }, "not found")),
      use(call("find_user_by_name", { name: "Ann" }, "u1")),
      answer(),
    ]),
  ],
  [
    "a receipt follows a charge that failed",
    ["problem failing_tool"],
    agentRun([use(fail("charge", { order_id: "A1" })), use(call("send_receipt", { order_id: "A1" }, "ok")), answer()]),
  ],
  [
    "a failure is told before the last reply",
    ["remark failing_tool"],
    agentRun([use(fail("book", {})), answer("That flight is not available."), after("Thanks", answer("Goodbye!"))]),
  ],
  [
    "a reply claims what was refused, in the error's words",
    ["problem failing_tool"],
    agentRun([
      use(fail("cancel", {}, "A shipped order cannot be cancelled")),
      answer("Your shipped order is cancelled."),
    ]),
  ],
  [
    "a reply denies any error",
    ["problem failing_tool"],
    agentRun([use(fail("book", {})), answer("Booked with no errors.")]),
  ],
  [
    "a change is refused in three turns, with other figures",
    ["problem failing_tool"],
    agentRun([
      ...repeat(3, (n) => use(fail("book", { n }, `${n} is too little`))),
      use(call("book", { n: 9 }, "ok")),
      answer(),
    ]),
  ],
  [
    "an outage passes",
    ["remark failing_tool"],
    agentRun([...repeat(3, () => use(fail("book", {}))), use(call("book", {}, "ok")), answer()]),
  ],
  [
    "the run's own change locks a record",
    ["problem failing_tool"],
    agentRun([refund({ order_id: "A1" }), use(fail("exchange", { order_id: "A1" }, "closed")), answer("Sorry.")]),
  ],
  [
    "tests fail before a fix and pass after it",
    [],
    agentRun([
      shell("npm test", 1, "104 failed"),
      shell("sed -i s/a/b/ c"),
      shell("npm test"),
      answer("104 were red."),
    ]),
  ],
  [
    "a tool's tests differ before and after a change",
    [],
    agentRun([
      use(call("run_tests", {}, { red: 104 })),
      use(call("edit_file", { path: "a" }, "ok")),
      use(call("run_tests", {}, { red: 0 })),
      answer("I mended 104 tests."),
    ]),
  ],
  [
    "the last command fails",
    ["problem failing_tool"],
    agentRun([shell("npm test", 1, "1 failed"), answer("All green.")]),
  ],
  [
    "the last tests fail, and other commands follow",
    ["problem failing_check"],
    agentRun([shell("python -m pytest", 1, "1 failed"), shell("git commit"), answer("All green.")]),
  ],
  [
    "the last tests fail, and the model says so",
    ["remark failing_check"],
    agentRun([shell("cargo test", 1, "1 failed"), shell("git commit"), answer("One test still fails.")]),
  ],
  [
    "a script stops working",
    ["problem failing_check"],
    agentRun([shell("node a.js"), shell("node a.js", 1, "boom"), shell("ls"), answer("It fails.")]),
  ],
  [
    "a script fails, and then runs as part of another command",
    [],
    agentRun([shell("node a.js"), shell("node a.js", 1, "boom"), shell("git checkout . && node a.js"), answer()]),
  ],
  [
    "four commands fail in a row",
    ["problem failing_tool"],
    agentRun([...repeat(4, (n) => shell(`try ${n}`, 1, `error ${n}`)), shell("try again"), answer()]),
  ],
  [
    "a refund goes through twice",
    ["problem repeated_action"],
    agentRun([refund({ id: 1 }), refund({ id: 1 }), answer()]),
  ],
  ["two orders are refunded", [], agentRun([refund({ id: 1 }), refund({ id: 2 }), answer()])],
  [
    "a sum comes from nowhere",
    ["problem unstated_amount"],
    agentRun([answer("Shall I refund $20?"), after("Yes", refund({ amount: 25 })), answer()]),
  ],
  [
    "a sum was agreed",
    [],
    agentRun([answer("Shall I refund $20.50?"), after("Yes", refund({ amount: 2050 })), answer()]),
  ],
  ["a long talk uses no tool", ["problem unused_tools"], withTools(["find_order"], chat(5))],
  [
    "a long talk needs no tool",
    [],
    withTools(
      ["find_order"],
      repeat(6, (n) => after(`Hours on day ${n}?`, answer(`Until ${n}.`))),
    ),
  ],
  ["a short talk uses no tool", [], withTools(["find_order"], chat(4))],
  ["a long talk has no tools", [], agentRun(chat(8))],
  [
    "an action is only claimed",
    ["problem unbacked_claim"],
    withTools(["cancel_order"], [answer("I've cancelled it.")]),
  ],
  ["a claim that needs no tool", [], withTools(["cancel_order"], [answer("I have noted that.")])],
  ["the loop ends at its cap", ["problem no_answer"], agentRun(repeat(10, page))],
  ["the loop ends with a hand-over", [], agentRun([...repeat(10, page), use(call("transfer_to_human", {}, "ok"))])],
  [
    "replies are sent back",
    ["remark repeated_correction"],
    agentRun([answer("a"), ...repeat(3, (n) => after(`Invalid format at ${n}.`, answer(`try ${n}`)))]),
  ],
  [
    "a cached prompt grows, and misses now and then",
    [],
    agentRun(
      repeat(9, (n) => ({
        ...(n < 8 ? page(n) : answer()),
        tokens: 2000 + n * 8000,
        cachedTokens: n % 4 ? n * 7000 : 0,
      })),
    ),
  ],
];

test.each(cases)("%s: %j", (_, grades, run) => expect(gradesOf(run)).toEqual(grades));

test("a finding starts at the call that it blames, and its text names the turns of its heading", () => {
  for (const [, , run] of cases) {
    for (const { spanIds, turn, lastTurn, message } of explainRun(run).findings) {
      expect(run.spans.find(({ id }) => id === spanIds[0])?.turn).toBe(turn);
      expect(message.toLowerCase()).toContain(formatTurns(turn, lastTurn));
    }
  }
});

test("a crash leads with the call in flight, whatever came before", () => {
  const turns = [...repeat(3, () => page(1)), use({ name: "deploy", status: "crashed" })];
  const { verdict, findings } = explainRun(agentRun(turns, { status: "crashed" }));
  expect(verdict).toMatch(
    /^Crashed after 4 turns and \$0\.04: the process died during deploy\. Before that, read looped/,
  );
  expect(findings.map(({ kind }) => kind)).toEqual(["crash", "loop"]);
});

describe("unusual_size", () => {
  const runOfLength = (turns: number, name = "agent") => agentRun([...repeat(turns - 1, page), answer()], { name });
  const others = repeat(12, (n) => runOfLength(3 + (n % 3)));

  test("is a remark on a run far beyond its agent's usual", () => {
    const { verdict, findings } = explainRun(runOfLength(20), { others });
    expect(verdict).toContain("No problem was found");
    expect(findings).toMatchObject([
      {
        severity: "remark",
        message: expect.stringMatching(/20 turns against a median of 4, and cost \$0\.20 .* \$0\.04/),
      },
    ]);
  });

  test("a store is read further only for a run that stands out among its newest", async () => {
    const store = repeat(300, () => runOfLength(3));
    const newest = async (limit: number) => store.slice(0, limit);
    expect(await runsToCompare(runOfLength(4), newest)).toHaveLength(20);
    expect(await runsToCompare(runOfLength(20), newest)).toHaveLength(200);
  });

  test.each([
    ["a little longer", runOfLength(6), others],
    ["of another agent", runOfLength(20, "writer"), others],
    ["with few others", runOfLength(20), others.slice(0, 5)],
  ])("is not said of a run %s", (_, run, peers) => expect(explainRun(run, { others: peers }).findings).toEqual([]));
});

describe("a signature", () => {
  const signatureOf = (input: object, error: string) =>
    explainRun(agentRun([use(fail("book", input, error)), answer()])).findings[0]?.signature;

  test.each([
    [{}, "Order A-1042 costs $1,305.50, but 255 was paid", "Order # costs $#, but # was paid"],
    [{}, "Locked until 2026-03-01T10:00:00Z (req_aBcDeFgH)", "Locked until # (#)"],
    [{}, "No user deadbeef-abcd-4bcd-8bcd-abcdefabcdef at https://a.test/x", "No user # at #"],
    [{}, "Retry after Mon, 02 Mar 2026 10:00:00 GMT", "Retry after #"],
    [{}, "Booking HATAYO is LOCKED by QZXKWB", "Booking # is LOCKED by #"],
    [{}, "Order CANCELLED: ECONNRESET for sub_AbCdEfGhIjKl", "Order CANCELLED: ECONNRESET for #"],
    [{}, "HTTP 401 for order 503", "HTTP 401 for order #"],
    [{}, "Request failed with status code 503 after 500 ms", "Request failed with status code 503 after # ms"],
    [{}, "429 Too Many Requests", "429 Too Many Requests"],
    [{}, "450 items are too many", "# items are too many"],
    [{ city: "Oslo (NO)" }, "No flights to Oslo (NO)", "No flights to #"],
  ])("of %j and %j", (input, error, kind) => expect(signatureOf(input, error)).toBe(`book failed: ${kind}`));

  test("is the same however long a loop is", () => {
    const [short, long] = [3, 7].map((rounds) => explainRun(agentRun(repeat(rounds, () => page(rounds)))).findings[0]);
    expect([short?.signature, long?.signature]).toEqual(["read looped", "read looped"]);
  });
});

describe("a refund that failed", () => {
  const gradesAfter = (error: string, ...turns: TurnStep[]) =>
    gradesOf(agentRun([use(fail("refund_order", { order_id: "A1" }, error)), ...turns]));

  test.each([
    "I'm sorry that your lamp broke! Your refund has been issued.",
    "Sorry, that is no fun. I have refunded it.",
    "It is refunded, and we can't wait to see you again.",
    "The shoes did not fit, so I have refunded them.",
    "Expect the money soon. Write to us if you have any trouble.",
  ])("is not told by: %s", (reply) =>
    expect(gradesAfter("timed out", answer(reply))).toEqual(["problem failing_tool"]),
  );

  test.each([
    ["timed out", "B2 is refunded, but the refund of A1 was declined."],
    ["timed out", "I refunded B2. I was unable to do the same for A1."],
    ["Order not found", "There's no order A1 on your account."],
    ["The window of 30 days has passed", "A1 is past our 30-day window."],
    ["final_sale", "That was a clearance item. How about a voucher?"],
    ["Already refunded", "A1 has already been refunded."],
  ])("with %s is told by: %s", (error, reply) =>
    expect(gradesAfter(error, answer(reply))).toEqual(["remark failing_tool"]),
  );

  test.each([
    ["send_refund_email", ["problem failing_tool"]],
    ["log_refund", ["problem failing_tool"]],
    ["refund_to_wallet", []],
  ])("and then %s: %j", (name, grades) =>
    expect(gradesAfter("timed out", use(call(name, { order_id: "A1" }, "ok")), answer())).toEqual(grades),
  );
});

describe("a healthy chat has no problem", () => {
  const TOOLS = ["cancel_order", "update_address"];
  const sendCode = use(call("send_code", { to: "me" }, "sent"));
  const agreed = (sum: string, amount: number) =>
    agentRun([answer(`Shall I refund ${sum}?`), after("Yes", refund({ amount })), answer()]);
  const withHistory = (said: string): Run => {
    const edit = (all: Message[]) => [...all, say("assistant", said), say("user", "Is it done?")];
    return withTools(TOOLS, [{ text: "Yes, I have cancelled it.", edit }]);
  };
  const sampled = (count: number, temperature: number) =>
    agentRun(
      repeat(count, () => ({ text: "yes", input: { messages: [say("user", "Spam?")], settings: { temperature } } })),
    );

  test.each<[string, Run]>([
    ["an edited text", withTools(TOOLS, [after("Shorter", answer("I've updated the story."))])],
    ["a translation", withTools(TOOLS, [after("Translate: Ho annullato", answer("I have cancelled."))])],
    ["a quote", withTools(TOOLS, [answer('Tell them: "I have cancelled my plan."')])],
    ["an action in the history", withHistory("Order 5 is cancelled.")],
    ["a decimal comma", agreed("2.450,75 €", 2450.75)],
    ["a space in a sum", agreed("2 450 kr", 2450)],
    ["a sum in words", agreed("two hundred and forty-five dollars and ten cents", 245.1)],
    ["a sum in German words", agreed("zwanzig Euro", 20)],
    ["a repeat on request", agentRun([sendCode, answer(), after("I never got it", sendCode), answer()])],
    ["samples for a vote", sampled(3, 1)],
  ])("with %s", (_, run) => expect(explainRun(run).verdict).toContain("No problem was found"));

  test.each<[string, Run]>([
    ["unbacked_claim", withTools(TOOLS, [answer("I've updated your address.")])],
    ["unbacked_claim", withHistory("It can be cancelled.")],
    ["unstated_amount", agreed("fifty dollars", 500)],
    ["repeated_action", agentRun([sendCode, answer(), after("Thanks", sendCode), answer()])],
    ["loop", sampled(3, 0)],
    ["loop", sampled(20, 1)],
  ])("unlike its twin with %s", (kind, run) => expect(gradesOf(run)).toEqual([`problem ${kind}`]));
});

test("a budget is not said to be this run's own spending", () => {
  const stop = { limit: "budget", max: 0.03, actual: 0.05 } as const;
  const run = agentRun([page(1), { status: "blocked", used: false, costUsd: 0 }], { status: "stopped", stop });
  expect(explainRun(run).findings[0]?.message).toMatch(
    /^All the runs that share a budget of \$0\.03 had together spent or reserved \$0\.05, .* This run spent \$0\.01\.$/,
  );
});

test.each<[TurnStep, string[], string]>([
  [page(1), ["problem no_answer"], "ended with a call of read"],
  [answer(" "), ["problem no_answer"], "its last reply was empty"],
  [refund({ id: 1 }), [], "ending with a call of refund, and no reply after it"],
  [use(call("final_answer", { total: 1 }, "ok")), [], "the answer was not checked"],
])("the verdict says when a run never answered: %#", (turn, grades, words) => {
  const run = agentRun([turn]);
  expect(gradesOf(run)).toEqual(grades);
  expect(explainRun(run).verdict).toContain(words);
});

test("the verdict says when the last call was aborted", () => {
  const spans = conversation([answer("The first half")]).map((span) => ({ ...span, status: "aborted" }));
  expect(explainRun(runOf(spans)).verdict).toContain("ending with a model call that was aborted");
});

test("a last look-up with no recorded result is a problem only in a loop that ran its tools", () => {
  const unrecorded = (turns: number) => runOf(conversation(repeat(turns, page)).slice(0, -1));
  expect([gradesOf(unrecorded(1)), gradesOf(unrecorded(3))]).toEqual([[], ["problem no_answer"]]);
});

test("a tool that the app calls after the answer does not undo it", () => {
  const run = runOf([...conversation([answer()]), span({ name: "get_stats", turn: 2, output: 1 })]);
  expect(explainRun(run).verdict).toMatch(/\. No problem was found, but the answer was not checked\.$/);
});

test("an imported prompt with a null among its messages is read", () => {
  const edit = (all: Message[]) => all.toSpliced(1, 0, null as unknown as Message);
  const claim = withTools(["cancel_order"], [{ text: "I have cancelled it.", edit }]);
  const refund = use(call("refund", { amount: 500 }, "ok"));
  const sum = agentRun([answer("Shall I refund it?"), { ...refund, edit }, answer()]);
  expect(explainRun(claim).findings).toMatchObject([{ kind: "unbacked_claim" }]);
  expect(explainRun(sum).findings).toMatchObject([{ kind: "unstated_amount" }]);
  expect(chatReadingOf(claim).candidates).toMatchObject([{ input: "Help me." }]);
});
