import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { telemetry } from "../src/index.ts";
import {
  askWeather,
  BUSY,
  MODES,
  outline,
  STACKED,
  startApp,
  TELEMETRY,
  weatherScript,
  weatherTools,
} from "./harness.ts";

describe.each([TELEMETRY, STACKED])("$name", (setup) => {
  test("registerTelemetry records every call, in a run named by functionId", async () => {
    const app = await startApp(setup);
    app.ai.registerTelemetry(telemetry({ recorder: app.recorder }));
    onTestFinished(() => {
      delete globalThis.AI_SDK_TELEMETRY_INTEGRATIONS;
    });
    await app.generate({ telemetry: { functionId: "support" } });
    expect(await app.run()).toMatchObject({ name: "support", spans: [{ status: "ok" }] });
  });

  test.each(MODES)("a %s run ends when stopWhen ends the agent", async (mode) => {
    const app = await startApp(setup, () => askWeather());
    await app.ask(mode, { tools: weatherTools(), stopWhen: app.ai.isStepCount(2) });
    const run = await app.run();
    expect([run.status, ...outline(run)]).toEqual(["completed", "llm ok", "tool ok", "llm ok", "tool ok"]);
  });

  test("an object that fails its schema fails the run", async () => {
    const app = await startApp(setup, () => ({ text: "No JSON" }));
    await expect(app.ai.generateObject({ ...app.shared, schema: z.object({}), prompt: "Go" })).rejects.toThrow();
    const run = await app.run();
    expect([run.status, ...outline(run)]).toEqual(["failed", "llm ok"]);
  });

  test("a tool that awaits approval pauses the run", async () => {
    const app = await startApp(setup, weatherScript);
    await app.generate({ tools: weatherTools(), toolApproval: { weather: "user-approval" } });
    expect(await app.run()).toMatchObject({ status: "interrupted", spans: [{}, { name: "approve weather" }] });
  });

  test("an approved tool and the calls after it are in one run", async () => {
    const app = await startApp(setup, weatherScript);
    const options = { tools: weatherTools(), toolApproval: { weather: "user-approval" } };
    const question = { role: "user", content: "Go" };
    const paused = await app.generate({ ...options, messages: [question] });
    const { approvalId } = paused.content.find((part) => part.type === "tool-approval-request");
    const approval = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] };
    await app.generate({ ...options, messages: [question, ...paused.response.messages, approval] });
    const run = await app.run();
    expect([run.status, ...outline(run)]).toEqual(["completed", "llm ok", "step ok", "tool ok", "llm ok"]);
  });

  test("recorder.tool merges with the SDK's call of that tool", async () => {
    const app = await startApp(setup, weatherScript);
    await app.generate({ tools: weatherTools(app.recorder.tool("weather", () => "Cold")) });
    expect(outline(await app.run())).toEqual(["llm ok", "tool ok", "llm ok"]);
  });

  test.each(MODES)("recordInputs and recordOutputs keep %s content out of the record", async (mode) => {
    const script = ({ turn }) => (turn < 3 ? askWeather(`Oslo ${turn}`) : { text: "Oslo is cold" });
    const app = await startApp(setup, script, { limits: { maxRepeats: 1 } });
    await app.ask(mode, {
      tools: weatherTools(),
      telemetry: { ...app.hooks.telemetry, recordInputs: false, recordOutputs: false },
    });
    const run = await app.run();
    expect(run).toMatchObject({ status: "completed", totals: { billed: { callsWithoutUsage: 0 } } });
    expect(run.spans).toHaveLength(5);
    expect(JSON.stringify(run)).not.toContain("Oslo");
  });

  test.each(MODES)("what other middleware makes of a %s answer is what replays", async (mode) => {
    const use = (app) => {
      const middleware = app.ai.extractReasoningMiddleware({ tagName: "think" });
      return app.ask(mode, { model: app.ai.wrapLanguageModel({ model: app.shared.model, middleware }) });
    };
    const live = await startApp(setup, () => ({ text: "<think>Hm</think>Cold" }));
    expect(await use(live)).toBe("Cold");
    expect(await use(await startApp(setup, undefined, { replay: { run: await live.run() } }))).toBe("Cold");
  });
});

test.each(MODES)("a %s fallback between wrapped models under telemetry is a second attempt", async (mode) => {
  const app = await startApp(STACKED, ({ model }) =>
    model === "gpt-4o" ? BUSY : { text: "Hi", usage: { inputTokens: 5, outputTokens: 1 } },
  );
  const spare = app.wrap(app.openai.chat("gpt-4o-mini"));
  const middleware = {
    wrapGenerate: ({ doGenerate, params }) => doGenerate().catch(() => spare.doGenerate(params)),
    wrapStream: ({ doStream, params }) => doStream().catch(() => spare.doStream(params)),
  };
  expect(await app.ask(mode, { model: app.ai.wrapLanguageModel({ model: app.shared.model, middleware }) })).toBe("Hi");
  const run = await app.run();
  expect(run.totals).toMatchObject({ turns: 1, billed: { inputTokens: 5 } });
  expect(run.spans).toMatchObject([
    { attempt: 1, status: "error", model: "gpt-4o" },
    { attempt: 2, status: "ok", model: "gpt-4o-mini" },
  ]);
});

test("middleware that calls a wrapped model twice under telemetry is billed twice", async () => {
  const app = await startApp(STACKED, () => ({ text: "Hi", usage: { inputTokens: 5, outputTokens: 1 } }));
  const middleware = { wrapGenerate: ({ doGenerate }) => doGenerate().then(doGenerate) };
  await app.generate({ model: app.ai.wrapLanguageModel({ model: app.shared.model, middleware }) });
  expect((await app.run()).totals.billed.inputTokens).toBe(10);
});
