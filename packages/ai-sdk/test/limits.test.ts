import { LimitExceededError } from "@runtape/core";
import { requestStop } from "@runtape/core/store";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { askWeather, MODES, outline, SETUPS, startApp, textOf, weatherTools } from "./harness.ts";

// Each call costs $0.0035.
const runaway = () => ({ ...askWeather(), usage: { inputTokens: 1000, outputTokens: 100 } });

describe.each(SETUPS)("$name", (setup) => {
  describe.each(MODES)("%s", (mode) => {
    test.each([
      { limit: "maxTurns", max: 3, requests: 3 },
      { limit: "maxToolCalls", max: 2, requests: 3 },
      { limit: "maxRepeats", max: 2, requests: 3 },
      { limit: "maxTokens", max: 3000, requests: 3 },
      { limit: "maxCostUsd", max: 0.01, requests: 3 },
      { limit: "maxDurationMs", max: 60_000, requests: 3 },
    ])("$limit stops a runaway agent", async ({ limit, max, requests }) => {
      let now = Date.now();
      const script = () => ((now += 25_000), runaway());
      const app = await startApp(setup, script, { limits: { [limit]: max }, clock: () => now });
      const error = await app.ask(mode, { tools: weatherTools() }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(LimitExceededError);
      expect(app.provider.requests).toHaveLength(requests);
      expect(await app.run()).toMatchObject({ id: error.runId, status: "stopped", stop: { limit, max } });
    });

    test("a wrapped tool is refused before it runs", async () => {
      const app = await startApp(setup, runaway, { limits: { maxToolCalls: 2 } });
      const execute = vi.fn(() => "Cold");
      await expect(app.ask(mode, { tools: app.wrapTools(weatherTools(execute)) })).rejects.toMatchObject({
        limit: "maxToolCalls",
      });
      expect(execute).toHaveBeenCalledTimes(2);
      expect(outline(await app.run()).slice(4)).toEqual(["llm ok", "tool blocked", "llm blocked"]);
    });

    test("runtape stop cuts off a call that hangs", async () => {
      const app = await startApp(setup, () =>
        mode === "plain" ? { hang: true } : { text: "a b c", hold: { chunk: 1 } },
      );
      const outcome = app.ask(mode).catch((error) => error);
      const request = await app.provider.received(0);
      requestStop(app.dir, (await app.run()).id);
      expect(await outcome).toMatchObject({ limit: "stop" });
      if (setup.hook !== "telemetry" || mode === "streamed") await request.closed;
      expect((await app.run()).status).toBe("stopped");
    });

    test("maxDurationMs cuts off a provider that never answers", async () => {
      const app = await startApp(setup, () => ({ hang: true }), { limits: { maxDurationMs: 100 } });
      await expect(app.ask(mode)).rejects.toMatchObject({ limit: "maxDurationMs" });
      expect((await app.run()).status).toBe("stopped");
    });
  });

  test("a streamed limit error reaches onError, and from ai 6 the reader and the promises", async () => {
    const app = await startApp(setup, runaway, { limits: { maxTurns: 1 } });
    for (const read of [textOf, (result) => result.text]) {
      const onError = vi.fn();
      const outcome = await Promise.resolve(read(app.stream({ tools: weatherTools(), onError }))).catch(
        (error) => error,
      );
      expect(onError.mock.calls).toEqual([[{ error: expect.any(LimitExceededError) }]]);
      expect(outcome).toEqual(setup.major === 5 ? "" : expect.any(LimitExceededError));
    }
  });

  test("recorder.run rejects even if the app ignores the stream's error", async () => {
    const app = await startApp(setup, runaway);
    const ignoring = () => app.stream({ tools: weatherTools() }).consumeStream({ onError() {} });
    await expect(app.recorder.run("quiet", { limits: { maxTurns: 2 } }, ignoring)).rejects.toBeInstanceOf(
      LimitExceededError,
    );
    expect(app.provider.requests).toHaveLength(2);
  });

  const objectOptions = (app) => ({ ...app.shared, schema: z.object({ city: z.string() }), prompt: "Where?" });
  const others = {
    generateObject: (app) => app.ai.generateObject(objectOptions(app)),
    streamObject: (app) => textOf(app.ai.streamObject({ ...objectOptions(app), onError() {} })),
    embed: (app) => app.ai.embed({ ...app.embedder, value: "a" }),
    embedMany: (app) => app.ai.embedMany({ ...app.embedder, values: ["a", "b"] }),
  };
  test.each(Object.keys(others))("%s sends nothing after a trip", async (name) => {
    const app = await startApp(setup, undefined, { limits: { maxTokens: 1 } });
    const loop = async () => {
      for (let call = 0; call < 3; call++) await others[name](app).catch(() => {});
    };
    await expect(app.recorder.run("loop", loop)).rejects.toMatchObject({ limit: "maxTokens" });
    expect(app.provider.requests).toHaveLength(1);
    expect(outline(await app.run())).toEqual(["llm ok", "llm blocked", "llm blocked"]);
  });
});
