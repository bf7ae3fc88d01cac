import { collectGarbage } from "@runtape/scripted-provider/testing";
import { describe, expect, test } from "vitest";
import { majors, model, question, said, setUp, sse, streamed, usage } from "./setup.ts";

const text = "one two three four five six";
const textOf = (chunks) => chunks.map((chunk) => chunk.choices[0].delta.content ?? "").join("");
const withoutIds = (value) => JSON.stringify(value).replaceAll(/chatcmpl_\d+/g, "");

describe.each(majors)("openai $major", ({ OpenAI }) => {
  const count = () => ({ text, usage });
  const stall = () => ({ text, hold: { chunk: 2 } });

  test("usage is asked for, recorded and hidden", async () => {
    const { client, bare, calls, provider } = await setUp(OpenAI, count);
    const stream = await client.chat.completions.create(Object.freeze({ ...streamed }));
    const bareStream = await bare.chat.completions.create(streamed);
    expect(stream.constructor).toBe(bareStream.constructor);
    expect(withoutIds(await Array.fromAsync(stream))).toBe(withoutIds(await Array.fromAsync(bareStream)));
    expect(provider.requests[0].body.stream_options).toEqual({ include_usage: true });
    expect(await calls()).toMatchObject([
      { status: "ok", output: said(text), usage, finishReason: "stop", firstTokenMs: expect.any(Number) },
    ]);
  });

  test("a raw stream has the bytes that a bare client gets, and its usage is recorded", async () => {
    const { client, bare, calls } = await setUp(OpenAI, count);
    const bytesOf = async (each) =>
      withoutIds(await (await each.chat.completions.create(streamed).asResponse()).text());
    expect(await bytesOf(client)).toBe(await bytesOf(bare));
    expect(await calls()).toMatchObject([{ status: "ok", output: said(text), usage }]);
  });

  test("a raw stream may be cut anywhere, with CRLF line ends", async () => {
    const { bare, client, calls } = await setUp(OpenAI);
    const chunks = [
      { choices: [{ delta: { content: "é\u2028😀" }, finish_reason: "stop" }] },
      { choices: [], usage: { prompt_tokens: 7 } },
    ];
    const crlf = (...some) => sse(...some).raw.replaceAll("\n", "\r\n");
    const body = ReadableStream.from(Array.from(Buffer.from(crlf(...chunks)), (byte) => Uint8Array.of(byte)));
    const trickling = client.withOptions({ baseURL: bare.baseURL, fetch: async () => new Response(body) });
    expect(await (await trickling.chat.completions.create(streamed).asResponse()).text()).toBe(crlf(chunks[0]));
    expect(await calls()).toMatchObject([{ output: said("é\u2028😀"), usage: { inputTokens: 7 } }]);
  });

  test("cancelling a raw stream stops the request", async () => {
    const { client, calls, provider } = await setUp(OpenAI, stall);
    const reader = (await client.chat.completions.create(streamed).asResponse()).body.getReader();
    await reader.read();
    await reader.cancel();
    await provider.requests[0].closed;
    expect(await calls()).toMatchObject([{ status: "aborted" }]);
  });

  test.each([true, false])("the app's own include_usage: %s is respected", async (include_usage) => {
    const { client, calls } = await setUp(OpenAI, count);
    const chunks = await Array.fromAsync(
      await client.chat.completions.create({ ...streamed, stream_options: { include_usage } }),
    );
    expect(chunks.at(-1).choices).toHaveLength(include_usage ? 0 : 1);
    expect(await calls()).toMatchObject([{ usage: include_usage ? usage : null }]);
  });

  test("streamUsage: false leaves the request alone", async () => {
    const { client, provider } = await setUp(OpenAI, count, { streamUsage: false });
    await Array.fromAsync(await client.chat.completions.create(streamed));
    expect(provider.requests[0].body).toEqual(streamed);
  });

  test.each([
    { status: 400, error: "Unknown parameter: 'stream_options'." },
    { status: 422, raw: '{"detail":[{"loc":["body","stream_options"],"msg":"Extra inputs are not permitted"}]}' },
  ])("a server that refuses the option with $status is asked once", async (refusal) => {
    const { client, provider, calls } = await setUp(OpenAI, ({ body }) => (body.stream_options ? refusal : count()));
    for (const _ of [1, 2])
      expect(textOf(await Array.fromAsync(await client.chat.completions.create(streamed)))).toBe(text);
    expect(provider.requests.map(({ body }) => "stream_options" in body)).toEqual([true, false, false]);
    expect(await calls()).toMatchObject([{ status: "ok", usage: null }, { status: "ok" }]);
  });

  test("any other 400 is not sent again", async () => {
    const { client, provider } = await setUp(OpenAI, () => ({ status: 400, error: "Too long" }));
    await expect(client.chat.completions.create(streamed)).rejects.toBeInstanceOf(OpenAI.BadRequestError);
    expect(provider.requests).toHaveLength(1);
  });

  test.each([
    { name: "still gets its usage recorded", reply: count(), usage },
    { name: "is not held up for long by a server that stalls", reply: { text, hold: { chunk: 7 } }, usage: null },
  ])("a reader that stops at the finish reason $name", async ({ reply, usage }) => {
    const { client, calls, provider } = await setUp(OpenAI, () => reply);
    for await (const chunk of await client.chat.completions.create(streamed)) if (chunk.choices[0].finish_reason) break;
    await provider.requests[0].closed;
    expect(await calls()).toMatchObject([{ status: "ok", usage }]);
  });

  test("tee and toReadableStream give every reader every chunk, recorded once", async () => {
    const { client, calls } = await setUp(OpenAI, count);
    const [left, right] = (await client.chat.completions.create(streamed)).tee();
    expect(textOf(await Array.fromAsync(left))).toBe(text);
    const lines = (await new Response(right.toReadableStream()).text()).trim().split("\n");
    expect(textOf(lines.map((line) => JSON.parse(line)))).toBe(text);
    expect(await calls()).toMatchObject([{ status: "ok", output: said(text) }]);
  });

  test("chunks keep their pace, and a second reader is refused without harm", async () => {
    const { promise: until, resolve: release } = Promise.withResolvers<void>();
    const { client, calls } = await setUp(OpenAI, () => ({ text, hold: { chunk: 4, until } }));
    const stream = await client.chat.completions.create(streamed);
    const chunks = [];
    for await (const chunk of stream) {
      if (chunks.push(chunk) !== 4) continue;
      await expect(Array.fromAsync(stream)).rejects.toThrow("consumed stream");
      release();
    }
    expect(await calls()).toMatchObject([{ status: "ok", output: said(textOf(chunks)) }]);
  });

  test("breaking out of responses.stream stops the request and keeps the text so far", async () => {
    const { client, calls, provider } = await setUp(OpenAI, () => ({ text, hold: { chunk: 5 } }));
    let deltas = 0;
    for await (const event of client.responses.stream({ model, input: "Hi" })) {
      if (event.type === "response.output_text.delta" && ++deltas === 2) break;
    }
    await provider.requests[0].closed;
    await expect
      .poll(calls)
      .toMatchObject([{ status: "aborted", error: null, output: said("one two "), durationMs: expect.any(Number) }]);
  });

  test.each(["break", "signal", "controller"])("a stream stopped by %s is aborted, with no error", async (how) => {
    const { client, calls, provider } = await setUp(OpenAI, stall);
    const caller = new AbortController();
    const stream = await client.chat.completions.create(streamed, { signal: caller.signal });
    for await (const chunk of stream) {
      if (chunk.choices[0].delta.content !== "two ") continue;
      if (how === "break") break;
      (how === "signal" ? caller : stream.controller).abort();
    }
    await provider.requests[0].closed;
    expect(await calls()).toMatchObject([{ status: "aborted", output: said("one two ") }]);
  });

  test("a stream aborted before it is read ends at once", async () => {
    const { client, calls } = await setUp(OpenAI, stall);
    (await client.chat.completions.create(streamed)).controller.abort();
    expect(await calls()).toMatchObject([{ status: "aborted" }]);
  });

  test("a stream that is never read is in the record after close", async () => {
    const { client, calls, recorder } = await setUp(OpenAI, stall);
    const stream = await client.chat.completions.create(streamed);
    await recorder.close();
    expect(await calls()).toMatchObject([{ status: "aborted" }]);
    stream.controller.abort();
  });

  test("an abandoned stream ends when it is collected, but not while a loop holds its iterator", async () => {
    const { client, calls } = await setUp(OpenAI, stall);
    const open = async () => (await client.chat.completions.create(streamed))[Symbol.asyncIterator]();
    const held = await open();
    await (await open()).next();
    const statuses = async () => {
      collectGarbage();
      return (await calls()).map((span) => span.status).toSorted();
    };
    await expect.poll(statuses, { timeout: 20_000 }).toEqual(["aborted", "running"]);
    await held.return();
  });

  test.each([
    { name: "an error event", fault: { errorAfter: 2 }, type: OpenAI.APIError },
    { name: "a dropped socket", fault: { dropAfter: 2 }, type: TypeError },
  ])("$name reaches the app as it would, and the call is an error", async ({ fault, type }) => {
    const { client, calls } = await setUp(OpenAI, () => ({ text, ...fault }));
    await expect(Array.fromAsync(await client.chat.completions.create(streamed))).rejects.toBeInstanceOf(type);
    expect(await calls()).toMatchObject([{ status: "error", output: said("one two ") }]);
  });

  test("a stream helper returned from a run belongs to that run", async () => {
    const { client, recorder, runs } = await setUp(OpenAI, count);
    const response = await recorder.run(
      "route",
      () => new Response(client.chat.completions.stream(question).toReadableStream()),
    );
    await response.text();
    await expect.poll(runs).toMatchObject([{ name: "route", status: "completed", spans: [{ status: "ok", usage }] }]);
  });
});
