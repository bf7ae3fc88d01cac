import OpenAI from "openai";
import { wrapOpenAI } from "runtape/openai";
import { test } from "runtape/vitest";
import { expect } from "vitest";

test("answers in one turn", async ({ tape }) => {
  const client = wrapOpenAI(new OpenAI());
  await tape(() => client.responses.create({ model: "gpt-4o", input: "Do I need an umbrella?" }));
  expect(tape.run).toTakeAtMostTurns(1);
});
