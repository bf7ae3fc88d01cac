import { describe, expect, test } from "vitest";
import { agents, json, majors, question, searchTwice, setUp, soon, usage } from "./setup.ts";

describe.each(majors)("openai $major", ({ OpenAI }) => {
  test("the client's own retries are numbered attempts of one turn, each with its error", async () => {
    const replies = [
      { status: 429, error: { message: "Slow down", code: "rate_limit_exceeded" }, headers: soon },
      { dropAfter: 0 },
      { text: "Hello", usage },
    ];
    const { client, runs } = await setUp(OpenAI, ({ index }) => replies[index]);
    await client.chat.completions.create(question);
    expect(await runs()).toMatchObject([
      {
        status: "completed",
        totals: { turns: 1 },
        spans: [
          {
            attempt: 1,
            status: "error",
            error: { status: 429, code: "rate_limit_exceeded", message: "429 Slow down" },
          },
          { attempt: 2, status: "error", error: { message: expect.stringContaining("Connection error.") } },
          { attempt: 3, status: "ok", used: true, usage },
        ],
      },
    ]);
  });

  test.each([false, true])("a signal that times out fails the run (stream: %s)", async (stream) => {
    const { client, runs } = await setUp(OpenAI, () => ({ hang: true }));
    const call = client.chat.completions.create({ ...question, stream }, { signal: AbortSignal.timeout(20) });
    await expect(call).rejects.toBeInstanceOf(OpenAI.APIUserAbortError);
    expect(await runs()).toMatchObject([{ status: "failed", error: { name: "TimeoutError" } }]);
  });

  test("a timeout is an attempt", async () => {
    const { client, calls } = await setUp(OpenAI, () => ({ hang: true }));
    const call = client.chat.completions.create(question, { timeout: 20, maxRetries: 1 });
    await expect(call).rejects.toBeInstanceOf(OpenAI.APIConnectionTimeoutError);
    const error = { message: expect.stringContaining("timed out") };
    expect(await calls()).toMatchObject([
      { attempt: 1, error },
      { attempt: 2, error },
    ]);
  });

  test("the last failure reaches the app whole, and fails the run", async () => {
    const { client, runs } = await setUp(OpenAI, () => ({ status: 503, error: "Overloaded", headers: soon }));
    const error = await client.chat.completions.create(question).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(OpenAI.InternalServerError);
    expect(error.message).toBe("503 Overloaded");
    expect(await runs()).toMatchObject([{ status: "failed", spans: [{ attempt: 1 }, { attempt: 2 }, { attempt: 3 }] }]);
  });

  test("an error body that stalls does not hold up the retry", async () => {
    const stalled = { status: 500, raw: "", contentType: "text/event-stream", hold: { chunk: 0 }, headers: soon };
    const { client, calls } = await setUp(OpenAI, ({ index }) => (index === 0 ? stalled : { text: "Hello" }));
    await client.chat.completions.create(question);
    expect(await calls()).toMatchObject([{ error: { status: 500 } }, { status: "ok" }]);
  });

  test("a call that the app aborts is not an error", async () => {
    const { client, calls, provider } = await setUp(OpenAI, () => ({ hang: true }));
    const caller = new AbortController();
    const call = client.chat.completions.create(question, { signal: caller.signal });
    await provider.received(0);
    caller.abort();
    await expect(call).rejects.toBeInstanceOf(OpenAI.APIUserAbortError);
    expect(await calls()).toMatchObject([{ status: "aborted" }]);
  });

  test("status 200 with broken JSON, or with an error in the body, is an error", async () => {
    const replies = [{ raw: '{"choices":' }, json({ error: { message: "Upstream failed", code: 502 } })];
    const { client, calls } = await setUp(OpenAI, ({ index }) => replies[index]);
    await expect(client.chat.completions.create(question)).rejects.toThrow(SyntaxError);
    expect(await client.chat.completions.create(question)).toHaveProperty("error");
    expect(await calls()).toMatchObject([
      { status: "error" },
      { status: "error", error: { message: "Upstream failed" } },
    ]);
  });

  test.each(agents)("a hand-written loop is one run: $api, streamed: $stream", async ({ agent }) => {
    const { client, runs } = await setUp(OpenAI, searchTwice);
    expect(await agent(client)).toBe("Found it.");
    const [run, ...others] = await runs();
    expect(others).toEqual([]);
    expect(run).toMatchObject({
      status: "completed",
      totals: { turns: 3, billed: { inputTokens: 300, outputTokens: 60 } },
    });
    expect(run.spans.map((span) => span.kind)).toEqual(["llm", "tool", "llm", "tool", "llm"]);
    expect(run.spans[3]).toMatchObject({ name: "search", inferred: true, input: { page: 2 }, output: "nothing found" });
    expect(run.spans[0].output.messages).toMatchObject([
      {
        role: "assistant",
        parts: [
          { type: "reasoning", content: "Let me look." },
          { type: "tool_call", id: "call_1_1", name: "search", arguments: { page: 1 } },
        ],
      },
    ]);
    expect(run.spans[4].input.messages.map(({ role }) => role)).toEqual([
      "user",
      "assistant",
      "tool",
      "assistant",
      "tool",
    ]);
  });

  test("100 loops at once stay apart", async () => {
    const { client, runs } = await setUp(OpenAI, searchTwice);
    await Promise.all(Array.from({ length: 100 }, (_, at) => agents[at % agents.length].agent(client)));
    expect((await runs()).map((run) => [run.status, run.spans.length])).toEqual(Array(100).fill(["completed", 5]));
  });

  test.each([false, true])("runTools is one run, streamed: %s", async (stream) => {
    const { client, recorder, runs } = await setUp(OpenAI, searchTwice);
    const search = recorder.tool("search", (_input) => "nothing found");
    const tool = { name: "search", description: "Searches", parameters: {}, parse: JSON.parse, function: search };
    const runner = client.chat.completions.runTools({
      ...question,
      stream,
      tools: [{ type: "function", function: tool }],
    });
    expect(await runner.finalContent()).toBe("Found it.");
    expect((await runs()).map((run) => run.spans.map((span) => [span.kind, Boolean(span.inferred)]))).toEqual([
      ["llm", "tool", "llm", "tool", "llm"].map((kind) => [kind, false]),
    ]);
  });
});
