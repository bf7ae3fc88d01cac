import { JsonOutputParser, StringOutputParser } from "@langchain/core/output_parsers";
import { modelFallbackMiddleware, modelRetryMiddleware, providerStrategy } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { agentOf, ask, chatModel, drain, modelCalls, setup, usage } from "./setup.ts";

const failingOnce = ({ index }) => (index === 0 ? { status: 500, error: "Down" } : { text: "Up", usage });
const fatesOf = (run) => modelCalls(run).map(({ attempt, status, used }) => [attempt, status, used]);
const retry = { initialDelayMs: 0, retryOn: () => true };
const parse = (text) => JSON.parse(text);

test.each([
  ["withRetry", (model, config) => model.withRetry().invoke("Hi", config)],
  ["withFallbacks", (model, config, other) => model.withFallbacks([other]).invoke("Hi", config)],
  ["a streamed withFallbacks", (model, config, other) => drain(model.withFallbacks([other]).stream("Hi", config))],
  [
    "modelRetryMiddleware",
    (model, config) => agentOf(model, { middleware: [modelRetryMiddleware(retry)] }).invoke(ask(), config),
  ],
  [
    "modelFallbackMiddleware",
    (model, config, other) => agentOf(model, { middleware: [modelFallbackMiddleware(other)] }).invoke(ask(), config),
  ],
])("%s gives numbered attempts of one turn", async (_, call) => {
  const { provider, model, callbacks, onlyRun } = await setup(failingOnce);
  await call(model, { callbacks }, chatModel(provider, { model: "gpt-4o-mini" }));
  const run = await onlyRun();
  expect(fatesOf(run)).toEqual([
    [1, "error", false],
    [2, "ok", true],
  ]);
  expect(run.spans[0].error.status).toBe(500);
  expect(run).toMatchObject({ status: "completed", totals: { turns: 1 } });
});

test("answers that a parser rejects are billed but not used, across a retry and its fallback", async () => {
  const { model, callbacks, onlyRun } = await setup(({ index }) => ({ text: index < 2 ? "No JSON" : "{}", usage }));
  const chain = model
    .pipe(new JsonOutputParser())
    .pipe((value) => value ?? parse(""))
    .withConfig({ runName: "extract" });
  await chain.withRetry({ stopAfterAttempt: 2 }).withFallbacks([chain]).invoke("Hi", { callbacks });
  const run = await onlyRun();
  expect(fatesOf(run)).toEqual([
    [1, "ok", false],
    [2, "ok", false],
    [3, "ok", true],
  ]);
  expect(run.totals).toMatchObject({ turns: 1, billed: { inputTokens: 300 }, used: { inputTokens: 100 } });
  expect(new Set(modelCalls(run).map((span) => span.parentId)).size).toBe(3);
});

test("each call of a retried chain has its own attempts", async () => {
  const { model, callbacks, onlyRun } = await setup(({ index }) => ({ text: index < 3 ? "Draft" : "{}", usage }));
  const toText = model.pipe(new StringOutputParser());
  const chain = toText.pipe(toText).pipe(parse);
  await chain.withFallbacks([chain]).invoke("Hi", { callbacks });
  expect(fatesOf(await onlyRun())).toEqual([
    [1, "ok", false],
    [1, "ok", false],
    [2, "ok", true],
    [2, "ok", true],
  ]);
});

test("when every try fails, no answer is used", async () => {
  const { model, callbacks, onlyRun } = await setup(() => ({ text: "No JSON", usage }));
  const chain = model.pipe(new StringOutputParser()).pipe(parse);
  await expect(chain.withFallbacks([chain]).invoke("Hi", { callbacks })).rejects.toBeInstanceOf(SyntaxError);
  expect(fatesOf(await onlyRun())).toEqual([
    [1, "ok", false],
    [2, "ok", false],
  ]);
});

test("an agent's structured answer that fails its schema is a discarded attempt", async () => {
  const { model, callbacks, onlyRun } = await setup(({ index }) => ({
    text: index === 0 ? '{"town":1}' : '{"city":"Oslo"}',
    usage,
  }));
  const responseFormat = providerStrategy(z.object({ city: z.string() }));
  await agentOf(model, { responseFormat, middleware: [modelRetryMiddleware(retry)] }).invoke(ask(), { callbacks });
  expect(fatesOf(await onlyRun())).toEqual([
    [1, "ok", false],
    [2, "ok", true],
  ]);
});

test("recorder.dispatch inside a chain groups the user's own retries", async () => {
  const { model, recorder, callbacks, onlyRun } = await setup(() => ({ text: "Hello", usage }));
  const twice = (_, config) =>
    recorder.dispatch({ agentId: "writer" }, async () => {
      await model.invoke("Draft", config);
      return model.invoke("Try again", config);
    });
  await new StringOutputParser().pipe(twice).invoke("Hi", { callbacks });
  const run = await onlyRun();
  expect(fatesOf(run)).toEqual([
    [1, "ok", false],
    [2, "ok", true],
  ]);
  expect(run.spans[1].agentId).toBe("writer");
});
