import { AsyncLocalStorage } from "node:async_hooks";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EdgeVM } from "@edge-runtime/vm";
import { tempDir } from "@runtape/scripted-provider/testing";
import { build } from "rolldown";
import { expect, test } from "vitest";
import { otlpSink } from "../src/index.ts";
import { CALL, testReceiver, testRecorder } from "./helpers.ts";

function unwritableDir() {
  const file = join(tempDir(), "file");
  writeFileSync(file, "");
  return join(file, "store");
}

test.each([
  ["no store", () => false],
  ["a store that cannot be written", unwritableDir],
])("with %s, each request's flush delivers its run", async (_, dirOf) => {
  const receiver = await testReceiver();
  const { recorder } = testRecorder({ dir: dirOf(), sinks: [otlpSink({ url: receiver.url })] });
  for (const request of [1, 2, 3]) {
    await recorder.run("handler", () => recorder.record("chat", CALL));
    await recorder.flush({ timeoutMs: 60_000 });
    expect(receiver.spans).toHaveLength(2 * request);
  }
});

test("flush and close return while the receiver hangs, and say what is unsent", async () => {
  const receiver = await testReceiver(() => "hang");
  const { recorder, errors } = testRecorder({ sinks: [otlpSink({ url: receiver.url, timeoutMs: 0 })] });
  await recorder.run("handler", () => recorder.record("chat", CALL));
  await recorder.flush({ timeoutMs: 50 });
  await recorder.close({ timeoutMs: 50 });
  expect(receiver.spans).toEqual([]);
  expect(errors).not.toEqual([]);
});

test("what one request could not send goes out with the next", async () => {
  let down = true;
  const receiver = await testReceiver(() => down && { status: 503 });
  const { recorder } = testRecorder({ sinks: [otlpSink({ url: receiver.url })] });
  await recorder.run("first", () => {});
  await recorder.flush({ timeoutMs: 100 });
  down = false;
  await recorder.run("second", () => {});
  await recorder.flush({ timeoutMs: 60_000 });
  expect(receiver.spans.map((span) => span.name)).toEqual(["invoke_agent first", "invoke_agent second"]);
});

test("a bundle runs in an edge runtime, which has no Node modules and no eval", async () => {
  const { output } = await build({
    input: join(import.meta.dirname, "edge-worker.ts"),
    platform: "browser",
    resolve: { conditionNames: ["runtape-source", "import", "default"] },
    output: { format: "iife" },
    write: false,
  });
  expect(output[0].imports).toEqual([]);
  const edge = new EdgeVM({ extend: (globals) => Object.assign(globals, { AsyncLocalStorage }) });
  edge.evaluate(output[0].code);
  for (const protocol of ["http/protobuf", "http/json"]) {
    const receiver = await testReceiver();
    const background = [];
    expect(await edge.context.handle(receiver.url, protocol, (work) => background.push(work))).toBe("Hello, Ada");
    await Promise.all(background);
    expect(receiver.spans).toMatchObject([
      { name: "execute_tool greet", attributes: { "gen_ai.tool.call.result": '"Hello, Ada"' } },
      { name: "invoke_agent edge" },
    ]);
  }
});
