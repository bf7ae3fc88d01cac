import OpenAI from "openai";
import { expect, test } from "vitest";
import { agents, question, searchTwice, setUp, usage } from "./setup.ts";

test.each(agents.filter(({ stream }) => !stream))(
  "a $api loop whose calls go through recorder.llm is one run",
  async ({ agent }) => {
    const { client, recorder, runs } = await setUp(OpenAI, searchTwice);
    const through = (resource) => ({ create: recorder.llm("ask", (body) => resource.create(body)) });
    await agent({ chat: { completions: through(client.chat.completions) }, responses: through(client.responses) });
    const all = await runs();
    expect(all).toMatchObject([{ status: "completed", totals: { turns: 3, billed: { inputTokens: 300 } } }]);
    expect(all[0].spans.map((span) => span.name)).toEqual(["ask", "search", "ask", "search", "ask"]);
  },
);

test("two calls in one recorder.llm are two turns of one run", async () => {
  const { client, recorder, runs } = await setUp(OpenAI, () => ({ text: "Hello", usage }));
  await recorder.llm("ask", async () => {
    await client.chat.completions.create(question);
    return client.chat.completions.create(question);
  })();
  expect(await runs()).toMatchObject([{ status: "completed", totals: { turns: 2, billed: { inputTokens: 200 } } }]);
});

test("a throw after two calls in one recorder.llm fails the run", async () => {
  const { client, recorder, runs } = await setUp(OpenAI);
  const ask = recorder.llm("ask", async () => {
    await client.chat.completions.create(question);
    await client.chat.completions.create(question);
    throw new Error("No JSON");
  });
  await expect(ask()).rejects.toThrow("No JSON");
  expect(await runs()).toMatchObject([{ status: "failed", error: { message: "No JSON" } }]);
});

test("a replay answers recorder.llm through the adapter inside it, and fails where that is gone", async () => {
  const ask = ({ recorder }, client) =>
    recorder.run("app", () =>
      recorder.llm(
        "ask",
        async (body) => (await client.chat.completions.create(body)).choices[0].message.content,
      )(question),
    );
  const live = await setUp(OpenAI, () => ({ text: "Recorded", usage }));
  await ask(live, live.client);
  const [run] = await live.runs();
  const offline = await setUp(OpenAI, undefined, { replay: { run }, watchFetch: false });
  expect(await ask(offline, offline.client)).toBe("Recorded");
  expect(offline.provider.requests).toEqual([]);
  await expect(ask(offline, offline.bare)).rejects.toMatchObject({ name: "ReplayMismatchError" });
});

test("a refusal that recorder.llm's function catches is recorded, is free, and replays", async () => {
  const budget = { key: "ann", maxCostUsd: 1, per: "day" };
  const ask = ({ recorder, client }) =>
    recorder.run("app", { budget }, () =>
      recorder.llm("ask", (body) => client.chat.completions.create(body).catch(({ status }) => status))(question),
    );
  const live = await setUp(OpenAI, () => ({ status: 400, error: "Too long" }));
  expect(await ask(live)).toBe(400);
  const [run] = await live.runs();
  expect(run.spans).toMatchObject([{ status: "error", error: { status: 400 } }]);
  expect(await live.recorder.spent({ key: "ann", per: "day" })).toBe(0);
  expect(await ask(await setUp(OpenAI, undefined, { replay: { run } }))).toBe(400);
});

test("of two calls that race in one recorder.llm, the one that failed does not get the other's usage", async () => {
  const script = ({ model }) => (model === "gone" ? { status: 404, error: "No such model" } : { text: "Hello", usage });
  const { client, recorder, runs } = await setUp(OpenAI, script);
  await recorder.run("app", () =>
    recorder.llm("ask", async (body) => {
      const calls = ["gone", body.model].map((model) => client.chat.completions.create({ ...body, model }));
      await Promise.allSettled(calls);
      return calls[1];
    })(question),
  );
  expect(await runs()).toMatchObject([
    { spans: [{ status: "error", usage: null }, { status: "ok" }], totals: { billed: { inputTokens: 100 } } },
  ]);
});
