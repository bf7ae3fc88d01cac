import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { readRuns } from "@runtape/core";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { outline } from "./setup.ts";

const PRELUDE = `
  import { StringOutputParser } from "@langchain/core/output_parsers";
  import { ChatOpenAI } from "@langchain/openai";
  import { createRecorder, readRun } from "@runtape/core";
  import { RuntapeCallbackHandler } from "../src/index.ts";
  const callbacks = [new RuntapeCallbackHandler()];
  const model = new ChatOpenAI({ model: "gpt-4o" });
`;

async function app(script) {
  const provider = await testProvider(script);
  const dir = tempDir();
  const env = { ...process.env, RUNTAPE_DIR: dir, OPENAI_BASE_URL: provider.url, OPENAI_API_KEY: "test" };
  const run = (program, more = {}) =>
    promisify(execFile)(process.execPath, ["--input-type=module", "-e", PRELUDE + program], {
      cwd: import.meta.dirname,
      env: { ...env, ...more },
    });
  return { provider, run, runs: () => Array.fromAsync(readRuns(dir)) };
}

test("a handler with no options replays under RUNTAPE_REPLAY, and in the run of a recorder made after it", async () => {
  const { provider, run } = await app(() => ({ text: "Hello" }));
  const call = `console.log((await model.invoke("Hi", { callbacks })).text)`;
  const printed = { stdout: "Hello\n", stderr: "" };
  expect(await run(call)).toMatchObject(printed);
  expect(await run(call, { RUNTAPE_REPLAY: "last" })).toMatchObject(printed);
  const recorder = `createRecorder({ replay: { run: await readRun(process.env.RUNTAPE_DIR, "last") } })`;
  expect(await run(`await ${recorder}.run("again", async () => ${call})`)).toMatchObject(printed);
  expect(provider.requests).toHaveLength(1);
});

test("a program that leaves a chain's stream and exits has not crashed", async () => {
  const { run, runs } = await app(() => ({ text: "one two three four five six" }));
  await run(`
    const stream = await model.pipe(new StringOutputParser()).stream("Hi", { callbacks });
    for await (const word of stream) if (word.includes("three")) break;
  `);
  const [recorded] = await runs();
  expect(recorded.status).toBe("completed");
  expect(outline(recorded)).toEqual(["chat gpt-4o (aborted)"]);
});
