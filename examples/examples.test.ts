import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { readRun } from "runtape";
import { expect, test } from "vitest";
import { run } from "./execute.ts";

const STACKS = ["openai", "ai-sdk", "langchain", "anthropic", "google", "mastra", "openai-agents"];

test.each(STACKS)("examples/%s.ts records a tool-using agent", async (name) => {
  const cwd = tempDir();
  expect(await run(join(import.meta.dirname, `${name}.ts`), cwd)).toEqual({
    stdout: expect.stringContaining("Hello"),
    stderr: "",
  });
  const { status, spans } = await readRun(join(cwd, ".runtape"), "last");
  const calls = spans.filter(({ kind }) => kind !== "step");
  expect([status, calls.map(({ kind }) => kind)]).toEqual(["completed", ["llm", "tool", "llm"]]);
});
