import { expect, onTestFinished, test, vi } from "vitest";
import { chatModel, drain, recording, textOf } from "./setup.ts";

// LangChain drops a router's own figures, so these can only have come from the wire.

const usage = { prompt_tokens: 7, completion_tokens: 3, total_tokens: 10, cost: 0.125 };
const head = { id: "gen-1", model: "maker/model" };
const WORDS = Array.from({ length: 700 }, (_, n) => (n % 100 === 50 ? ' "usage": {"é"} [DONE]' : ` wörd${n}`));

function modelThatAnswers(respond) {
  vi.stubGlobal("fetch", async () => respond());
  onTestFinished(() => void vi.unstubAllGlobals());
  return { ...recording(), model: chatModel({ url: "http://127.0.0.1:9/v1" }) };
}

function streamOf(size, newline) {
  const delta = (fields, finish_reason = null) => ({ ...head, choices: [{ index: 0, delta: fields, finish_reason }] });
  const chunks = [...WORDS.map((content) => delta({ role: "assistant", content })), delta({}, "length")];
  const events = [...chunks, { ...head, choices: [], usage }].map((chunk) => JSON.stringify(chunk)).concat("[DONE]");
  const [first, second, third, ...rest] = events.map((data) => Buffer.from(`data: ${data}${newline}${newline}`));
  const bytes = Buffer.concat(rest);
  const pieces = [first, second, third];
  for (let at = 0; at < bytes.length; at += size) pieces.push(bytes.subarray(at, at + size));
  return new Response(ReadableStream.from(pieces), { headers: { "content-type": "text/event-stream" } });
}

test.each([
  [37, "\n"],
  [1000, "\r\n"],
  [1e6, "\n"],
])("a stream in pieces of %i bytes has its text and the router's cost", async (size, newline) => {
  const { model, callbacks, runs } = modelThatAnswers(() => streamOf(size, newline));
  const chunks = await drain(model.stream("Hi", { callbacks }));
  const [{ spans }] = await runs();
  expect([chunks.map(({ text }) => text).join(""), textOf(spans[0])]).toEqual([WORDS.join(""), WORDS.join("")]);
  expect(spans).toMatchObject([{ costUsd: 0.125, finishReason: "length", usage: { inputTokens: 7 } }]);
});

test("a whole answer has the router's cost and the request's user, once under two layers of the watch", async () => {
  const choices = [{ index: 0, message: { role: "assistant", content: "Hello" }, finish_reason: "stop" }];
  modelThatAnswers(() => Response.json({ ...head, choices, usage }));
  const watched = fetch;
  vi.stubGlobal("fetch", (url, init) => watched(url, init));
  const { callbacks, runs } = recording();
  await chatModel({ url: "http://127.0.0.1:9/v1" }, { user: "u-1" }).invoke("Hi", { callbacks });
  expect(await runs()).toMatchObject([{ userId: "u-1", output: "Hello", spans: [{ costUsd: 0.125 }] }]);
});
