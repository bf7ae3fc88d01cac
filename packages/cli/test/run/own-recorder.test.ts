import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createApp, kindsOf } from "./harness.ts";

const withRecorder = (options: string, code: string) => ({
  "app.mjs": `import { createRecorder } from "runtape";
    import { wrapOpenAI } from "runtape/openai";
    import { jsonSink } from "runtape/json";
    const recorder = createRecorder(${options});
    const client = wrapOpenAI(new OpenAI(), { recorder });
    ${code}`,
});

test("the app's runs are steps, each call is recorded once, and its recorder takes the calls that no adapter saw", async () => {
  const app = await createApp(
    withRecorder(
      '{ dir: "own", redact: { patterns: ["Done"] }, sinks: [jsonSink({ dir: "traces" })] }',
      `const run = await recorder.run("first", async (run) => (await agent(2, client, recorder.tool("search", () => "")), run));
      await run.ended;
      await recorder.run("second", () => agent(1));
      await agent(1);`,
    ),
  );
  const { stderr, code } = await app.run("-- node app.mjs");
  const runs = await app.runs("own");
  expect([code, runs.map(kindsOf), await app.runs()]).toEqual([0, ["step llm tool llm step llm llm"], []]);
  expect(runs[0]).toMatchObject({ status: "completed", totals: { billed: { costUsd: 1 } } });
  expect(JSON.stringify(runs)).not.toContain("Done");
  expect(readdirSync(join(app.cwd, "traces")).filter((name) => name.endsWith(".json"))).toHaveLength(1);
  expect(stderr).toMatch(/explain \w+ --dir \S+own\n/);
});

test("the command that a verdict suggests quotes a store whose path a shell would split", async () => {
  const app = await createApp(withRecorder('{ dir: "r&d" }', "await agent(1, client);"));
  const { stderr } = await app.run("-- node app.mjs");
  expect(stderr).toMatch(/explain \w+ --dir ".+r&d"\n/);
});

test("the recorder's limits are for each of its runs and loops, as without the command", async () => {
  const app = await createApp(
    withRecorder(
      "{ limits: { maxTurns: 2 } }",
      `for (const turns of [2, 9, 2]) console.log(await outcome(agent(turns, client)));
      for (const turns of [2, 9]) console.log(await outcome(recorder.run("own", () => agent(turns, client))));
      console.log(await recorder.run("lifted", { limits: { maxTurns: 3 } }, () => agent(3, client)));`,
    ),
  );
  const alone = await app.node(["app.mjs"]).done;
  expect(alone.stdout).toBe("Done.\nmaxTurns\nDone.\nDone.\nmaxTurns\nDone.\n");
  expect((await app.run("--dir under -- node app.mjs")).stdout).toBe(alone.stdout);
  expect(await app.runs("under")).toMatchObject([{ status: "completed" }]);
});

test("neither Infinity, close nor a second recorder lifts the command's limits", async () => {
  const app = await createApp(
    withRecorder(
      "",
      `await recorder.run("first", () => agent(2, client));
      await recorder.close();
      await agent(1, client);
      console.log(await outcome(createRecorder().run("free", { limits: { maxTurns: Infinity } }, () => agent(9))));`,
    ),
  );
  expect((await app.run("--max-turns 4 -- node app.mjs")).stdout).toBe("maxTurns\n");
  expect(app.provider.requests).toHaveLength(4);
});

test("a run with a replay of its own stays a run, and stays offline", async () => {
  const app = await createApp(
    withRecorder(
      "",
      `const recorded = await recorder.run("live", async (run) => (await agent(2, client), run.trace()));
      console.log(await recorder.run("again", { replay: { run: recorded } }, () => agent(2, client)));`,
    ),
  );
  expect((await app.run("-- node app.mjs")).stdout).toBe("Done.\n");
  expect(app.provider.requests).toHaveLength(2);
  expect((await app.runs()).map(({ name }) => name)).toEqual(["app.mjs", "again"]);
});

test("a LangChain agent and an AI SDK call are in the one run, under the command's limit", async () => {
  const app = await createApp({
    "app.mjs": `import { createOpenAI } from "@ai-sdk/openai";
      import { ChatOpenAI } from "@langchain/openai";
      import { generateText } from "ai";
      import { createAgent, tool } from "langchain";
      import { wrapModel } from "runtape/ai-sdk";
      import { RuntapeCallbackHandler } from "runtape/langchain";
      await generateText({ model: wrapModel(createOpenAI().chat("gpt-4o")), prompt: "1" });
      const tools = [tool(() => "nothing", { name: "search", description: "Searches.", schema: { type: "object" } })];
      const graph = createAgent({ model: new ChatOpenAI({ model: "gpt-4o" }), tools });
      await graph.invoke({ messages: [{ role: "user", content: "9" }] }, { callbacks: [new RuntapeCallbackHandler()] });`,
  });
  await app.run("--max-turns 3 -- node app.mjs");
  expect(app.provider.requests).toHaveLength(3);
  expect(await app.runs()).toMatchObject([{ status: "stopped", totals: { billed: { costUsd: 0.75 } } }]);
});

test("a recorder in memory is named as the reason for no verdict", async () => {
  const app = await createApp(withRecorder("{ dir: false }", "await agent(1, client);"));
  expect((await app.run("-- node app.mjs")).stderr).toContain("No verdict for 1 run: the recorder has `dir: false`.");
});
