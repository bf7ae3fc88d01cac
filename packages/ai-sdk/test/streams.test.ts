import { collectGarbage } from "@runtape/scripted-provider/testing";
import { describe, expect, test, vi } from "vitest";
import { askWeather, modelCalls, outline, SETUPS, startApp, textOf, weatherScript, weatherTools } from "./harness.ts";

const LONG_TEXT = "word ".repeat(300);
const waitFor = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

describe.each(SETUPS)("$name", (setup) => {
  test("the app has each chunk before the next is sent", async () => {
    const last = Promise.withResolvers();
    const app = await startApp(setup, () => ({ text: "a b c d e", hold: { chunk: 4, until: last.promise } }));
    const chunks = [];
    for await (const chunk of app.stream().textStream) {
      if (chunks.push(chunk.trim()) === 4) last.resolve();
    }
    expect(chunks).toEqual(["a", "b", "c", "d", "e"]);
  });

  test.each([false, true])("the app gets the same parts as without recording (raw chunks: %s)", async (rawChunks) => {
    const app = await startApp(setup, weatherScript);
    const options = {
      tools: weatherTools(),
      ...(setup.major === 7 ? { include: { rawChunks } } : { includeRawChunks: rawChunks }),
    };
    const typesOf = async ({ fullStream }) => (await Array.fromAsync(fullStream)).map((part) => part.type);
    const bare = await typesOf(app.stream({ ...options, model: app.openai.chat("gpt-4o"), telemetry: undefined }));
    expect(bare.includes("raw")).toBe(rawChunks);
    expect(await typesOf(app.stream(options))).toEqual(bare);
  });

  test("a socket that drops in step two fails that call and the run", async () => {
    const app = await startApp(setup, ({ turn }) => (turn === 1 ? askWeather() : { text: "It is cold", dropAfter: 1 }));
    await expect(app.ask("streamed", { tools: weatherTools() })).rejects.toThrow();
    const run = await app.run();
    expect([run.status, ...outline(run)]).toEqual(["failed", "llm ok", "tool ok", "llm error"]);
  });

  test("an error event fails the call, and keeps the text so far", async () => {
    const app = await startApp(setup, () => ({ text: "It is cold", errorAfter: 2 }));
    await expect(app.ask("streamed")).rejects.toBeDefined();
    const run = await app.run();
    expect(run.status).toBe("failed");
    expect(run.spans).toMatchObject([
      { status: "error", output: { messages: [{ parts: [{ content: expect.stringMatching(/^It is ?$/) }] }] } },
    ]);
  });

  test("an abort ends the stream as usual, and the call as aborted", async () => {
    const app = await startApp(setup, () => ({ text: "a b c d e", hold: { chunk: 2 } }));
    const controller = new AbortController();
    const types = [];
    for await (const { type } of app.stream({ abortSignal: controller.signal }).fullStream) {
      types.push(type);
      if (types.filter((seen) => seen === "text-delta").length === 2) controller.abort();
    }
    expect(types.at(-1)).toBe("abort");
    await app.provider.requests[0].closed;
    const run = await app.run();
    expect(run.status).not.toBe("running");
    expect(run.spans).toMatchObject([
      { status: "aborted", output: { messages: [{ parts: [{ content: expect.stringMatching(/^a b ?$/) }] }] } },
    ]);
  });

  test("an aborted plain call is recorded as aborted", async () => {
    const controller = new AbortController();
    const app = await startApp(setup, () => (controller.abort(), { hang: true }));
    await expect(app.generate({ abortSignal: controller.signal })).rejects.toMatchObject({ name: "AbortError" });
    expect(outline(await app.run())).toEqual(["llm aborted"]);
  });

  // ai 5 and 6 read the provider's stream to its end, whatever the app does.
  const leftStatus = setup.major === 7 ? "aborted" : "ok";
  test(`a stream that its reader leaves is recorded as ${leftStatus}`, async () => {
    const app = await startApp(setup, () => ({ text: LONG_TEXT }));
    await (async () => {
      for await (const _ of app.stream().textStream) break;
    })();
    const run = await waitFor(async () => {
      collectGarbage();
      const run = await app.run();
      expect(run.status).not.toBe("running");
      return run;
    });
    expect(outline(run)).toEqual([`llm ${leftStatus}`]);
    expect(run.spans[0].output.messages[0].parts[0].content).toMatch(/^word/);
  });

  test("closing the recorder does not wait for a stream that nobody reads", async () => {
    const app = await startApp(setup, () => ({ text: LONG_TEXT, hold: { chunk: 200 } }));
    await app.stream().textStream.getReader().read();
    await app.recorder.close();
    expect(outline(await app.run())).toEqual(["llm aborted"]);
  });

  const returned = {
    "a Response": [(result) => result.toTextStreamResponse(), (response) => response.text()],
    "its result": [(result) => result, textOf],
    "its textStream": [(result) => result.textStream, (textStream) => textOf({ textStream })],
  };
  test.each(Object.keys(returned))("a streamText belongs to the run that returns %s", async (kind) => {
    const [give, read] = returned[kind];
    const app = await startApp(setup, weatherScript);
    const value = await app.recorder.run("route", async () => give(app.stream({ tools: weatherTools() })));
    expect(await read(value)).toBe("It is 4 degrees.");
    const run = await waitFor(async () => {
      const run = await app.run();
      expect(run.status).toBe("completed");
      return run;
    });
    expect([run.name, ...outline(run)]).toEqual(["route", "llm ok", "tool ok", "llm ok"]);
    expect(modelCalls(run).map((call) => call.usage.inputTokens)).toEqual([100, 150]);
  });
});
