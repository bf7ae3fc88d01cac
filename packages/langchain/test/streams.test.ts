import { getEventListeners } from "node:events";
import { CallbackManager } from "@langchain/core/callbacks/manager";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { collectGarbage } from "@runtape/scripted-provider/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { agentOf, ask, drain, outline, searching, setup, textOf, usage } from "./setup.ts";

const text = "one two three four five six";
const stalling = () => ({ text, usage, hold: { chunk: 4 } });

async function readTwo(stream) {
  let count = 0;
  for await (const _ of await stream) if (++count === 3) break;
}

test("chunks reach the app as they arrive, and the usage of the last one is recorded", async () => {
  const { promise: until, resolve: release } = Promise.withResolvers();
  const { model, callbacks, onlyRun } = await setup(() => ({ text: "a b c d e", usage, hold: { chunk: 4, until } }));
  const words = [];
  for await (const chunk of await model.stream("Hi", { callbacks })) {
    if (chunk.text && words.push(chunk.text.trim()) === 4) release();
  }
  expect(words).toEqual(["a", "b", "c", "d", "e"]);
  const [call] = (await onlyRun()).spans;
  expect(call).toMatchObject({ status: "ok", usage, finishReason: "stop", firstTokenMs: expect.any(Number) });
});

test("a stream that drops is an error, with the text so far", async () => {
  const { model, callbacks, onlyRun } = await setup(() => ({ text, errorAfter: 2 }));
  await expect(drain(model.pipe(new StringOutputParser()).stream("Hi", { callbacks }))).rejects.toThrow();
  const run = await onlyRun();
  expect(run.status).toBe("failed");
  expect(outline(run)).toEqual(["chat gpt-4o (error)"]);
  expect(textOf(run.spans[0]).trim()).toBe("one two");
});

test("a stream whose signal aborts is aborted at once, with the text so far", async () => {
  const { model, callbacks, onlyRun } = await setup(stalling);
  const controller = new AbortController();
  const stream = await model.stream("Hi", { callbacks, signal: controller.signal });
  await stream.next();
  await stream.next();
  controller.abort();
  await expect(drain(stream)).rejects.toMatchObject({ name: "AbortError" });
  const run = await onlyRun();
  expect(outline(run)).toEqual(["chat gpt-4o (aborted)"]);
  expect(textOf(run.spans[0])).toMatch(/^one/);
});

test("a call that reaches LangChain's timeout is an error", async () => {
  const { model, callbacks, onlyRun } = await setup(() => ({ hang: true }));
  await expect(model.invoke("Hi", { callbacks, timeout: 50 })).rejects.toThrow();
  expect((await onlyRun()).spans).toMatchObject([{ status: "error", error: { name: "TimeoutError" } }]);
});

function collected(onlyRun) {
  return vi.waitFor(async () => {
    collectGarbage();
    const found = await onlyRun();
    expect(found.status).not.toBe("running");
    return found;
  }, 30_000);
}

const streams = {
  "a model": (model, config) => model.stream("Hi", config),
  "a model with its own handler": (model, config) => Object.assign(model, config).stream("Hi"),
  "a chain": (model, config) => model.pipe(new StringOutputParser()).stream("Hi", config),
  "an agent": (model, config) => agentOf(model).stream(ask(), { ...config, streamMode: "messages" }),
  events: (model, config) =>
    agentOf(model).streamEvents(ask(), { ...config, version: "v2" }, { includeTypes: ["chat_model"] }),
};

test.each(Object.keys(streams))("the stream of %s that its reader leaves is aborted at once", async (kind) => {
  const { model, callbacks, onlyRun } = await setup(stalling);
  await readTwo(streams[kind](model, { callbacks }));
  const run = await onlyRun();
  expect(["running", "failed"]).not.toContain(run.status);
  expect(outline(run)).toEqual(["chat gpt-4o (aborted)"]);
  expect(textOf(run.spans[0])).toMatch(/^one/);
});

test.each(["a chain", "an agent"])("the run of %s ends when its signal aborts between two reads", async (kind) => {
  const { model, callbacks, onlyRun } = await setup(stalling);
  const controller = new AbortController();
  const stream = await streams[kind](model, { callbacks, signal: controller.signal });
  await stream.next();
  controller.abort();
  await expect(drain(stream)).rejects.toThrow();
  await vi.waitFor(async () => expect((await onlyRun()).status).toBe("completed"), 10_000);
});

test("an agent that a limit stops through run.signal leaves no span running", async () => {
  const { model, recorder, callbacks, onlyRun } = await setup(searching(5), { limits: { maxTurns: 1 } });
  const running = recorder.run("app", ({ signal }) => agentOf(model).invoke(ask(), { callbacks, signal }));
  await expect(running).rejects.toMatchObject({ limit: "maxTurns" });
  await vi.waitFor(async () => expect((await onlyRun()).spans[0].status).toBe("aborted"), 10_000);
});

test("an agent that reaches LangChain's timeout has failed", async () => {
  const { provider, model, callbacks, onlyRun } = await setup(() => ({ hang: true }));
  const controller = new AbortController();
  void provider.received(0).then(() => controller.abort(new DOMException("Too slow", "TimeoutError")));
  await expect(agentOf(model).invoke(ask(), { callbacks, signal: controller.signal })).rejects.toThrow();
  await vi.waitFor(
    async () => expect(await onlyRun()).toMatchObject({ status: "failed", error: { name: "TimeoutError" } }),
    10_000,
  );
});

test("finished streams leave no listener on a signal that they share", async () => {
  const { model, callbacks } = await setup(() => ({ text, usage }));
  const { signal } = new AbortController();
  await drain(model.stream("Hi", { signal }));
  const withoutHandler = getEventListeners(signal, "abort").length;
  await drain(model.stream("Hi", { callbacks, signal }));
  expect(getEventListeners(signal, "abort")).toHaveLength(2 * withoutHandler);
});

test("leaving one stream does not touch another on the same handler", async () => {
  const { model, callbacks, runs } = await setup(({ index }) => (index === 0 ? { text, usage } : stalling()));
  const kept = await model.stream("Hi", { callbacks });
  await readTwo(model.stream("Hi", { callbacks }));
  await drain(kept);
  expect((await runs()).map((run) => run.spans[0].status).toSorted()).toEqual(["aborted", "ok"]);
});

test("a stream that its reader drops lasts until its last chunk, not until it is collected", async () => {
  const { model, callbacks, onlyRun } = await setup(stalling, { clock: () => Date.now() });
  await model.stream("Hi", { callbacks }).then((stream) => stream.next());
  const hour = 3_600_000;
  vi.useFakeTimers({ now: Date.now() + hour, toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  expect((await collected(onlyRun)).spans[0].durationMs).toBeLessThan(hour / 2);
});

test("garbage collection leaves a stream alone while it is being read", async () => {
  const { model, callbacks, onlyRun } = await setup(() => ({ text: "one two", usage }));
  for await (const _ of await model.pipe(new StringOutputParser()).stream("Hi", { callbacks })) {
    collectGarbage();
    await new Promise(setImmediate);
  }
  expect(outline(await onlyRun())).toEqual(["chat gpt-4o"]);
});

test.each(["a model", "a model with its own handler", "a chain"])(
  "close() aborts the stream of %s that nobody reads",
  async (kind) => {
    const { model, recorder, callbacks, onlyRun } = await setup(stalling);
    const stream = await streams[kind](model, { callbacks });
    await recorder.close();
    expect(outline(await onlyRun())).toEqual(["chat gpt-4o (aborted)"]);
    await stream.cancel();
  },
);

// The model classes installed here no longer do these things, so LangChain's own manager plays their part.
async function startByHand(handlers) {
  const manager = new CallbackManager(undefined, { handlers });
  const llm = { lc: 1, type: "not_implemented", id: ["langchain", "chat_models", "openai", "ChatOpenAI"] };
  const extras = { invocation_params: { model: "gpt-4o" } };
  return (await manager.handleChatModelStart(llm, [[new HumanMessage("Hi")]], undefined, undefined, extras))[0];
}

test("callbacks that are delivered twice count once", async () => {
  const { callbacks, onlyRun } = await setup();
  const manager = await startByHand([...callbacks, ...callbacks]);
  for (const token of ["ha", "ha", "!"]) await manager.handleLLMNewToken(token);
  await manager.handleLLMError(new Error("Dropped"));
  expect((await onlyRun()).spans.map(textOf)).toEqual(["haha!"]);
});

test("a callback that arrives in another request's context lands in its own run", async () => {
  const { recorder, callbacks, runs } = await setup();
  const manager = await recorder.run("asking", () => startByHand(callbacks));
  const message = new AIMessage({
    content: "Hi",
    usage_metadata: { input_tokens: 7, output_tokens: 1, total_tokens: 8 },
  });
  await recorder.run("other", () => manager.handleLLMEnd({ generations: [[{ text: "Hi", message }]] }));
  const tokens = (await runs()).map(({ name, totals }) => [name, totals.billed.inputTokens]);
  expect(Object.fromEntries(tokens)).toEqual({ asking: 7, other: 0 });
});

test("the message's usage wins over llmOutput, also when no token carried it", async () => {
  const { callbacks, onlyRun } = await setup();
  const manager = await startByHand(callbacks);
  const message = new AIMessage({
    content: "Hello",
    usage_metadata: { input_tokens: 200, output_tokens: 100, total_tokens: 300 },
    response_metadata: { usage: { prompt_tokens: 400, completion_tokens: 200 } },
  });
  const llmOutput = { tokenUsage: { promptTokens: 1, completionTokens: 1, totalTokens: 2 } };
  await manager.handleLLMEnd({ generations: [[{ text: "Hello", message }]], llmOutput });
  expect((await onlyRun()).spans[0].usage).toMatchObject({ inputTokens: 200, outputTokens: 100 });
});
