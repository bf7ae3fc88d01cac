import { writeRuns } from "@runtape/core/store";
import { tempDir } from "@runtape/scripted-provider/testing";
import { describe, expect, test } from "vitest";
import { fromOtlp } from "../src/index.ts";
import { CHAT, document, idOf, pairsOf, span, tokens } from "./foreign-traces.ts";
import { documentOf } from "./helpers.ts";
import { allRuns } from "./sample-runs.ts";

const runOf = (...spans) => fromOtlp(document(...spans))[0];
const ofKind = (run, wanted) => run.spans.filter(({ kind }) => kind === wanted);
const events = (...list) => ({ events: list.map(([name, fields]) => ({ name, attributes: pairsOf(fields) })) });
const text = (content) => ({ type: "text", content });
const TOOL = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "add" };
const AGENT = { "gen_ai.operation.name": "invoke_agent" };

describe("two instrumentations", () => {
  /** Each item is `[scope, from, to, attributes]`, under an agent if the scope is the framework's. */
  function traced(...items) {
    const nanos = (ms) => `${1_780_000_002_000 + ms}000000`;
    const scopeSpans = items.map(([name, from, to, attributes], at) => {
      const times = { startTimeUnixNano: nanos(from), endTimeUnixNano: nanos(to) };
      return { scope: { name }, spans: [span(at + 2, name === "framework" ? 1 : 0, attributes, times)] };
    });
    return fromOtlp({ resourceSpans: [{ scopeSpans: [{ spans: [span(1, 0, AGENT)] }, ...scopeSpans] }] })[0];
  }
  const chat = (output, rest) => ({ ...CHAT, ...tokens(100, output), ...rest });
  const says = (reply) => ({ ...CHAT, "gen_ai.completion": reply });
  const add = (a) => ({ ...TOOL, "gen_ai.tool.call.arguments": { a } });

  test.each([
    ["equal counts", 1, chat(5), chat(5)],
    ["equal replies", 1, says("Yes"), says("Yes")],
    ["a dated model", 1, chat(5), chat(5, { "gen_ai.response.model": "gpt-4o-2024-08-06" })],
    ["one tool call", 1, add(1), add(1)],
    ["other counts", 2, chat(5), chat(6)],
    ["other replies", 2, says("Yes"), says("No")],
    ["other models", 2, chat(5), chat(5, { "gen_ai.request.model": "o3" })],
    ["other responses", 2, chat(5, { "gen_ai.response.id": "a" }), chat(5, { "gen_ai.response.id": "b" })],
    ["other arguments", 2, add(1), add(2)],
    ["nothing to compare", 2, CHAT, CHAT],
  ])("overlapping spans with %s are %i", (_, calls, outer, inner) => {
    const run = traced(["framework", 0, 900, outer], ["client", 100, 800, inner]);
    expect(run.spans.filter(({ kind }) => kind !== "step")).toHaveLength(calls);
  });

  test("equal parallel calls stay apart, however many recorded each", () => {
    const scopes = ["framework", "wrapper", "client"];
    const items = [0, 1, 2].flatMap((call) => scopes.map((scope, at) => [scope, call + at, 900 - at, chat(5)]));
    expect(traced(...items).totals).toMatchObject({ turns: 3, billed: { inputTokens: 300 } });
  });

  test("the call has the figures of either, and is under its agent", () => {
    const run = traced(["framework", 0, 900, chat(5)], ["client", 2, 898, CHAT]);
    expect(run.spans.slice(1)).toMatchObject([
      { kind: "step", parentId: idOf(1), usage: null },
      { kind: "llm", parentId: idOf(2), usage: { outputTokens: 5 } },
    ]);
  });
});

describe("content in events", () => {
  const toolUse = { toolUseId: "t1", name: "add", input: { a: 1 } };
  const call = { type: "tool_call", id: "t1", name: "add", arguments: { a: 1 } };
  const DETAILS = "gen_ai.client.inference.operation.details";

  test("Bedrock's blocks", () => {
    const image = { image: { format: "png", source: { bytes: "AAAA" } } };
    const thought = { reasoningContent: { reasoningText: { text: "Hm" } } };
    const toolResult = { toolUseId: "t1", status: "error", content: [{ json: { code: 7 } }] };
    const said = events(
      ["gen_ai.user.message", { content: [{ text: "Add" }, image, { cachePoint: { type: "default" } }] }],
      ["gen_ai.assistant.message", { content: [thought, { toolUse }] }],
      ["gen_ai.tool.message", { content: [{ toolResult }] }],
      ["gen_ai.choice", { finish_reason: "maxTokens", message: [{ type: "textBlock", text: "It" }] }],
    );
    const [{ input, output, finishReason }] = runOf(span(1, 0, CHAT, said)).spans;
    expect(input.messages.map(({ parts }) => parts)).toEqual([
      [text("Add"), { type: "blob", mimeType: "image/png", data: "AAAA" }],
      [{ type: "reasoning", content: "Hm" }, call],
      [{ type: "tool_call_response", id: "t1", response: { code: 7 }, isError: true }],
    ]);
    expect([output.messages[0].parts, finishReason]).toEqual([[text("It")], "length"]);
  });

  test.each([
    events(
      [DETAILS, { "gen_ai.input.messages": [{ role: "user", parts: [text("[1]")] }] }],
      [DETAILS, { "gen_ai.output.messages": [{ parts: [text("Yes")] }] }],
    ),
    events(
      ["gen_ai.content.prompt", { "gen_ai.prompt": [{ role: "user", content: "[1]" }] }],
      ["gen_ai.content.completion", { "gen_ai.completion": "Yes" }],
    ),
    events(
      ["gen_ai.user.message", { "gen_ai.event.content": { content: "[1]" } }],
      ["gen_ai.choice", { "gen_ai.event.content": { message: { content: "Yes" } } }],
    ),
    events(["gen_ai.user.message", { content: "[1]" }], ["gen_ai.choice", { message: "Yes" }]),
  ])("a prompt and its reply (%#)", (said) => {
    expect(runOf(span(1, 0, CHAT, said))).toMatchObject({ input: "[1]", output: "Yes" });
  });

  test.each([
    events(["gen_ai.tool.message", { content: { a: 1 } }], ["gen_ai.choice", { message: [{ text: "Two" }] }]),
    events([
      DETAILS,
      {
        "gen_ai.input.messages": [{ role: "tool", parts: [call] }],
        "gen_ai.output.messages": [{ parts: [{ type: "tool_call_response", id: "t1", response: [{ text: "Two" }] }] }],
      },
    ]),
  ])("a tool's arguments and result (%#)", (said) => {
    expect(runOf(span(1, 0, TOOL, said)).spans).toMatchObject([{ input: { a: 1 }, output: "Two" }]);
  });
});

test("the AI SDK's files are blobs and links", () => {
  const content = [
    { type: "file", mediaType: "application/pdf", filename: "a.pdf", data: "AAAA" },
    { type: "image", image: "https://a.test/b.png" },
  ];
  const [call] = runOf(span(1, 0, { ...CHAT, "ai.prompt.messages": [{ role: "user", content }] })).spans;
  expect(call.input.messages[0].parts).toEqual([
    { type: "blob", mimeType: "application/pdf", name: "a.pdf", data: "AAAA" },
    { type: "uri", uri: "https://a.test/b.png" },
  ]);
});

test("an embedding model's call is an embedding, and no turn", () => {
  const run = runOf(span(1, 0, CHAT), span(2, 0, { "gen_ai.request.model": "cohere.embed-v4" }), span(3, 0, CHAT));
  expect(ofKind(run, "llm").map(({ operation, turn }) => `${operation} ${turn}`)).toEqual([
    "chat 1",
    "embeddings 1",
    "chat 2",
  ]);
});

test.each([
  [{ "gen_ai.usage.cache_write.input_tokens": 40 }, { inputTokens: 100, cacheWriteTokens: 40 }],
  [{ "gen_ai.usage.cache_creation.input_tokens": 40 }, { inputTokens: 100, cacheWriteTokens: 40 }],
  [{ "gen_ai.usage.cache_write_input_tokens": 40, "gen_ai.usage.total_tokens": 160 }, { inputTokens: 140 }],
  [{ "gen_ai.usage.cache_read.input_tokens": 40, "llm.usage.total_tokens": 120 }, { inputTokens: 100 }],
  [{ "gen_ai.usage.total_tokens": 900 }, { inputTokens: 100, outputTokens: 20 }],
])("100 tokens in and 20 out with %o are %o", (counts, usage) => {
  expect(runOf(span(1, 0, { ...CHAT, ...tokens(100, 20), ...counts })).spans[0].usage).toMatchObject(usage);
});

test("a trace with no model call has no known cost, also when stored or exported", async () => {
  const [run, dir] = [runOf(span(1, 0, AGENT), span(2, 1, TOOL)), tempDir()];
  writeRuns(dir, [run]);
  for (const { totals } of [run, ...(await allRuns(dir)), ...fromOtlp(await documentOf([run]))]) {
    expect(totals.billed).toMatchObject({ costUsd: null, inputTokens: null });
  }
  const embedding = { ...CHAT, "gen_ai.request.model": "text-embedding-3-small", "gen_ai.usage.input_tokens": 7 };
  expect(runOf(span(1, 0, {}), span(2, 1, embedding)).totals.billed.callsWithoutCost).toBe(0);
  expect(runOf(span(1, 0, AGENT), span(2, 1, embedding)).totals.billed.callsWithoutCost).toBe(1);
});

test.each([
  { "gen_ai.conversation.id": "c1", "session.id": "browser", "user.id": "7" },
  { "session.id": "c1", "enduser.id": 7 },
  { "langfuse.session.id": "c1", "langfuse.user.id": "7" },
  { "ai.telemetry.metadata.sessionId": "c1", "ai.telemetry.metadata.userId": "7" },
  { "traceloop.association.properties.thread_id": "c1", "traceloop.association.properties.user_id": "7" },
  { metadata: { thread_id: "c1", user_id: 7 }, "thread.id": 1 },
  { metadata: { session_id: "browser", thread_id: "c1", user_id: 7 } },
  { "langsmith.metadata.sessionId": "browser", "langsmith.metadata.threadId": "c1", "user.id": "7" },
])("the conversation and user in %o", (attributes) => {
  expect(runOf(span(1, 0, {}), span(2, 1, attributes))).toMatchObject({ conversationId: "c1", userId: "7" });
});

test("other tools' evaluations are scores", () => {
  const result = {
    "gen_ai.evaluation.name": "tone",
    "gen_ai.evaluation.score.label": "rude",
    "gen_ai.evaluation.explanation": "Why",
  };
  const run = runOf(
    span(1, 0, { "evaluations.0.evaluation.name": "gain", "evaluations.0.evaluation.score": "-0.5" }),
    span(2, 1, CHAT, events(["gen_ai.evaluation.result", result])),
    span(3, 1, { "gen_ai.evaluation.name": "stars", "gen_ai.evaluation.score.value": 4 }),
  );
  expect(run.scores).toMatchObject([
    { name: "gain", value: -0.5, comment: null, spanId: null },
    { name: "tone", value: "rude", comment: "Why", spanId: idOf(2) },
    { name: "stars", value: 4, spanId: null },
  ]);
});
