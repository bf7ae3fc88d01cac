import { Command, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { humanInTheLoopMiddleware } from "langchain";
import { expect, test } from "vitest";
import { agentOf, ask, outline, searching, searchTool, setup } from "./setup.ts";

const graphOf = (name, node, options) =>
  new StateGraph(MessagesAnnotation).addNode(name, node, options).addEdge(START, name);
const thread = { configurable: { thread_id: "1" } };
const byStart = (runs) => runs.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));

test("a graph shows its own nodes, with their state as messages", async () => {
  const { model, callbacks, onlyRun } = await setup(searching(1));
  const tools = [searchTool()];
  const graph = graphOf("think", async ({ messages }) => ({
    messages: [await model.bindTools(tools).invoke(messages)],
  }))
    .addNode("tools", new ToolNode(tools))
    .addConditionalEdges("think", toolsCondition)
    .addEdge("tools", "think");
  await graph.compile({ name: "research" }).invoke(ask("Hi"), { callbacks });

  const run = await onlyRun();
  expect(run).toMatchObject({ name: "research", status: "completed", totals: { turns: 2 } });
  expect(outline(run)).toEqual(["think", "  chat gpt-4o", "tools", "  search", "think", "  chat gpt-4o"]);
  expect(run.spans[0].input).toEqual({ messages: [{ role: "user", parts: [{ type: "text", content: "Hi" }] }] });
  expect(run.spans[0].output).toEqual(run.spans[1].output);
});

test("an agent inside a node or a tool keeps its own nodes out", async () => {
  const { model, callbacks, onlyRun } = await setup(searching(1));
  const helper = agentOf(model, { name: "helper" });
  const tools = [searchTool(async () => (await helper.invoke(ask())).messages.at(-1).text)];
  await graphOf("work", agentOf(model, { tools }).graph).compile().invoke(ask(), { callbacks });
  expect(outline(await onlyRun())).toEqual([
    "work",
    "  chat gpt-4o",
    "  search",
    "    helper",
    "      chat gpt-4o",
    "      search",
    "      chat gpt-4o",
    "  chat gpt-4o",
  ]);
});

test("an interrupt pauses the run, and resuming is a new one", async () => {
  const { callbacks, runs, onlyRun } = await setup();
  const graph = graphOf("approve", () => ({ messages: [interrupt("approve?")] })).compile({
    checkpointer: new MemorySaver(),
  });
  await graph.invoke(ask(), { ...thread, callbacks });
  const paused = await onlyRun();
  expect(paused).toMatchObject({ status: "interrupted", error: null });
  expect(paused.spans).toMatchObject([{ status: "ok", output: { __interrupt__: [{ value: "approve?" }] } }]);

  await graph.invoke(new Command({ resume: "yes" }), { ...thread, callbacks });
  expect(byStart(await runs()).map((run) => run.status)).toEqual(["interrupted", "completed"]);
});

test("a static breakpoint pauses the run", async () => {
  const { callbacks, onlyRun } = await setup();
  const graph = graphOf("pay", () => ({})).compile({ checkpointer: new MemorySaver(), interruptBefore: ["pay"] });
  await graph.invoke(ask(), { ...thread, callbacks });
  expect((await onlyRun()).status).toBe("interrupted");
});

test.each([
  ["middleware", { middleware: [humanInTheLoopMiddleware({ interruptOn: { search: true } })] }],
  ["a tool", { tools: [searchTool(() => interrupt("go on?"))] }],
])("an agent paused by %s is interrupted, with no error", async (_, fields) => {
  const { model, callbacks, onlyRun } = await setup(searching(1));
  await agentOf(model, { ...fields, checkpointer: new MemorySaver() }).invoke(ask(), { ...thread, callbacks });
  const run = await onlyRun();
  expect(run.status).toBe("interrupted");
  expect(run.spans.map((span) => span.status)).toEqual(["ok", "ok"]);
});

test("a subgraph's command to its parent is no error", async () => {
  const { callbacks, onlyRun } = await setup();
  const inner = graphOf("leave", () => new Command({ graph: Command.PARENT, goto: "finish" })).compile();
  const outer = graphOf("sub", inner, { ends: ["finish"] }).addNode("finish", () => ({}));
  await outer.compile().invoke(ask(), { callbacks });
  const run = await onlyRun();
  expect(run.status).toBe("completed");
  expect(outline(run)).toEqual(["sub", "  leave", "finish"]);
  expect(run.spans[1].output).toMatchObject({ goto: ["finish"] });
});

test("an ordinary error fails its node and the run", async () => {
  const { callbacks, onlyRun } = await setup();
  const error = new TypeError("Bad state");
  const graph = graphOf("work", () => Promise.reject(error)).compile();
  await expect(graph.invoke(ask(), { callbacks })).rejects.toBe(error);
  const run = await onlyRun();
  expect(run).toMatchObject({ status: "failed", error: { name: "TypeError", message: "Bad state" } });
  expect(outline(run)).toEqual(["work (error)"]);
});

test("a node's error fails the run even though it aborts the node beside it", async () => {
  const { provider, model, callbacks, onlyRun } = await setup(() => ({ hang: true }));
  const failing = () => provider.received(0).then(() => Promise.reject(new Error("Bad state")));
  const graph = graphOf("wait", () => model.invoke("Hi"))
    .addNode("fail", failing)
    .addEdge(START, "fail");
  await expect(graph.compile().invoke(ask(), { callbacks })).rejects.toThrow("Bad state");
  expect(await onlyRun()).toMatchObject({ status: "failed", error: { message: "Bad state" } });
});

test("a node that times out and is retried stays in its run", async () => {
  const { model, callbacks, onlyRun } = await setup(() => ({ text: "Hello" }));
  let tries = 0;
  const work = async () => (tries++ === 0 ? new Promise(() => {}) : {});
  const retryPolicy = { initialInterval: 0, jitter: false, logWarning: false };
  const graph = graphOf("work", work, { timeout: 100, retryPolicy })
    .addNode("ask", async () => ({ messages: [await model.invoke("Hi")] }))
    .addEdge("work", "ask");
  await graph.compile().invoke(ask(), { callbacks });
  const run = await onlyRun();
  expect(run.status).toBe("completed");
  expect(outline(run)).toEqual(["work (aborted)", "work", "ask", "  chat gpt-4o"]);
});
