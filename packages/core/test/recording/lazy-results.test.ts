import { PassThrough, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { testProvider } from "@runtape/scripted-provider/testing";
import { describe, expect, test } from "vitest";
import { answer, setUp, USAGE, user } from "../harness.ts";

describe("a run that returns", () => {
  test("a Node stream limits it while it is piped", async () => {
    const { recorder, call, runs } = setUp({ limits: { maxTurns: 3 } });
    async function* agent() {
      for (let turn = 0; turn < 10; turn++) yield JSON.stringify(call([user(`Step ${turn}`)]));
    }
    const stream = await recorder.run("route", () => Readable.from(agent()));
    await expect(pipeline(stream, new PassThrough().resume())).rejects.toMatchObject({ limit: "maxTurns" });
    expect(await runs()).toMatchObject([{ status: "stopped", totals: { turns: 3 } }]);
  });

  test("a Node stream fails with it", async () => {
    const { recorder, runs } = setUp();
    const stream = await recorder.run("route", () => new PassThrough());
    await expect(pipeline(stream.destroy(new Error("Lost")), new PassThrough())).rejects.toThrow("Lost");
    expect(await runs()).toMatchObject([{ status: "failed", error: { message: "Lost" } }]);
  });

  test("a byte stream can still be read into the app's own buffer", async () => {
    const { recorder, runs } = setUp();
    const reader = (await recorder.run("route", () => new Blob(["abc"]).stream())).getReader({ mode: "byob" });
    expect((await reader.read(new Uint8Array(9))).value).toHaveLength(3);
    expect((await reader.read(new Uint8Array(9))).done).toBe(true);
    expect(await runs()).toMatchObject([{ status: "completed" }]);
  });

  test("an iterable that earlier runs returned has its calls to itself", async () => {
    const { recorder, call, runs } = setUp({ limits: { maxTurns: 1 } });
    const feed = {
      async *[Symbol.asyncIterator]() {
        yield call([user("News?")]);
      },
    };
    for (const name of ["alice", "bob", "carol"]) await Array.fromAsync(await recorder.run(name, () => feed));
    expect((await runs()).map((run) => run.totals.turns)).toEqual([1, 1, 1]);
  });
});

describe("a wrapped function over a client that runtape does not see", () => {
  // Each answer costs $0.12003.
  const request = { model: "claude-sonnet-4-5", max_tokens: 8000, messages: [{ role: "user", content: "Hi" }] };
  async function setUpClient(delivery = () => ({})) {
    const usage = { inputTokens: 10, outputTokens: 8000 };
    const provider = await testProvider(() => ({ text: "Hello there", usage, ...delivery() }));
    const { messages } = new Anthropic({ baseURL: provider.origin, apiKey: "test" });
    return { provider, messages, ...setUp({ watchFetch: false, limits: { maxCostUsd: 0.3 } }) };
  }

  test.each(["llm", "tool", "agent"])("leaves the raw response unread, as %s", async (kind) => {
    const { recorder, messages, runs } = await setUpClient();
    const ask = recorder[kind]("ask", (body) => messages.create(body));
    expect(await (await ask(request).asResponse()).json()).toMatchObject({ type: "message" });
    expect((await ask(request).withResponse()).data).toMatchObject({ type: "message" });
    expect((await runs()).map((run) => run.status)).toEqual(["completed", "completed"]);
  });

  test.each([
    ["a client's promise", (messages) => (body) => messages.create(body), (result) => result.withResponse()],
    [
      "a slow stream",
      (messages) => async (body) => messages.create({ ...body, stream: true }),
      async (result) => Array.fromAsync(await result),
    ],
  ])("waits for room when it returns %s", async (_, functionOver, use) => {
    const { recorder, messages, provider } = await setUpClient(() => ({ hold: { chunk: 2, until: sleep(350) } }));
    const ask = recorder.llm("ask", functionOver(messages));
    const fanOut = () => Promise.allSettled(Array.from({ length: 20 }, async () => use(ask(request))));
    await expect(recorder.run("fan-out", fanOut)).rejects.toMatchObject({ limit: "maxCostUsd" });
    expect(provider.requests).toHaveLength(3);
  });

  test("has the cost of a stream helper that is never iterated", async () => {
    const { recorder, messages, provider, runs } = await setUpClient();
    const ask = recorder.llm("ask", (body) => messages.stream(body));
    const loop = async () => {
      for (let turn = 0; turn < 10; turn++) await ask(request).finalMessage();
    };
    await expect(recorder.run("loop", loop)).rejects.toMatchObject({ limit: "maxCostUsd" });
    expect(provider.requests).toHaveLength(3);
    expect((await runs())[0].spans[0]).toMatchObject({ status: "ok", costUsd: 0.12003 });
  });
});

test.each([
  ["web stream that is piped", (chunks) => ReadableStream.from(chunks), (s) => s.pipeTo(new WritableStream())],
  ["web stream that is iterated", (chunks) => ReadableStream.from(chunks), (s) => Array.fromAsync(s)],
  ["Node stream that is iterated", (chunks) => Readable.from(chunks), (s) => Array.fromAsync(s)],
])("recorder.llm records a %s", async (_, streamOf, read) => {
  const { recorder, runs } = setUp();
  const chunks = [{ text: "Hello" }, { text: " there", usage: USAGE }];
  await read(await recorder.llm("ask", async () => streamOf(chunks), { model: "gpt-4o", provider: "openai" })("Hi"));
  const span = { status: "ok", costUsd: 0.0035, output: { messages: [answer("Hello there")] } };
  expect(await runs()).toMatchObject([{ status: "completed", spans: [span] }]);
});
