import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { StructuredTool } from "@langchain/core/tools";
import { createMiddleware } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { RuntapeCallbackHandler } from "../src/index.ts";
import {
  agentOf,
  ask,
  chatModel,
  drain,
  modelCalls,
  outline,
  recording,
  searching,
  searchTool,
  setup,
  textOf,
} from "./setup.ts";

const ONE_SEARCH = ["chat gpt-4o", "search", "chat gpt-4o"];

const ways = {
  invoke: (agent, config) => agent.invoke(ask(), config),
  "stream of updates": (agent, config) => drain(agent.stream(ask(), config)),
  "stream of tokens": (agent, config) => drain(agent.stream(ask(), { ...config, streamMode: "messages" })),
  "streamEvents v2": (agent, config) => drain(agent.streamEvents(ask(), { ...config, version: "v2" })),
  "streamEvents v3": async (agent, config) => (await agent.streamEvents(ask(), { ...config, version: "v3" })).output,
};

test.each(Object.keys(ways))("an agent run by %s is one run of model and tool calls", async (way) => {
  const { model, callbacks, onlyRun } = await setup(searching(1));
  await ways[way](agentOf(model, { name: "support", systemPrompt: "Be brief." }), { callbacks });

  const run = await onlyRun();
  expect(run).toMatchObject({ name: "support", status: "completed" });
  expect(run.totals).toMatchObject({ turns: 2, billed: { inputTokens: 200, outputTokens: 20 } });
  expect(outline(run)).toEqual(ONE_SEARCH);
  const [first, tool, second] = run.spans;
  const id = tool.toolCallId;
  expect(first).toMatchObject({
    provider: "openai",
    finishReason: "tool_call",
    input: { tools: [{ name: "search" }] },
  });
  expect(tool).toMatchObject({ turn: 1, input: { query: "Where is it? 1" }, output: "Found Where is it? 1" });
  expect(tool.inferred).toBeFalsy();
  expect(second.input.messages).toEqual([
    { role: "system", parts: [{ type: "text", content: "Be brief." }] },
    { role: "user", parts: [{ type: "text", content: "Where is it?" }] },
    { role: "assistant", parts: [{ type: "tool_call", id, name: "search", arguments: { query: "Where is it? 1" } }] },
    { role: "tool", parts: [{ type: "tool_call_response", id, response: "Found Where is it? 1" }] },
  ]);
  expect(textOf(second)).toBe("It is here.");
  expect(second.firstTokenMs != null).toBe(!["invoke", "stream of updates"].includes(way));
});

test("a handler set on the model alone still gives one run, with the tools inferred", async () => {
  const { provider, callbacks, onlyRun } = await setup(searching(1));
  await agentOf(chatModel(provider, { callbacks })).invoke(ask());
  const run = await onlyRun();
  expect(outline(run)).toEqual(ONE_SEARCH);
  expect(run.spans[1].inferred).toBe(true);
});

test("two handlers on one recorder record each call once", async () => {
  const { provider, recorder, callbacks, onlyRun } = await setup(searching(1));
  const another = () => [new RuntapeCallbackHandler({ recorder })];
  const agent = agentOf(chatModel(provider, { callbacks: another() }));
  await drain(agent.stream(ask(), { callbacks: [...callbacks, ...another()], streamMode: "messages" }));
  expect(outline(await onlyRun())).toEqual(ONE_SEARCH);
});

test("handlers on two recorders each get the whole run", async () => {
  const { model, callbacks, onlyRun } = await setup(searching(1));
  const other = recording();
  await agentOf(model).invoke(ask(), { callbacks: [...callbacks, ...other.callbacks] });
  expect(outline(await onlyRun())).toEqual(ONE_SEARCH);
  expect(outline(await other.onlyRun())).toEqual(ONE_SEARCH);
});

test("a handler with no options records on the recorder whose run it is in", async () => {
  const { model, recorder, onlyRun } = await setup(searching(1));
  const callbacks = [new RuntapeCallbackHandler()];
  await recorder.run("ticket", () => agentOf(model).invoke(ask(), { callbacks }));
  expect(outline(await onlyRun())).toEqual(["agent", ...ONE_SEARCH.map((line) => `  ${line}`)]);
});

test("a tool's error is recorded, and reaches the model as it would without a handler", async () => {
  const { provider, model, callbacks, onlyRun } = await setup(searching(1));
  const tools = [searchTool(() => Promise.reject(new RangeError("No such page")))];
  await agentOf(model, { tools }).invoke(ask(), { callbacks });
  const run = await onlyRun();
  expect(outline(run)).toEqual(["chat gpt-4o", "search (error)", "chat gpt-4o"]);
  expect(run.spans[1].error).toMatchObject({ name: "RangeError", message: "No such page" });
  expect(provider.requests[1].toolResults[0].content).toBe("RangeError: No such page\n Please fix your mistakes.");
});

test("a tool written as a class has the name that the model calls it by, and its result as a value", async () => {
  class Lookup extends StructuredTool {
    name = "search";
    description = "Searches.";
    schema = z.object({ query: z.string() });
    _call = async () => ({ hits: 3 });
  }
  const { model, callbacks, onlyRun } = await setup(searching(1));
  await agentOf(model, { tools: [new Lookup()] }).invoke(ask(), { callbacks });
  const run = await onlyRun();
  expect(outline(run)).toEqual(ONE_SEARCH);
  expect(run.spans[1].output).toEqual({ hits: 3 });
});

test("the user's middleware is shown, and metadata lands on the run", async () => {
  const { model, callbacks, onlyRun } = await setup(searching(0));
  const middleware = [createMiddleware({ name: "guard", beforeModel: () => undefined })];
  await agentOf(model, { middleware }).invoke(ask(), { callbacks, metadata: { user: "u1" } });
  const run = await onlyRun();
  expect(outline(run)).toEqual(["guard.before_model", "chat gpt-4o"]);
  expect(run.metadata).toEqual({ user: "u1" });
});

test("a run's bytes grow with its new text", async () => {
  const middleware = [createMiddleware({ name: "sees-the-state", afterModel: () => undefined })];
  const tools = [searchTool(({ query }) => `${query} ${"lorem ipsum ".repeat(170)}`)];
  async function bytesOf(turns) {
    const { dir, model, callbacks, onlyRun } = await setup(searching(turns));
    await agentOf(model, { tools, middleware }).invoke(ask(), { callbacks, recursionLimit: 1000 });
    expect(modelCalls(await onlyRun())).toHaveLength(turns + 1);
    const journal = join(dir, "journal");
    return readdirSync(journal).reduce((sum, name) => sum + statSync(join(journal, name)).size, 0);
  }
  const [short, long] = [await bytesOf(5), await bytesOf(50)];
  expect(long).toBeLessThan(10 * short);
  expect(long).toBeLessThan(50 * 3400);
});

test.each([
  [{ limits: { maxTurns: 1 } }, 'no option "limits"'],
  [{ recorder: {} }, "createRecorder"],
])("the handler refuses the options %j", (options, message) => {
  expect(() => new RuntapeCallbackHandler(options)).toThrow(message);
});

test("the handler refuses a recorder in place of its options", () => {
  expect(() => new RuntapeCallbackHandler(recording().recorder)).toThrow("{ recorder }");
});
