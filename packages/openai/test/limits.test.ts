import { LimitExceededError } from "@runtape/core";
import { requestStop } from "@runtape/core/store";
import { describe, expect, test } from "vitest";
import { agents, majors, question, setUp, soon, streamed, usage } from "./setup.ts";

const runaway = () => ({ toolCalls: [{ name: "search", arguments: { page: 1 } }], usage });

// A call has 120 tokens and costs $0.00045. The tool takes a minute on the recorder's clock.
const cases = Object.entries({
  maxTurns: 3,
  maxToolCalls: 2,
  maxRepeats: 2,
  maxTokens: 300,
  maxCostUsd: 0.001,
  maxDurationMs: 150_000,
});

describe.each(majors)("openai $major", ({ OpenAI }) => {
  describe.each(agents)("$api, streamed: $stream", ({ agent }) => {
    test.each(cases)("%s stops a runaway loop after three requests", async (limit, max) => {
      let now = Date.now();
      const { client, provider, runs } = await setUp(OpenAI, runaway, { limits: { [limit]: max }, clock: () => now });
      const error = await agent(client, () => ((now += 60_000), "nothing found")).catch((thrown) => thrown);
      expect(LimitExceededError.find(error)).toMatchObject({ limit, max });
      expect(provider.requests).toHaveLength(3);
      const [run] = await runs();
      expect(run).toMatchObject({ status: "stopped", stop: { limit, max } });
      expect(run.spans.at(-1)).toMatchObject({ kind: "llm", status: "blocked" });
    });
  });

  test("a refused call rejects in every form, and sends nothing", async () => {
    const { client, recorder, provider } = await setUp(OpenAI);
    const { completions } = client.chat;
    const errors = [];
    const run = recorder.run("refused", { limits: { maxTurns: 1 } }, async () => {
      await completions.create(question);
      const forms = [
        completions.create(question),
        completions.create(question).withResponse(),
        completions.create(streamed).asResponse(),
        completions.parse(question),
        client.embeddings.create({ model: "text-embedding-3-small", input: "Hi" }),
        client.responses.compact({ model: "gpt-4o", input: "Hi" }),
      ];
      errors.push(...(await Promise.all(forms.map((form) => form.catch((thrown) => thrown)))));
    });
    await expect(run).rejects.toBeInstanceOf(LimitExceededError);
    expect(errors).toEqual(Array(6).fill(expect.any(LimitExceededError)));
    expect(provider.requests).toHaveLength(1);
  });

  test.each([
    {
      name: "a call with no answer",
      reply: { hang: true },
      read: (client) => client.chat.completions.create(question),
    },
    {
      name: "a body that stalls",
      reply: { raw: "", contentType: "text/event-stream", hold: { chunk: 0 } },
      read: (client) => client.chat.completions.create(question),
    },
    {
      name: "a stream that stalls",
      reply: { text: "one two three", hold: { chunk: 2 } },
      read: async (client) => Array.fromAsync(await client.chat.completions.create(streamed)),
    },
    {
      name: "a raw stream that stalls",
      reply: { text: "one two three", hold: { chunk: 2 } },
      read: async (client) => (await client.chat.completions.create(streamed).asResponse()).text(),
    },
    {
      name: "the wait before a retry",
      reply: { status: 429, error: "Slow down", headers: { "retry-after": "50" } },
      read: (client) => client.chat.completions.create(question),
    },
  ])("maxDurationMs cuts off $name", async ({ reply, read }) => {
    const { client, provider, runs } = await setUp(OpenAI, () => reply, { limits: { maxDurationMs: 400 } });
    await expect(read(client)).rejects.toMatchObject({ name: "LimitExceededError", limit: "maxDurationMs" });
    await Promise.all(provider.requests.map((request) => request.closed));
    expect(provider.requests.length).toBeLessThanOrEqual(1);
    expect(await runs()).toMatchObject([{ status: "stopped", spans: [{ status: "aborted" }] }]);
  });

  test("a stop from outside closes a request that hangs", async () => {
    const { client, provider, runs, dir } = await setUp(OpenAI, () => ({ hang: true }));
    const outcome = client.chat.completions.create(question).catch((error) => error);
    const request = await provider.received(0);
    requestStop(dir, (await runs())[0].id);
    expect(await outcome).toMatchObject({ limit: "stop" });
    await request.closed;
    expect(request.hungUp).toBe(true);
  });

  test("a run that has tripped sends no retry", async () => {
    const { promise: tripped, resolve } = Promise.withResolvers<void>();
    const script = () => tripped.then(() => ({ status: 500, error: "Oops", headers: soon }));
    const { client, recorder, provider } = await setUp(OpenAI, script);
    const run = recorder.run("tripped", { limits: { maxTurns: 1 } }, async () => {
      const first = client.chat.completions.create(question);
      await provider.received(0);
      await client.chat.completions
        .create({ ...question, messages: [{ role: "user", content: "And?" }] })
        .catch(resolve);
      await first;
    });
    await expect(run).rejects.toBeInstanceOf(LimitExceededError);
    expect(provider.requests).toHaveLength(1);
  });
});
