import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRecorder, readRun, readRuns } from "@runtape/core";
import { listSegments, pruneStore } from "@runtape/core/store";
import { wrapOpenAI } from "@runtape/openai";
import { tempDir } from "@runtape/scripted-provider/testing";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { cli } from "./cli.ts";

// The first release wrote these: a store, the JSON sink's file of its one run, and that run as it read it.
const fixture = (name) => join(import.meta.dirname, "fixtures/format-1", name);
const RUN = JSON.parse(readFileSync(fixture("run.json"), "utf8"));

function copyOfStore() {
  const dir = tempDir();
  cpSync(fixture("store"), dir, { recursive: true });
  return dir;
}

test("its store goes on beside new segments, with its salt and its budget, and stays whole in a pack", async () => {
  const dir = copyOfStore();
  const clock = () => Date.parse(RUN.startedAt) + 60_000;
  const recorder = createRecorder({ dir, clock, budget: { maxCostUsd: 0.006, per: "day" } });
  const metadata = { customer: "ann@example.org" };
  const ask = recorder.llm("ask", () => "Hello");
  await recorder.run("long", { metadata }, () => recorder.record("note", { input: "word ".repeat(200_000) }));
  await expect(recorder.run("over", () => ask({ model: "gpt-4o", messages: [] }))).rejects.toThrow("budget");
  await recorder.close();

  expect(listSegments(dir).map(({ path }) => path.endsWith(".pack"))).toEqual([true]);
  const [old, long, over] = await Array.fromAsync(readRuns(dir));
  expect(old).toMatchObject(RUN);
  expect(long.metadata).toEqual(RUN.metadata);
  await pruneStore(dir, { runIds: [long.id, over.id] });
  expect(await Array.fromAsync(readRuns(dir))).toEqual([old]);
});

test("its trace file reads and imports as the run", async () => {
  const dir = tempDir();
  expect(await readRun(fixture("trace.json"))).toMatchObject(RUN);
  expect(await cli(dir, "import", fixture("trace.json"))).toMatchObject({ code: 0 });
  expect(await readRun(dir, "last")).toEqual(await readRun(copyOfStore(), "last"));
});

test("its trace file, which is also what a tape is, replays", async () => {
  const recorder = createRecorder({ dir: false, replay: { run: await readRun(fixture("trace.json")) } });
  const offline = { apiKey: "dummy", baseURL: "http://127.0.0.1:9/v1", fetch: expect.unreachable };
  const client = wrapOpenAI(new OpenAI(offline), { recorder });
  const orderOf = recorder.tool("order_of", expect.unreachable);
  const messages = [{ role: "user", content: "Where is the order of ann@example.org?" }];
  const tools = [{ type: "function", function: { name: "order_of", parameters: { type: "object" } } }];
  const ask = async () =>
    (await client.chat.completions.create({ model: "gpt-4o", messages, tools })).choices[0].message;
  const answer = await recorder.run("support", async () => {
    const asked = await ask();
    const [{ id, function: called }] = asked.tool_calls;
    messages.push(asked, {
      role: "tool",
      tool_call_id: id,
      content: JSON.stringify(orderOf(JSON.parse(called.arguments))),
    });
    return (await ask()).content;
  });
  expect(answer).toBe("Order 7 has shipped.");
});
