import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { JsonTraceSerializer } from "@opentelemetry/otlp-transformer";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { spanIdOf } from "@runtape/core";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { fromOtlp, otlpSink } from "../src/index.ts";
import { CALL, documentOf, testReceiver, testRecorder } from "./helpers.ts";
import { allRuns } from "./sample-runs.ts";

const exporter = new InMemorySpanExporter();
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }));

async function setUp() {
  const dir = tempDir();
  const receiver = await testReceiver();
  const { recorder } = testRecorder({ dir, sinks: [otlpSink({ url: receiver.url })] });
  const job = (name, options = {}) =>
    recorder.run(name, options, (run) => (recorder.record("chat", CALL), run.traceparent));
  return {
    dir,
    receiver,
    recorder,
    job,
    rootOf: (name) => receiver.spans.find((span) => span.name === `invoke_agent ${name}`),
  };
}

test("runs join the app's active span, and stay runs of their own", async () => {
  const { dir, receiver, recorder, job, rootOf } = await setUp();
  const { traceId, spanId } = await trace.getTracer("app").startActiveSpan("POST /chat", async (span) => {
    await Promise.all([job("a"), job("b")]);
    span.end();
    return span.spanContext();
  });
  await job("outside");
  await recorder.flush();

  for (const name of ["a", "b"]) expect(rootOf(name)).toMatchObject({ traceId, parentSpanId: spanId });
  expect(receiver.spans.filter((span) => span.traceId === traceId)).toHaveLength(4);
  expect(rootOf("outside").parentSpanId).toBeUndefined();
  const runs = await allRuns(dir);
  expect(new Set(runs.map((run) => run.id)).size).toBe(3);

  // A backend's export of the trace holds the app's span too.
  const appSpans = new TextDecoder().decode(JsonTraceSerializer.serializeRequest(exporter.getFinishedSpans()));
  const imported = fromOtlp([appSpans, await documentOf(runs)]);
  expect(imported).toHaveLength(3);
  expect(new Set(imported.map((run) => run.id))).toEqual(new Set(runs.map((run) => run.id)));
});

test("a traceparent carries one trace across services, and wins over the active span", async () => {
  const [front, back] = [await setUp(), await setUp()];
  const traceparent = await front.job("front");
  await trace.getTracer("app").startActiveSpan("consume", () => back.job("back", { traceparent }));
  await back.job("garbled", { traceparent: "00-zz-1" });
  await Promise.all([front.recorder.flush(), back.recorder.flush()]);

  const [run] = await allRuns(front.dir);
  expect(traceparent).toBe(`00-${run.id}-${spanIdOf(run.id, 0)}-01`);
  expect(back.rootOf("back")).toMatchObject({ traceId: run.id, parentSpanId: front.rootOf("front").spanId });
  expect(back.rootOf("garbled").parentSpanId).toBeUndefined();
});
