import { describe, expect, test } from "vitest";
import { MODES, outline, SETUPS, startApp, textOf, weatherScript, weatherTools } from "./harness.ts";

const WHOLE_RUN = { status: "completed", totals: { turns: 2, billed: { inputTokens: 250, outputTokens: 30 } } };

describe.each(SETUPS)("recorder.llm around $name", (setup) => {
  async function wrapped(mode) {
    const app = await startApp(setup, weatherScript);
    const call = app.recorder.llm("ask", mode === "plain" ? app.generate : app.stream);
    const ask = async (options) => {
      const result = await call(options);
      if (mode === "streamed") await textOf(result);
      return (await result.response).messages;
    };
    return { app, ask };
  }

  test.each(MODES)("a %s agent gives the same run as without it", async (mode) => {
    const { app, ask } = await wrapped(mode);
    await ask({ tools: weatherTools() });
    const run = await app.run();
    expect(outline(run)).toEqual(["llm ok", "tool ok", "llm ok"]);
    expect(run).toMatchObject(WHOLE_RUN);
  });

  test.each(MODES)("a %s hand-written loop is one run", async (mode) => {
    const { app, ask } = await wrapped(mode);
    const tools = { weather: { ...weatherTools().weather, execute: undefined } };
    const question = { role: "user", content: "What is the weather in Oslo?" };
    const [reply] = await ask({ messages: [question], tools });
    const { toolCallId, toolName } = reply.content.at(-1);
    const result = { type: "tool-result", toolCallId, toolName, output: { type: "text", value: "4" } };
    await ask({ messages: [question, reply, { role: "tool", content: [result] }], tools });
    const run = await app.run();
    expect(outline(run)).toEqual(["llm ok", "tool ok", "llm ok"]);
    expect(run).toMatchObject(WHOLE_RUN);
  });
});
