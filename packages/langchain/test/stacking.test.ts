import { HumanMessage, ToolMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { LimitExceededError } from "@runtape/core";
import { patchOpenAI, wrapOpenAI } from "@runtape/openai";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  agentOf,
  ask,
  chatModel,
  drain,
  modelCalls,
  outline,
  search,
  searching,
  searchTool,
  setup,
  textOf,
  usage,
} from "./setup.ts";

const JSON_SCHEMA = { schema: { type: "object", properties: { query: { type: "string" } } } };
const echo = ({ userText }) => ({ text: userText, usage: { inputTokens: userText.length, outputTokens: 1 } });

async function patched(script, options) {
  const context = await setup(script, options);
  onTestFinished(patchOpenAI(OpenAI, { recorder: context.recorder }));
  return context;
}

test.each(["updates", "messages"])(
  "over a patched client, an agent streaming %s counts each call once",
  async (streamMode) => {
    const { model, callbacks, onlyRun } = await patched(searching(1));
    await drain(agentOf(model).stream(ask(), { callbacks, streamMode }));
    const run = await onlyRun();
    expect(outline(run)).toEqual(["chat gpt-4o", "search", "chat gpt-4o"]);
    expect(run.totals.billed).toMatchObject({ inputTokens: 200, outputTokens: 20 });
    expect(textOf(run.spans[2])).toBe("It is here.");
  },
);

test("a patched client shows the retries that ChatOpenAI hides", async () => {
  const script = ({ index }) => (index === 0 ? { status: 500, error: "Down" } : { text: "Up", usage });
  const { provider, callbacks, onlyRun } = await patched(script);
  await chatModel(provider, { maxRetries: 1 }).invoke("Hi", { callbacks });
  expect((await onlyRun()).spans).toMatchObject([
    { attempt: 1, status: "error", error: { status: 500 } },
    { attempt: 2, status: "ok", usage },
  ]);
});

test("a patched client supplies the usage that ChatOpenAI did not ask for", async () => {
  const { provider, callbacks, onlyRun } = await patched(() => ({ text: "Hello", usage }));
  await drain(chatModel(provider, { streamUsage: false }).stream("Hi", { callbacks }));
  expect((await onlyRun()).spans).toMatchObject([{ usage }]);
});

test("each prompt of one generate() gets its own request's figures", async () => {
  const { model, recorder, callbacks, onlyRun } = await patched(echo);
  const prompts = ["a", "bb", "ccc"].map((text) => [new HumanMessage(text)]);
  await recorder.run("three", () => model.generate(prompts, { callbacks }));
  const calls = (await onlyRun()).spans.map((span) => [textOf(span), span.usage.inputTokens]);
  expect(calls).toEqual([
    ["a", 1],
    ["bb", 2],
    ["ccc", 3],
  ]);
});

test("requests that queue behind maxConcurrency keep their own figures", async () => {
  const { provider, callbacks, runs } = await patched(echo);
  const model = chatModel(provider, { maxConcurrency: 1 });
  await Promise.all(["a", "bb", "ccc"].map((text) => model.invoke(text, { callbacks })));
  const calls = (await runs()).map(({ spans }) =>
    spans.map((span) => `${textOf(span)} ${span.usage.inputTokens}`).join(),
  );
  expect(calls.toSorted()).toEqual(["a 1", "bb 2", "ccc 3"]);
});

test("a refusal by the patched client alone is not retried by ChatOpenAI", async () => {
  const { provider, onlyRun } = await patched(() => search("same"), { limits: { maxTurns: 2 } });
  await expect(agentOf(chatModel(provider, { maxRetries: 6 })).invoke(ask())).rejects.toBeInstanceOf(
    LimitExceededError,
  );
  expect(modelCalls(await onlyRun()).map((span) => span.status)).toEqual(["ok", "ok", "blocked"]);
});

test("recorder.tool inside a LangChain tool is the same span, and adds what it spent", async () => {
  const { model, recorder, callbacks, onlyRun } = await setup(searching(1));
  const paid = recorder.tool("search", async ({ query }) => query, { spend: () => ({ costUsd: 2 }) });
  await agentOf(model, { tools: [searchTool(paid)] }).invoke(ask(), { callbacks });
  const run = await onlyRun();
  expect(outline(run)).toEqual(["chat gpt-4o", "search", "chat gpt-4o"]);
  expect(run.spans[1].costUsd).toBe(2);
});

test("a hundred requests on one handler stay apart, with wrapped calls under their tools", async () => {
  const script = (request) => (request.model === "gpt-4o" ? searching(1)(request) : echo(request));
  const { provider, model, recorder, callbacks, runs } = await patched(script);
  const client = wrapOpenAI(new OpenAI({ apiKey: "test", baseURL: provider.url }), { recorder });
  const rewrite = ({ query }) =>
    client.chat.completions.create({ model: "gpt-4o-mini", messages: ask(query).messages });
  const agent = agentOf(model, { tools: [searchTool(rewrite, JSON_SCHEMA)] });
  const questions = Array.from({ length: 100 }, (_, index) => `Question ${index}`);
  await Promise.all(questions.map((question) => agent.invoke(ask(question), { callbacks, metadata: { question } })));

  const all = await runs();
  expect(all).toHaveLength(100);
  for (const run of all) {
    expect(outline(run)).toEqual(["chat gpt-4o", "search", "  chat gpt-4o-mini", "chat gpt-4o"]);
    expect(run.spans[3].input.messages[0].parts[0].content).toBe(run.metadata.question);
    expect(textOf(run.spans[2])).toBe(`${run.metadata.question} 1`);
  }
});

test("a wrapped function lands under its node, before and after a model call, and not under a later one", async () => {
  const { model, recorder, callbacks, runs } = await setup(echo);
  const load = recorder.tool("load", async () => 1);
  const work = async () => (await load(), await model.invoke("Hi"), await load(), {});
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("a", work)
    .addNode("b", work)
    .addEdge(START, "a")
    .addEdge(START, "b");
  await graph.compile().invoke(ask(), { callbacks });
  await load();
  const inNode = ["  load", "  chat gpt-4o", "  load"];
  const outlines = (await runs()).map((run) => outline(run)).toSorted((a, b) => a.length - b.length);
  expect(outlines).toEqual([["load"], ["a", ...inNode, "b", ...inNode]]);
});

test.each(["batch", "stream"])("a wrapped function in a chain's %s lands in its own input's run", async (method) => {
  const { recorder, callbacks, runs } = await setup();
  const load = recorder.tool("load", async (text) => text);
  const chain = new StringOutputParser().pipe((text) => load(text));
  const configs = ["a", "b"].map((runName) => ({ callbacks, runName }));
  if (method === "batch") await chain.batch(["a", "b"], configs);
  else await Promise.all(configs.map((config) => drain(chain.stream(config.runName, config))));
  const found = (await runs()).map((run) => `${run.name}: ${run.spans.map((span) => span.input).join()}`);
  expect(found.toSorted()).toEqual(["a: a", "b: b"]);
});

test("tools started in the same tick are siblings", async () => {
  const { recorder, callbacks, onlyRun } = await setup();
  const load = recorder.agent("load", async () => "Found");
  const tool = searchTool(() => load(), JSON_SCHEMA);
  await recorder.run("both", async () => {
    await Promise.all(["a", "b"].map((query) => tool.invoke({ query }, { callbacks })));
    await load();
  });
  expect(outline(await onlyRun())).toEqual(["search", "  load", "search", "  load", "load"]);
});

describe.each([
  { name: "alone", start: setup },
  { name: "over a patched client", start: patched },
])("recorder.llm around a model $name", ({ start }) => {
  test.each(["invoke", "stream"])("a loop that uses %s is one run, and counts each call once", async (method) => {
    const { model, recorder, callbacks, onlyRun } = await start(searching(1));
    const call = recorder.llm("ask", (messages) => model.bindTools([searchTool()])[method](messages, { callbacks }));
    const answer = async (messages) =>
      method === "invoke"
        ? call(messages)
        : (await drain(call(messages))).reduce((whole, chunk) => whole.concat(chunk));
    const question = new HumanMessage("Where is it?");
    const reply = await answer([question]);
    await answer([question, reply, new ToolMessage("Here", reply.tool_calls[0].id)]);
    const run = await onlyRun();
    expect(outline(run)).toEqual(["ask", "search", "ask"]);
    expect(run).toMatchObject({ status: "completed", totals: { turns: 2, billed: { inputTokens: 200 } } });
  });

  test("a batch counts each call once", async () => {
    const { model, recorder, callbacks, onlyRun } = await start(echo);
    await recorder.llm("ask", () => model.generate([["a"], ["bb"]], { callbacks }))();
    expect((await onlyRun()).totals).toMatchObject({ turns: 2, billed: { inputTokens: 3 } });
  });
});
