import { ReplayMismatchError } from "@runtape/core";
import { describe, expect, test } from "vitest";
import { agents, majors, model, question, searchTwice, setUp, soon, streamed, usage } from "./setup.ts";

describe.each(majors)("openai $major", ({ OpenAI }) => {
  /** Runs `app` against the script, and sets up a second client that replays that run. */
  async function record(script, app, replayOptions = {}) {
    const live = await setUp(OpenAI, script);
    const result = await live.recorder.run("app", () => app(live.client));
    const [run] = await live.runs();
    const offline = await setUp(OpenAI, script, { replay: { run, ...replayOptions } });
    return {
      ...offline,
      live,
      result,
      run,
      replay: (other = app) => offline.recorder.run("app", () => other(offline.client)),
    };
  }

  test.each(agents)("a loop replays with no request and no cost: $api, streamed: $stream", async ({ agent }) => {
    const { replay, provider, runs, run } = await record(searchTwice, agent);
    expect(await replay()).toBe("Found it.");
    expect(provider.requests).toEqual([]);
    const [replayed] = await runs();
    expect(replayed).toMatchObject({ status: "completed", replayOf: run.id, totals: { turns: 3 } });
    expect(replayed.totals.billed.costUsd ?? 0).toBe(0);
  });

  test.each(agents)("a fork sends what the first run sent: $api, streamed: $stream", async ({ agent, api }) => {
    const { replay, provider, live } = await record(searchTwice, agent, { liveFromTurn: 3 });
    expect(await replay()).toBe("Found it.");
    expect(provider.requests).toHaveLength(1);
    // With the Responses API that includes the ids and the encrypted content of the reasoning.
    const history = api === "chat" ? "messages" : "input";
    // The client's stream helper keeps only the last chunk of `reasoning_content`.
    const sent = live.provider.requests[2].body[history].map((item) => (delete item.reasoning_content, item));
    expect(provider.requests[0].body[history]).toMatchObject(sent);
  });

  test("the result has the client's own shape", async () => {
    const app = async (client) => ({
      chat: await client.chat.completions.parse({
        ...question,
        response_format: { type: "json_schema", json_schema: { name: "n", schema: {} } },
      }),
      response: await client.responses.create({ model, input: "Hi" }),
      compacted: await client.responses.compact({ model, input: "Long" }),
      legacy: await client.completions.create({ model, prompt: "Once" }),
      floats: await client.embeddings.create({ model, input: ["a", "b"] }),
      base64: await client.embeddings.create({ model, input: "c", encoding_format: "base64" }),
      raw: await (await client.responses.create({ model, input: "Raw" }).asResponse()).json(),
    });
    const script = ({ api }) => ({ text: '{"city":"Oslo"}', reasoning: api === "responses" ? "Hm" : "", usage });
    const { replay, result } = await record(script, app);
    const timeless = (value) =>
      JSON.parse(JSON.stringify(value, (key, field) => (key.startsWith("created") ? undefined : field)));
    expect(timeless(await replay())).toEqual(timeless(result));
  });

  test("a replayed stream has a usage chunk only if the app asks for one", async () => {
    const lastChunks = (client) =>
      Promise.all(
        [undefined, { include_usage: true }].map(async (stream_options) =>
          (await Array.fromAsync(await client.chat.completions.create({ ...streamed, stream_options }))).at(-1),
        ),
      );
    const { replay } = await record(() => ({ text: "Hello", usage }), lastChunks);
    expect(await replay()).toMatchObject([
      { choices: [{ finish_reason: "stop" }] },
      { choices: [], usage: { total_tokens: 120 } },
    ]);
  });

  test("a changed prompt is refused with the difference", async () => {
    const ask = (content) => (client) =>
      client.chat.completions.create({ model, messages: [{ role: "user", content }] });
    const { replay, provider } = await record(undefined, ask("Weather in Oslo?"));
    const error = await replay(ask("Weather in Bergen?")).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ReplayMismatchError);
    expect(error.message).toContain("Bergen");
    expect(provider.requests).toEqual([]);
  });

  test("the client's retries are replayed as attempts", async () => {
    const replies = [{ status: 429, error: "Slow down", headers: soon }, { dropAfter: 0 }, { text: "Hello" }];
    const { replay, calls } = await record(
      ({ index }) => replies[index],
      (client) => client.chat.completions.create(question),
    );
    expect((await replay()).choices[0].message.content).toBe("Hello");
    expect(await calls()).toMatchObject([
      { attempt: 1, error: { status: 429 } },
      { attempt: 2, status: "error" },
      { attempt: 3, status: "ok" },
    ]);
  });

  test("a recorded error is thrown in the client's own class, and the app's retry goes on", async () => {
    const app = async (client) => {
      const error = await client.chat.completions.create(question, { maxRetries: 0 }).catch((thrown) => thrown);
      return { error, second: (await client.chat.completions.create(question)).choices[0].message.content };
    };
    const script = ({ index }) =>
      index === 0 ? { status: 429, error: { message: "No money", code: "quota" } } : { text: "Hello" };
    const { error, second } = await (await record(script, app)).replay();
    expect(error).toBeInstanceOf(OpenAI.RateLimitError);
    expect([error.status, error.code, error.message, second]).toEqual([429, "quota", "429 No money", "Hello"]);
  });

  test("an error that the server said not to retry is not retried", async () => {
    const script = () => ({ status: 500, error: "Broken", headers: { "x-should-retry": "false" } });
    const { replay } = await record(script, (client) => client.chat.completions.create(question).catch(String));
    expect(await replay()).toBe("Error: 500 Broken");
  });

  test("a call that the app gave up on is aborted again", async () => {
    const app = (client) =>
      client.chat.completions.create(question, { signal: AbortSignal.timeout(50) }).catch((error) => error);
    const { replay } = await record(() => ({ hang: true }), app);
    expect(await replay()).toBeInstanceOf(OpenAI.APIUserAbortError);
  });

  test("a stream that broke gives its text, and then its error", async () => {
    const app = async (client) => {
      let text = "";
      try {
        for await (const chunk of await client.chat.completions.create(streamed))
          text += chunk.choices[0].delta.content;
      } catch (error) {
        text += error.message;
      }
      return text;
    };
    const { replay } = await record(() => ({ text: "one two three", errorAfter: 2 }), app);
    expect(await replay()).toBe("one two The stream broke.");
  });
});
