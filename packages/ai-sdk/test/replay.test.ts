import { ReplayMismatchError } from "@runtape/core";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { BUSY, MODES, outline, SETUPS, startApp, textOf, weatherScript, weatherTools } from "./harness.ts";

/** Runs `use` live, and then gives a second app that replays it. */
async function record(setup, script, use, options = {}) {
  const live = await startApp(setup, script);
  const result = await use(live);
  const run = await live.run();
  return { result, run, app: await startApp(setup, script, { replay: { run, ...options } }) };
}

describe.each(SETUPS)("$name", (setup) => {
  describe.each(MODES)("%s", (mode) => {
    test("an agent replays with no request, and its wrapped tools do not run", async () => {
      const execute = vi.fn(({ city }) => ({ city, celsius: 4 }));
      const use = async (app) => {
        const options = { tools: app.wrapTools(weatherTools(execute)) };
        const result = mode === "plain" ? await app.generate(options) : app.stream(options);
        return (await result.steps).map(({ text, toolCalls, toolResults, finishReason, usage, response }) => ({
          text,
          calls: toolCalls.map(({ toolCallId, toolName, input }) => [toolCallId, toolName, input]),
          results: toolResults.map(({ output }) => output),
          finishReason,
          tokens: [usage.inputTokens, usage.outputTokens, usage.totalTokens],
          response: [response.id, response.modelId],
        }));
      };
      const { result, run, app } = await record(setup, weatherScript, use);
      expect(result).toHaveLength(2);
      expect(await use(app)).toEqual(result);
      expect([app.provider.requests.length, execute.mock.calls.length]).toEqual([0, 1]);
      const replay = await app.run();
      expect(replay).toMatchObject({ status: "completed", replayOf: run.id });
      expect(replay.spans.map((span) => span.replayed)).toEqual([true, true, true]);
    });

    test("a changed prompt fails, and nothing is sent", async () => {
      const { app } = await record(setup, undefined, (live) => live.ask(mode));
      await expect(app.ask(mode, { prompt: "Something else" })).rejects.toBeInstanceOf(ReplayMismatchError);
      expect(app.provider.requests).toEqual([]);
    });

    test("a fork makes only the later calls", async () => {
      const use = (app) => app.ask(mode, { tools: weatherTools() });
      const { result, app } = await record(setup, weatherScript, use, { liveFromTurn: 2 });
      expect(await use(app)).toBe(result);
      expect(app.provider.requests.map((request) => request.turn)).toEqual([2]);
    });

    test("recorded errors come back with their status, and are retried as they were", async () => {
      const script = ({ turn, index }) => (turn === 1 && index === 0 ? BUSY : { status: 400, error: "Too long" });
      const use = (app) => app.ask(mode).catch((error) => error);
      const { result, app } = await record(setup, script, use);
      const error = await use(app);
      expect([error.name, error.message]).toEqual([result.name, result.message]);
      expect(error.errors.map((each) => [app.ai.APICallError.isInstance(each), each.statusCode])).toEqual([
        [true, 503],
        [true, 400],
      ]);
      expect(app.provider.requests).toEqual([]);
    });
  });

  class LookupError extends Error {}
  test.each([
    ["JSON text", () => '{"celsius":4}'],
    ["nothing", () => undefined],
    ["an error", () => Promise.reject(new TypeError("No such city"))],
    ["an error of the app's own class", () => Promise.reject(new LookupError("No such city"))],
  ])("a wrapped tool that gave %s replays", async (_, execute) => {
    const use = async (app) => {
      const { text, steps } = await app.generate({ tools: app.wrapTools(weatherTools(execute)) });
      const { output, error } = steps[0].content.at(-1);
      return [text, output ?? null, error?.message];
    };
    const { result, app } = await record(setup, weatherScript, use);
    expect(await use(app)).toEqual(result);
    expect(app.provider.requests).toEqual([]);
  });

  test("a stream that failed halfway replays its text and then its error", async () => {
    const use = async (app) => {
      const onError = vi.fn();
      return [await textOf(app.stream({ onError })), onError.mock.calls.map(([{ error }]) => error.message)];
    };
    const { result, run, app } = await record(setup, () => ({ text: "It is cold", errorAfter: 2 }), use);
    expect(outline(run)).toEqual(["llm error"]);
    expect(await use(app)).toEqual(result);
  });

  const objectOptions = (app) => ({ ...app.shared, schema: z.object({ city: z.string() }), prompt: "Where?" });
  const others = {
    generateObject: async (app) => (await app.ai.generateObject(objectOptions(app))).object,
    streamObject: async (app) => {
      const errors = [];
      const text = await textOf(
        app.ai.streamObject({ ...objectOptions(app), onError: ({ error }) => errors.push(error) }),
      );
      if (errors.length > 0) throw errors[0];
      return text;
    },
    embedMany: async (app) => (await app.ai.embedMany({ ...app.embedder, values: ["a", "b"] })).embeddings,
  };
  const refuses = setup.hook === "telemetry";
  test.each(Object.keys(others))(refuses ? "%s is refused, and not sent" : "%s replays", async (name) => {
    const { result, app } = await record(setup, undefined, others[name]);
    if (refuses) await expect(others[name](app)).rejects.toThrow("Wrap the model with wrapModel()");
    else expect(await others[name](app)).toEqual(result);
    expect(app.provider.requests).toEqual([]);
  });
});
