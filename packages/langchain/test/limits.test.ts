import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { LimitExceededError } from "@runtape/core";
import { requestStop } from "@runtape/core/store";
import { createMiddleware, modelFallbackMiddleware, modelRetryMiddleware, toolRetryMiddleware } from "langchain";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { agentOf, ask, chatModel, drain, search, searchTool, setup, usage } from "./setup.ts";

const runaway = () => search("same");
const ways = {
  plain: (agent, config) => agent.invoke(ask(), config),
  streamed: (agent, config) => drain(agent.stream(ask(), { ...config, streamMode: "messages" })),
};
const refusalOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

let logged;
beforeEach(() => {
  logged = [vi.spyOn(console, "error"), vi.spyOn(console, "warn")];
});
afterEach(() => {
  const lines = logged.flatMap((spy) => spy.mock.calls);
  vi.restoreAllMocks();
  expect(lines).toEqual([]);
});

describe.each(Object.keys(ways))("a %s runaway agent", (way) => {
  // Each call takes 110 tokens, $0.00035 and, by the test's clock, a minute.
  test.each([
    { limit: "maxTurns", max: 3, requests: 3 },
    { limit: "maxToolCalls", max: 2, requests: 3 },
    { limit: "maxRepeats", max: 2, requests: 3 },
    { limit: "maxTokens", max: 300, requests: 3 },
    { limit: "maxCostUsd", max: 0.001, requests: 3 },
    { limit: "maxDurationMs", max: 150_000, requests: 3 },
  ])("is stopped by $limit", async ({ limit, max, requests }) => {
    let now = Date.now();
    const script = () => ((now += 60_000), runaway());
    const { provider, model, callbacks, onlyRun } = await setup(script, { limits: { [limit]: max }, clock: () => now });
    const error = await refusalOf(ways[way](agentOf(model), { callbacks }));

    const run = await onlyRun();
    expect(error).toBeInstanceOf(LimitExceededError);
    expect(error).toMatchObject({ limit, max, runId: run.id });
    expect(provider.requests).toHaveLength(requests);
    expect(run).toMatchObject({ status: "stopped", stop: { limit, max } });
    expect(run.spans.filter((span) => span.status === "blocked")).toHaveLength(1);
  });

  test.each([
    ["modelRetryMiddleware", () => modelRetryMiddleware()],
    ["modelFallbackMiddleware", (model) => modelFallbackMiddleware(model)],
    ["toolRetryMiddleware", () => toolRetryMiddleware()],
  ])("gets no further under %s", async (_, middlewareFor) => {
    const limits = { maxTurns: 2, maxToolCalls: _.startsWith("tool") ? 1 : 9 };
    const { provider, model, callbacks } = await setup(runaway, { limits });
    const error = await refusalOf(ways[way](agentOf(model, { middleware: [middlewareFor(model)] }), { callbacks }));
    expect(error).toBeInstanceOf(LimitExceededError);
    expect(provider.requests).toHaveLength(2);
  });

  test("is stopped by a handler that is set on its model alone", async () => {
    const { provider, callbacks, onlyRun } = await setup(runaway, { limits: { maxTurns: 2 } });
    const error = await refusalOf(ways[way](agentOf(chatModel(provider, { callbacks, maxRetries: 6 }))));
    expect(error).toBeInstanceOf(LimitExceededError);
    expect(provider.requests).toHaveLength(2);
    expect((await onlyRun()).status).toBe("stopped");
  });
});

test("several tools refused at once still give the one error", async () => {
  const toolCalls = ["a", "b", "c"].map((query) => ({ name: "search", arguments: { query } }));
  const { model, callbacks } = await setup(() => ({ toolCalls }), { limits: { maxToolCalls: 1 } });
  const run = vi.fn(() => "Found");
  await expect(agentOf(model, { tools: [searchTool(run)] }).invoke(ask(), { callbacks })).rejects.toBeInstanceOf(
    LimitExceededError,
  );
  expect(run.mock.calls.length).toBeLessThanOrEqual(1);
});

test("a final answer that crosses a limit still passes the nodes after it", async () => {
  const { model, callbacks } = await setup(() => ({ text: "Done", usage }), { limits: { maxTokens: 50 } });
  const middleware = [createMiddleware({ name: "after", afterAgent: () => undefined })];
  const { messages } = await agentOf(model, { middleware }).invoke(ask(), { callbacks });
  expect(messages.at(-1).text).toBe("Done");
});

test("a graph that loops without calls is stopped by time", async () => {
  const { callbacks, onlyRun } = await setup(undefined, { limits: { maxDurationMs: 50 } });
  const spin = () => new Promise((resolve) => setImmediate(resolve, {}));
  const graph = new StateGraph(MessagesAnnotation).addNode("spin", spin).addEdge(START, "spin").addEdge("spin", "spin");
  const running = graph.compile().invoke(ask(), { callbacks, recursionLimit: 10_000 });
  await expect(running).rejects.toMatchObject({ limit: "maxDurationMs" });
  expect((await onlyRun()).status).toBe("stopped");
});

test("a call that hangs is cut off through run.signal", async () => {
  const { provider, model, recorder, callbacks, onlyRun } = await setup(() => ({ hang: true }));
  const running = recorder.run("hung", { limits: { maxDurationMs: 1000 } }, ({ signal }) =>
    agentOf(model).invoke(ask(), { callbacks, signal }),
  );
  await expect(running).rejects.toMatchObject({ limit: "maxDurationMs" });
  await Promise.all(provider.requests.map((request) => request.closed));
  expect((await onlyRun()).status).toBe("stopped");
});

test("the limits of a run nested in a tool stop that run alone", async () => {
  const script = ({ userText, turn }) => (userText === "inner" || turn === 1 ? runaway() : { text: "Gave up" });
  const { provider, model, recorder, callbacks, onlyRun } = await setup(script);
  const delegate = () => recorder.run("sub", { limits: { maxTurns: 2 } }, () => agentOf(model).invoke(ask("inner")));
  const { messages } = await agentOf(model, { tools: [searchTool(delegate)] }).invoke(ask(), { callbacks });
  expect(messages.at(-1).text).toBe("Gave up");
  expect(provider.requests.filter((request) => request.userText === "inner")).toHaveLength(2);
  expect((await onlyRun()).status).toBe("completed");
});

test("withRetry and withFallbacks send nothing after a refusal", async () => {
  const { provider, model, recorder, callbacks } = await setup(() => ({ text: "Hello" }));
  const stubborn = model.withRetry({ stopAfterAttempt: 2 }).withFallbacks([model]);
  const running = recorder.run("twice", { limits: { maxTurns: 1 } }, async () => {
    await stubborn.invoke("One", { callbacks });
    await stubborn.invoke("Two", { callbacks });
  });
  await expect(running).rejects.toMatchObject({ limit: "maxTurns" });
  expect(provider.requests).toHaveLength(1);
});

test("a stream that is stopped ends at its next chunk, with no signal", async () => {
  const { promise: until, resolve: release } = Promise.withResolvers();
  const { dir, model, callbacks, onlyRun } = await setup(() => ({ text: "a b c d e", hold: { chunk: 2, until } }));
  const stream = await model.stream("Hi", { callbacks });
  requestStop(dir, (await onlyRun()).id);
  await vi.waitFor(async () => expect((await onlyRun()).status).toBe("stopped"), 30_000);
  release();
  await expect(drain(stream)).rejects.toMatchObject({ limit: "stop" });
});
