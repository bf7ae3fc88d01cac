import { appendFileSync, globSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tapOf } from "../../src/adapter.ts";
import { asks, launch, randomCallId, result, setUp, user } from "../harness.ts";

const CALL_USD = 0.0035;
const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const capOf = (key, calls, per = "month") => ({ budget: { key, maxCostUsd: calls * CALL_USD, per } });
const ledgerFiles = (dir) =>
  globSync("budget/**", { cwd: dir })
    .map((name) => join(dir, name))
    .filter((path) => statSync(path).isFile());

/** Asks until it is refused, and gives the number of answers. */
async function spendAll({ recorder, call }, options) {
  let calls = 0;
  const asking = recorder.run("chat", options, () => {
    for (; calls < 5000; calls++) call([user("q")]);
  });
  await expect(asking).rejects.toMatchObject({ limit: "budget" });
  return calls;
}

describe("a keyed budget", () => {
  test("caps its key across restarts, and no other key", async () => {
    const first = setUp();
    await first.recorder.run("chat", capOf("ann@example.com", 3), () => first.call([user("q")]));
    const second = setUp({ dir: first.dir });
    expect(await second.recorder.spent({ key: "ann@example.com", per: "month" })).toBe(CALL_USD);
    expect(await spendAll(second, capOf("ann@example.com", 3))).toBe(2);
    expect(await spendAll(first, capOf("ann@example.com", 3))).toBe(0);
    expect(await spendAll(first, capOf(42, 3))).toBe(3);
    expect(await first.recorder.spent({ key: "42", per: "hour" })).toBe(0.0105);
    expect(await first.recorder.spent({ key: "nobody", per: "day" })).toBe(0);
    expect(ledgerFiles(first.dir).map((path) => path + readFileSync(path, "utf8"))).not.toContainEqual(
      expect.stringContaining("ann@"),
    );
  });

  test("holds with no disk, however many other keys come between", async () => {
    const context = setUp({ dir: false });
    await spendAll(context, capOf("first", 1));
    for (let key = 0; key < 2500; key++) await context.recorder.spent({ key, per: "day" });
    expect(await spendAll(context, capOf("first", 1))).toBe(0);
  });

  test("counts beside the recorder's budget", async () => {
    const context = setUp({ budget: { maxCostUsd: 5 * CALL_USD, per: "month" } });
    expect([await spendAll(context, capOf("a", 3)), await spendAll(context, capOf("b", 3))]).toEqual([3, 2]);
    expect(await context.recorder.spent({ per: "month" })).toBe(0.0175);
  });

  test("of a nested run stops only that run, and a key that both have is charged once", async () => {
    const context = setUp();
    await context.recorder.run("outer", capOf("a", 10), async () => {
      expect(await spendAll(context, capOf("a", 2, "day"))).toBe(2);
      expect(await spendAll(context, capOf("b", 3))).toBe(3);
      context.call([user("q")]);
    });
    expect(await context.recorder.spent({ key: "a", per: "month" })).toBe(0.021);
    expect(await context.runs()).toMatchObject([{ status: "completed" }]);
  });

  test("holds for a loop that goes on outside its run", async () => {
    const { recorder, call } = setUp();
    const id = randomCallId();
    const reply = await recorder.run("chat", capOf("a", 1), () => call([user("q")], asks(id, "t", {})));
    expect(() => call([user("q"), reply, result(id, "r")])).toThrow("budget");
  });

  test("is neither charged nor met by a replay", async () => {
    const { recorder, call, runs } = setUp();
    const ask = (more) => recorder.run("chat", { ...capOf("a", 1), ...more }, () => call([user("q")]));
    await ask();
    await ask({ replay: { run: (await runs())[0] } });
    expect(await recorder.spent({ key: "a", per: "month" })).toBe(CALL_USD);
  });

  test("holds four processes and 20 customers within one call for each process, and refuses nobody early", async () => {
    const { dir, runs, recorder } = setUp();
    const program = `const recorder = createRecorder({ dir });
      const ask = (key) => recorder.run("chat", { userId: key, budget: { key, maxCostUsd: 0.035, per: "month" } }, async () => {
        const call = tapOf(recorder).startModelCall({ source: "test", model: "gpt-4o", messages: [], canWait: true });
        await call.wait;
        await new Promise((resolve) => setTimeout(resolve, 2));
        call.end({ usage: { inputTokens: 1000, outputTokens: 100 } });
      });
      await Promise.allSettled(Array.from({ length: 20 }, (_, key) => Array.from({ length: key % 2 ? 6 : 2 }, () => ask(key))).flat());`;
    await Promise.all(Array.from({ length: 4 }, () => launch(dir, program).ended));
    const all = await runs();
    for (let key = 0; key < 20; key++) {
      const answered = all.filter(({ userId, status }) => userId === `${key}` && status === "completed").length;
      expect(answered).toBeOneOf(key % 2 ? [10, 11, 12, 13, 14] : [8]);
      expect(await recorder.spent({ key, per: "month" })).toBeCloseTo(answered * CALL_USD, 9);
    }
  });
});

describe.each([
  ["a key's ledger", {}, (calls) => capOf("a", calls), { key: "a" }],
  ["the recorder's ledger", { budget: { maxCostUsd: 1e3, per: "month" } }, () => ({}), {} as { key?: string }],
])("%s", (_, options, runOptions, query) => {
  test("gives each window its own sum, and frees up after 30 days", async () => {
    let now = Date.now() - 40 * DAY;
    const { dir, recorder, call } = setUp({ ...options, clock: () => now });
    for (const wait of [20 * DAY, 9 * DAY, 2 * HOUR, 0]) {
      await recorder.run("chat", runOptions(9), () => call([user("q")]));
      now += wait;
    }
    for (const reader of [recorder, setUp({ dir, clock: () => now }).recorder]) {
      const sums = await Promise.all(["hour", "day", "month"].map((per) => reader.spent({ ...query, per })));
      expect(sums).toEqual([0.0035, 0.007, 0.014]);
    }
    now += DAY;
    expect(await recorder.spent({ ...query, per: "month" })).toBe(0.0105);
  });

  test("sums up a long file, with the same total for a new reader and no call left in flight", async () => {
    let now = Math.floor(Date.now() / (30 * DAY)) * 30 * DAY - 1;
    const { dir, recorder, call, start } = setUp({ ...options, clock: () => now });
    await recorder.run("chat", runOptions(2000), () => {
      const straddling = start([user("q")]);
      for (let n = 1; n < 1000; n++) call([user("q")]);
      now += 1;
      straddling.end({ usage: { inputTokens: 1000, outputTokens: 100 } });
    });
    expect(ledgerFiles(dir).filter((path) => path.endsWith(".sum"))).toHaveLength(1);
    const later = setUp({
      dir,
      budget: options.budget && { maxCostUsd: 1002 * CALL_USD, per: "month" },
      clock: () => now + 3 * DAY,
    });
    expect(await later.recorder.spent({ ...query, per: "month" })).toBeCloseTo(3.5, 9);
    expect(await spendAll(later, runOptions(1002))).toBe(2);
  });

  test("does not grow for ever", async () => {
    let now = Date.now() - 200 * DAY;
    const { dir, recorder, call } = setUp({ ...options, clock: () => now });
    const counts = [];
    for (let day = 1; day <= 180; day++, now += DAY) {
      await recorder.run("chat", runOptions(99), () => call([user("q")]));
      if (day % 60 > 0) continue;
      await recorder.close();
      counts.push(ledgerFiles(dir).length);
    }
    expect(counts).toEqual([counts[0], counts[0], counts[0]]);
  });
});

test("a call that ended in the next hour holds no room, also where the later hour is read first", async () => {
  let now = Math.floor(Date.now() / HOUR) * HOUR - 3 * HOUR - 1;
  const options = { budget: { maxCostUsd: 3 * CALL_USD, per: "day" }, clock: () => now };
  const { dir, recorder, start } = setUp(options);
  await recorder.run("chat", () => {
    const straddling = start([user("q")]);
    now += 1;
    straddling.end({ usage: { inputTokens: 1000, outputTokens: 100 } });
  });
  now += 1.5 * HOUR;
  const later = setUp({ ...options, dir });
  expect(await later.recorder.spent({ per: "hour" })).toBe(0);
  expect(await spendAll(later, {})).toBe(2);
});

test("another recorder's call in flight keeps its room when its earlier hours are read", async () => {
  let now = Date.now() - 3 * HOUR;
  const options = { budget: { maxCostUsd: 2 * CALL_USD, per: "day" }, clock: () => now };
  const { dir, recorder, call, start } = setUp(options);
  await recorder.run("chat", () => call([user("q")]));
  now += 3 * HOUR;
  const inFlight = start([user("q")]);
  const later = setUp({ ...options, dir });
  await later.recorder.spent({ per: "hour" });
  expect(await spendAll(later, {})).toBe(0);
  inFlight.end({ usage: { inputTokens: 1000, outputTokens: 100 } });
});

test("the budget files of format 1 still count", async () => {
  const context = setUp({ budget: { maxCostUsd: 1, per: "month" } });
  const minute = Math.floor(Date.now() / 60_000) - 30 * 60;
  mkdirSync(join(context.dir, "budget"));
  appendFileSync(join(context.dir, "budget", `${Math.floor(minute / 60)}`), `\n${minute} 0.995 0123456789ab\n`);
  expect(await spendAll(context, {})).toBe(2);
});

describe("a tool that costs money", () => {
  const budget = { key: "ann", maxCostUsd: 2, per: "day" };
  const spend = () => ({ costUsd: 1 });

  test.each([
    ["alone", (_recorder, search) => search("news")],
    ["inside a framework's tool", (recorder, search) => underHook(recorder, search, false)],
    ["inside a tool that a framework only watches", (recorder, search) => underHook(recorder, search, true)],
  ])("is refused once the budget is spent, %s", async (_, use) => {
    const { recorder, runs } = setUp();
    const search = recorder.tool("search", async (query) => query, { spend });
    const ask = () => recorder.run("chat", { budget }, () => use(recorder, search));
    await ask();
    await ask();
    await expect(ask()).rejects.toMatchObject({ limit: "budget" });
    expect(await recorder.spent({ key: "ann", per: "day" })).toBe(2);
    expect((await runs()).at(-1)).toMatchObject({ status: "stopped", spans: [{ status: "blocked" }] });
    const free = recorder.tool("clock", () => "noon");
    expect(await recorder.run("chat", { budget }, () => free())).toBe("noon");
  });

  function underHook(recorder, search, cannotRefuse) {
    const tool = tapOf(recorder).startTool({ name: "search", input: "news", cannotRefuse });
    return tool.within(() => search("news")).then((output) => tool.end(output));
  }

  test("is charged when it ends after its run was cut off", async () => {
    const { recorder } = setUp();
    let finish;
    const page = new Promise((resolve) => (finish = resolve));
    const search = recorder.tool("search", () => page, { spend });
    const asking = recorder.run("chat", { budget, limits: { maxDurationMs: 50 } }, () => search());
    await expect(asking).rejects.toMatchObject({ limit: "maxDurationMs" });
    finish("A page");
    await page;
    expect(await recorder.spent({ key: "ann", per: "day" })).toBe(1);
  });
});
