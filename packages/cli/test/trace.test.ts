import { fromTraceFile } from "@runtape/core/store";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { cli } from "./cli.ts";

const trace = (dir, line, ...more) => cli(dir, "trace", ...line.split(" "), ...more);
const json = async (running) => JSON.parse((await running).stdout);

test("a script builds a trace step by step, reads it, and ends it", async () => {
  const dir = tempDir();
  const chat = "record chat --model gpt-4o --input-tokens 1200 --output-tokens 180 --duration-ms 900 --input 007";
  expect((await trace(dir, chat, "--error", "")).stdout).toMatch(/^Recorded chat gpt-4o as span 1 of run \w{8}\.\n$/);
  const tool = 'record execute_tool --tool-name search --input {"q":"tea"} --error timeout --duration-ms 50.5 --json';
  expect(await json(trace(dir, tool))).toMatchObject({ name: "search", status: "error", input: { q: "tea" } });

  const [summary, run, file, otel, shown, rows] = await Promise.all(
    [
      ...["summary --json", "export", "export --format json", "export --format otel"].map((line) => trace(dir, line)),
      cli(dir, "show", "--json"),
      cli(dir, "sql", "SELECT tool_name, error_message FROM tool_calls", "--json"),
    ].map(json),
  );
  const costUsd = expect.closeTo(0.0048, 9);
  expect(summary).toEqual({
    spanCount: 2,
    errorCount: 1,
    inputTokens: 1200,
    outputTokens: 180,
    durationMs: 950.5,
    costUsd,
  });
  expect(run).toMatchObject({ name: "default", status: "running" });
  expect(run.spans[0].input.messages[0].parts).toEqual([{ type: "text", content: "007" }]);
  expect([fromTraceFile(file), shown]).toEqual([run, run]);
  expect(otel.map(({ name }) => name)).toEqual(["chat gpt-4o", "execute_tool search"]);
  expect(rows).toEqual([{ tool_name: "search", error_message: "timeout" }]);

  expect(await json(trace(dir, "reset --json"))).toEqual({ runId: run.id, spanCount: 2 });
  expect((await trace(dir, "summary")).stdout).toBe("0 spans, 0 errors, 0 tokens in, 0 out, 0ms, $0\n");
  expect(await json(cli(dir, "sql", "SELECT status FROM runs", "--json"))).toEqual([{ status: "completed" }]);
});

test.each([
  ["record chat --input-tokens 99999999999999999999", "--input-tokens"],
  ["record chat --duration-ms 99999999999999", "durationMs"],
  ["record chta --model gpt-4o", '"chta" is not a model call'],
  ["export --format yaml", "--format"],
])("refuses `%s` by name", async (line, name) => {
  expect(await trace(tempDir(), line)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(name) });
});
