import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, test, vi } from "vitest";
import { wrapFetch } from "../../src/fetch.ts";
import { LimitExceededError } from "../../src/index.ts";
import { journalText, setUp } from "../harness.ts";
import { bareFetch, post, question, setUpWire, usage } from "./setup.ts";

const streamed = { ...question, stream: true };
const withoutIds = (text) => text.replaceAll(/"(?:id|created)":("[^"]*"|\d+)/g, "");

describe("the app gets", () => {
  test.each([
    ["an answer", { text: "Hello there", usage }, question],
    ["a stream, without the usage that it did not ask for", { text: "Hello there", usage }, streamed],
    ["a refusal", { status: 429, error: "Slow down" }, question],
    ["a page from a proxy", { raw: "<html>Hi</html>", contentType: "text/html" }, question],
    [
      "events that are not JSON",
      { raw: ": hi\r\n\r\ndata: {oops\r\n\r\n", contentType: "text/event-stream" },
      streamed,
    ],
  ])("%s as it would without the tap", async (_, reply, body) => {
    const { tapped, url, spans } = await setUpWire(() => ({ ...reply, headers: { "x-request-id": "r1" } }));
    const seenBy = async (fetch) => {
      const response = await fetch(url, post(body));
      const { status, statusText, type, redirected, headers } = response;
      const texts = await Promise.all([response.clone().text(), response.text()]);
      const named = ["content-type", "x-request-id"].map((name) => headers.get(name));
      return { status, statusText, type, redirected, url: response.url, named, texts: texts.map(withoutIds) };
    };
    expect(await seenBy(tapped)).toEqual(await seenBy(bareFetch));
    expect(await spans()).toHaveLength(1);
  });

  test("each piece as it arrives, and its cancel reaches the provider", async () => {
    const { tapped, url, provider, spans } = await setUpWire(() => ({ text: "One two three", hold: { chunk: 1 } }));
    const reader = (await tapped(url, post(streamed))).body.getReader();
    expect(new TextDecoder().decode((await reader.read()).value)).toContain("One");
    await reader.cancel();
    await provider.requests[0].closed;
    expect(provider.requests[0].hungUp).toBe(true);
    expect(await spans()).toMatchObject([{ status: "aborted", costUsd: null }]);
  });

  test("its own reason when it aborts", async () => {
    const { tapped, url, provider, spans } = await setUpWire(() => ({ hang: true }));
    const controller = new AbortController();
    const sent = tapped(url, post(question, { signal: controller.signal }));
    await provider.received(0);
    controller.abort();
    await expect(sent).rejects.toBe(controller.signal.reason);
    expect(await spans()).toMatchObject([{ status: "aborted" }]);
  });

  test("the error of a stream that breaks", async () => {
    const { tapped, url, spans } = await setUpWire(() => ({ text: "One two three", dropAfter: 2 }));
    await expect((await tapped(url, post(streamed))).text()).rejects.toThrow("terminated");
    expect(await spans()).toMatchObject([{ status: "error", costUsd: null }]);
  });
});

test("a body can be read into the app's own buffer", async () => {
  const { tapped, url, spans } = await setUpWire();
  const reader = (await tapped(url, post(streamed))).body.getReader({ mode: "byob" });
  while (!(await reader.read(new Uint8Array(64))).done);
  expect(await spans()).toMatchObject([{ costUsd: 0.0035 }]);
});

test("a fetch whose bodies are Node streams is read too, and its usage chunk is hidden", async () => {
  class NodeResponse {
    body;
    headers;
    constructor(body, { headers }) {
      Object.assign(this, { body, headers });
    }
  }
  const { recorder, url, spans } = await setUpWire();
  const nodeFetch = async (...args) => {
    const response = await bareFetch(...args);
    return new NodeResponse(Readable.fromWeb(response.body), response);
  };
  const response = await wrapFetch(nodeFetch, { recorder })(url, post(streamed));
  expect(response).toBeInstanceOf(NodeResponse);
  expect((await response.body.toArray()).join("")).toMatch(/^(?!.*usage).*Hello/s);
  expect(await spans()).toMatchObject([{ costUsd: 0.0035 }]);
});

test("a loop that catches each refusal does not freeze the process", async () => {
  const { recorder, tapped, url } = await setUpWire(undefined, { limits: { maxTurns: 0 } });
  const signal = AbortSignal.timeout(1);
  let tries = 0;
  const loop = async () => {
    for (; !signal.aborted && tries < 1000; tries++) await (await tapped(url, post(question))).json().catch(() => {});
  };
  await expect(recorder.run("stubborn", loop)).rejects.toMatchObject({ limit: "maxTurns" });
  expect(tries).toBeLessThan(300);
});

describe("a request", () => {
  test("keeps a number that is too large to parse, when it is asked for its usage", async () => {
    const { recorder } = setUp();
    const fetch = vi.fn(async (_url, _init) => new Response());
    const body = '{"model":"gpt-4o","messages":[],"stream":true,"seed":9007199254740993}\n';
    await wrapFetch(fetch, { recorder })("http://127.0.0.1/v1/chat/completions", { method: "POST", body });
    expect(fetch.mock.calls[0][1].body).toContain('"seed":9007199254740993,"stream_options":{"include_usage":true}}');
  });

  test("that is compressed is counted with an unknown cost", async () => {
    const { recorder, runs } = setUp();
    const init = { method: "POST", body: gzipSync(text), headers: { "content-encoding": "gzip" } };
    await wrapFetch(async (_url, _init) => Response.json({}), { recorder })(
      "http://127.0.0.1/v1/chat/completions",
      init,
    );
    expect(await runs()).toMatchObject([{ spans: [{ kind: "llm", costUsd: null }] }]);
  });

  const text = JSON.stringify(question);
  test.each([
    ["a URL", (url) => [new URL(url), post(question)]],
    ["a Request", (url) => [new Request(url, post(question))]],
    ["inherited options", (url) => [url, Object.create(post(question))]],
    ["bytes", (url) => [url, { method: "post", body: new TextEncoder().encode(text) }]],
  ])("is read from %s", async (_, argumentsOf) => {
    const { tapped, url, provider, spans } = await setUpWire();
    await (await tapped(...argumentsOf(url))).json();
    expect(provider.requests[0].body).toEqual(question);
    expect(await spans()).toMatchObject([{ model: "gpt-4o", costUsd: 0.0035 }]);
  });

  test("whose body is a stream is sent whole, and counted with an unknown cost", async () => {
    const { tapped, url, provider, spans } = await setUpWire();
    await (await tapped(url, { method: "POST", body: new Blob([text]).stream(), duplex: "half" })).json();
    expect(provider.requests[0].body).toEqual(question);
    expect(await spans()).toMatchObject([{ kind: "llm", costUsd: null }]);
  });

  test.each([
    ["another path", "http://127.0.0.1/orders", post(question)],
    ["a chat app's own messages", "http://127.0.0.1/v1/messages", post({ to: "Ann", text: "Hi" })],
    ["a body that is not JSON", "http://127.0.0.1/v1/chat/completions", { method: "POST", body: "Hi" }],
    ["a GET", "http://127.0.0.1/v1/chat/completions", undefined],
  ])("passes untouched if it is %s", async (_, url, init) => {
    const { recorder, runs } = setUp();
    const response = new Response("ok");
    const seen = [];
    const fetch = async (...args) => (seen.push(...args), response);
    expect(await wrapFetch(fetch, { recorder })(url, init)).toBe(response);
    expect([seen[0], seen[1] === init, await runs()]).toEqual([url, true, []]);
  });

  test("leaves no credential on disk", async () => {
    const { tapped, url, dir, spans } = await setUpWire();
    const headers = { authorization: "Bearer first-secret", "x-api-key": "second-secret" };
    await (await tapped(`${url}?key=third-secret`, post(question, { headers }))).json();
    expect(await spans()).toHaveLength(1);
    expect(journalText(dir)).not.toContain("-secret");
  });

  test("is sent again as it was if the server refuses the question for usage", async () => {
    const { tapped, url, provider, spans } = await setUpWire(({ body }) =>
      body.stream_options ? { status: 400, error: "Unknown field: stream_options" } : { text: "Hi", usage: null },
    );
    for (const _ of [1, 2]) expect(await (await tapped(url, post(streamed))).text()).toContain("Hi");
    expect(provider.requests.map(({ body }) => "stream_options" in body)).toEqual([true, false, false]);
    expect((await spans()).map((span) => span.status)).toEqual(["ok", "ok"]);
  });
});

describe.each([
  ["openai", (provider, fetch) => new OpenAI({ baseURL: provider.url, apiKey: "test", fetch }).chat.completions],
  ["anthropic", (provider, fetch) => new Anthropic({ baseURL: provider.origin, apiKey: "test", fetch }).messages],
])("through the client of %s", (_, clientOf) => {
  const body = { ...question, max_tokens: 200 };

  test("a retry is a further attempt of one turn", async () => {
    const { tapped, provider, runs } = await setUpWire(({ index }) =>
      index === 0 ? { status: 500, error: "Oops", headers: { "retry-after-ms": "1" } } : { text: "Hi", usage },
    );
    await clientOf(provider, tapped).create(body);
    expect(await runs()).toMatchObject([
      { status: "completed", totals: { turns: 1 }, spans: [{ error: { status: 500 } }, { status: "ok" }] },
    ]);
  });

  test.each([false, true])("a refusal comes at once, and is not retried (stream: %s)", async (stream) => {
    const { tapped, provider, recorder, spans } = await setUpWire(undefined, { limits: { maxTurns: 1 } });
    const ask = async () => {
      const answer = await clientOf(provider, tapped).create({ ...body, stream });
      if (stream) await Array.fromAsync(answer);
    };
    let caught;
    await recorder.run("two", () => ask().then(() => ask().catch((error) => (caught = error)))).catch(() => {});
    expect(LimitExceededError.find(caught)).toMatchObject({ limit: "maxTurns" });
    expect(provider.requests).toHaveLength(1);
    expect((await spans()).map((span) => span.status)).toEqual(["ok", "blocked"]);
  });
});

test("an image is a call of unknown cost, which a limit and a replay refuse", async () => {
  const script = () => ({ raw: '{"data":[]}' });
  const draw = ({ provider, tapped }) =>
    new OpenAI({ baseURL: provider.url, apiKey: "test", fetch: tapped }).images.generate({
      model: "gpt-image-1",
      prompt: "A cat",
    });
  const live = await setUpWire(script, { limits: { maxTurns: 1 } });
  const twice = live.recorder.run("draw", () => draw(live).then(() => draw(live)));
  await expect(twice).rejects.toMatchObject({ limit: "maxTurns" });
  const [run] = await live.runs();
  expect(run.spans).toMatchObject([{ status: "ok", costUsd: null }, { status: "blocked" }]);

  const offline = await setUpWire(script, { replay: { run } });
  await expect(offline.recorder.run("draw", () => draw(offline))).rejects.toMatchObject({
    name: "ReplayMismatchError",
  });
  expect([live.provider.requests.length, offline.provider.requests.length]).toEqual([1, 0]);
});

test("a background response is priced when the app fetches it, and replayed without a request", async () => {
  const response = { id: "resp_1", object: "response", model: "gpt-4o", output: [] };
  const done = { ...response, status: "completed", usage: { input_tokens: 1000, output_tokens: 100 } };
  const script = ({ index }) => ({ raw: JSON.stringify(index < 2 ? { ...response, status: "queued" } : done) });
  const research = ({ provider, tapped, recorder }) =>
    recorder.run("research", async () => {
      const { responses } = new OpenAI({ baseURL: provider.url, apiKey: "test", fetch: tapped });
      let current = await responses.create({ model: "gpt-4o", input: "Hi", background: true });
      while (current.status === "queued") current = await responses.retrieve(current.id);
      return current.status;
    });
  const live = await setUpWire(script);
  await research(live);
  const [run] = await live.runs();
  expect(run).toMatchObject({ status: "completed", spans: [{ status: "ok", costUsd: 0.0035 }] });
  const offline = await setUpWire(script, { replay: { run } });
  expect([await research(offline), offline.provider.requests]).toEqual(["completed", []]);
});

describe.each([false, true])("what only Anthropic's content shows (stream: %s)", (stream) => {
  const serverTool = (name) => ({ type: "server_tool_use", id: name, name, input: {} });
  const refusal = (category) => ({ stop_reason: "refusal", stop_details: { category } });
  test.each([
    ["a refusal that is free", [], refusal("cyber"), 0],
    ["a refusal that is billed", [], refusal("bio"), 0.003],
    ["a container, which is billed by the hour", [serverTool("bash_code_execution")], {}, null],
    ["a container beside web fetch", [serverTool("code_execution"), serverTool("web_fetch")], {}, 0.003],
  ])("is in the cost: %s", async (_, content, ending, costUsd) => {
    const model = "claude-sonnet-4-5";
    const message = { type: "message", role: "assistant", model, usage: { input_tokens: 1000, output_tokens: 0 } };
    const delta = { stop_reason: "end_turn", ...ending };
    const events = [
      { type: "message_start", message },
      ...content.map((content_block, index) => ({ type: "content_block_start", index, content_block })),
      { type: "message_delta", delta, usage: { output_tokens: 0 } },
      { type: "message_stop" },
    ];
    const reply = stream
      ? { raw: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""), contentType: "text/event-stream" }
      : { raw: JSON.stringify({ ...message, ...delta, content }) };
    const { tapped, provider, spans } = await setUpWire(() => reply);
    await (await tapped(`${provider.url}/messages`, post({ ...question, model, max_tokens: 9, stream }))).text();
    expect(await spans()).toMatchObject([{ costUsd }]);
  });
});

test("wrapFetch names a wrong argument", () => {
  expect(() => wrapFetch({})).toThrow("wrapFetch takes a fetch function");
  expect(() => wrapFetch(bareFetch, { streamUsage: "no" })).toThrow("streamUsage");
});

test.each([
  ["a request", question, "The user left"],
  ["a stream", streamed, new Error("ResponseAborted")],
])("%s that the app aborts with a reason of its own has not failed", async (_, body, reason) => {
  const reply = body.stream ? { text: "One two three", hold: { chunk: 1 } } : { hang: true };
  const { tapped, url, provider, runs } = await setUpWire(() => reply);
  const controller = new AbortController();
  const sent = tapped(url, post(body, { signal: controller.signal }));
  const reading = sent.then((response) => response.text());
  await (body.stream ? sent : provider.received(0));
  controller.abort(reason);
  await expect(reading).rejects.toBe(reason);
  expect(await runs()).toMatchObject([{ status: "completed", spans: [{ status: "aborted" }] }]);
});

test("a stream that is being read at close is recorded whole", async () => {
  let release;
  const until = new Promise((resolve) => (release = resolve));
  const { tapped, url, recorder, runs } = await setUpWire(() => ({
    text: "One two",
    usage,
    hold: { chunk: 1, until },
  }));
  const reading = (await tapped(url, post(streamed))).text();
  await sleep(20);
  await recorder.close();
  release();
  await reading;
  expect(await runs()).toMatchObject([{ status: "completed", spans: [{ status: "ok", costUsd: 0.0035 }] }]);
});
