// A user's test file. vitest-helper.test.ts copies it to a project of its own, and runs it there.
import { createOpenAI } from "@ai-sdk/openai";
import { ChatOpenAI } from "@langchain/openai";
import { streamText } from "ai";
import OpenAI from "openai";
import { createRecorder } from "runtape";
import { wrapModel } from "runtape/ai-sdk";
import { RuntapeCallbackHandler } from "runtape/langchain";
import { wrapOpenAI } from "runtape/openai";
import { test } from "runtape/vitest";
import { describe, expect } from "vitest";

const { PROVIDER_URL: baseURL, EDITED } = process.env;
const connection = { baseURL, apiKey: "none", maxRetries: 0 };
const own = createRecorder({ dir: false, redact: { patterns: [/ACME-\d+/] } });
const callbacks = [new RuntapeCallbackHandler()];

async function ask(content, recorder?) {
  const { chat } = wrapOpenAI(new OpenAI(connection), { recorder });
  const { choices } = await chat.completions.create({ model: "gpt-4o", messages: [{ role: "user", content }] });
  return choices[0].message.content;
}

describe.concurrent("adapters", () => {
  test("openai", async ({ tape }) => {
    expect(await tape(() => ask("one"))).toBe("one!");
    expect(await tape(() => ask("two"))).toBe("two!");
    expect(tape.run).toCostAtMost(0.0035);
    expect(tape.run).not.toCostAtMost(0.0034);
  });

  test("ai sdk, streamed", async ({ tape }) => {
    const { text } = await tape(() =>
      streamText({ model: wrapModel(createOpenAI(connection)("gpt-4o")), prompt: "ai" }),
    );
    expect(await text).toBe("ai!");
  });

  test("langchain", async ({ tape }) => {
    const model = new ChatOpenAI({ model: "gpt-4o", apiKey: "none", configuration: { baseURL } });
    expect((await tape(() => model.invoke("chain", { callbacks }))).text).toBe("chain!");
  });
});

test.for(["a", "ACME-123"])("same name", async (word, { tape }) => {
  expect(await tape(() => ask(word))).toBe(`${word}!`);
});

test("own recorder", async ({ tape }) => {
  expect(await tape(() => ask("ACME-123", own), { recorder: own })).toBe("ACME-123!");
});

test("changed prompt", ({ tape }) => tape(() => ask(EDITED ? "Friday" : "Monday")));
test("ignored change", ({ tape }) => tape(() => ask(EDITED ? "Friday" : "Monday"), { match: { ignore: [/\w+day/] } }));

test.for([false, true])("unused calls allowed: %s", (allowUnusedCalls, { tape }) =>
  tape(() => Promise.all((EDITED ? ["x"] : ["x", "y"]).map((word) => ask(word))), { allowUnusedCalls }),
);

test("bad: assertion", async ({ tape }) => expect(await tape(() => ask("yes"))).toBe("no"));
test("bad: swallowed refusal", ({ tape }) => tape(() => ask("refuse").catch(() => "fallback")));
test("bad: recorder not passed", ({ tape }) => tape(() => ask("lost", own)));
test("bad: limit", ({ tape }) => tape(() => ask("never"), { limits: { maxTurns: 0 } }));
test("bad: option", ({ tape }) => tape(() => ask("never"), { form: "incident.json" }));
