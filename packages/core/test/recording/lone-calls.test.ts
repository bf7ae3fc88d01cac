import { expect, test, vi } from "vitest";
import { requestStop } from "../../src/store.ts";
import { answer, asks, outline, result, setUp, USAGE, user } from "../harness.ts";

// A call outside any run makes the state of a run only if it needs one. Nothing that is stored may show the difference.

const TIMES = /^(?:id|traceId|startedAt|endedAt|durationMs|firstTokenMs|stack|limits)$/;
const timeless = (runs) => JSON.parse(JSON.stringify(runs, (key, value) => (TIMES.test(key) ? undefined : value)));

const PROGRAMS = {
  "is answered": ({ call }) => call([user("q")]),
  "names its user": ({ call }) => call([user("q")], answer("a"), { ids: { userId: "ann@example.org" } }),
  "is an embedding": ({ start }) => start([user("q")], { operation: "embeddings" }).end({ embeddings: [[1]] }),
  "comes from a cache": ({ start }) => start([user("q")]).end({ messages: [answer("a")], cached: true }),
  fails: ({ start }) => start([user("q")]).fail(new Error("down")),
  "is retried"({ start }) {
    const started = start([user("q")]);
    started.retry(new Error("down"));
    started.end({ messages: [answer("a")], usage: USAGE });
  },
  "is left in its stream"({ start }) {
    const started = start([user("q")]);
    started.text("Hal");
    started.abort();
  },
  "asks for a tool"({ call }) {
    const reply = call([user("q")], asks("c1", "search", { q: 1 }));
    call([user("q"), reply, result("c1", "found")]);
  },
  "has a tool inside it"({ start, recorder }) {
    const started = start([user("q")]);
    started.within(recorder.tool("look", () => "seen"));
    started.end({ messages: [answer("a")], usage: USAGE });
  },
  "is in flight at close"({ start }) {
    start([user("q")]).abortWhenCollected(PROGRAMS);
  },
};

test.each(Object.entries(PROGRAMS))("a lone call that %s is stored as any other", async (_, program) => {
  const stored = [];
  // A limit on time needs a run from the start.
  for (const limits of [{ maxCostUsd: 1 }, { maxCostUsd: 1, maxDurationMs: 1e6 }]) {
    const recording = setUp({ limits, metadata: { release: "2" }, dir: stored[0]?.dir });
    program(recording);
    await recording.recorder.close();
    stored.push(recording);
    expect(recording.errors).toEqual([]);
  }
  const runs = timeless(await stored[0].runs());
  expect(runs).toHaveLength(2);
  expect(runs[0]).toEqual(runs[1]);
});

test("a lone call in flight can be stopped from outside", async () => {
  const { start, dir, runs } = setUp();
  const aborted = [];
  start([user("q")]).onCutOff((error) => aborted.push(error.limit));
  requestStop(dir, (await runs())[0].id);
  await vi.waitFor(() => expect(aborted).toEqual(["stop"]), 5000);
  expect((await runs()).map((run) => [run.status, outline(run)])).toEqual([["stopped", ["llm 1 aborted"]]]);
});

test("a listener that is added while a lone call is in flight hears of its end", async () => {
  const { start, recorder } = setUp();
  const started = start([user("q")]);
  const heard = [];
  recorder.on("run.ended", ({ run }) => heard.push(run.totals.billed.costUsd));
  started.end({ messages: [answer("a")], usage: USAGE });
  expect(heard).toEqual([0.0035]);
});
