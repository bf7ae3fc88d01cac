import { existsSync, readFileSync } from "node:fs";
import { writeRuns } from "@runtape/core/store";
import { tempDir } from "@runtape/scripted-provider/testing";
import { describe, expect, test } from "vitest";
import { fromOtlp } from "../src/index.ts";
import { allRuns } from "./sample-runs.ts";

// Real exports of other tools, which are kept beside the repository and not in it.
const corpus = new URL("../../../../shared/corpus/otlp/", import.meta.url);
const read = (file) => readFileSync(new URL(file, corpus), "utf8");
const manifest = existsSync(corpus) ? JSON.parse(read("manifest.json")) : [];
if (manifest.length === 0) test.skip(`there is no OTLP corpus at ${corpus.pathname}`, () => {});

describe.each(manifest)("$file", ({ file, expected }) => {
  test("has its manifest's totals once it is stored", async () => {
    const dir = tempDir();
    writeRuns(dir, fromOtlp(read(file)));
    const runs = await allRuns(dir);
    const calls = runs[0].spans.filter((span) => span.kind === "llm");
    expect({
      traces: runs.length,
      spans: runs[0].spans.filter((span) => !span.inferred).length,
      modelCalls: calls.length,
      models: [...new Set(calls.map((call) => call.model))],
      ...runs[0].totals.billed,
    }).toMatchObject({ ...expected, callsWithoutCost: 0 });
    expect(calls.map((call) => call.provider)).toEqual(calls.map(() => "openai"));
  });

  if (!file.startsWith("weather") || file === "weather-otel.json") return;

  test("tells the same story as the others", () => {
    const [run] = fromOtlp(read(file));
    const [first, tool, second] = run.spans.filter((span) => span.kind !== "step");
    const call = { type: "tool_call", id: tool.toolCallId, name: "get_weather", arguments: { city: "Paris" } };
    expect(run).toMatchObject({ name: "weather-agent", totals: { turns: 2 } });
    expect(tool).toMatchObject({
      name: "get_weather",
      turn: 1,
      input: { city: "Paris" },
      output: "Sunny, 22C in Paris",
    });
    expect(first).toMatchObject({ finishReason: "tool_call", input: { tools: [{ name: "get_weather" }] } });
    expect(first.output.messages).toEqual([{ role: "assistant", parts: [call] }]);
    expect(second.input.messages).toEqual([
      { role: "user", parts: [{ type: "text", content: "What's the weather in Paris?" }] },
      { role: "assistant", parts: [call] },
      { role: "tool", parts: [{ type: "tool_call_response", id: call.id, response: "Sunny, 22C in Paris" }] },
    ]);
  });
});
