import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JsonTraceSerializer, ProtobufTraceSerializer } from "@opentelemetry/otlp-transformer";
import { resourceFromAttributes } from "@opentelemetry/resources";
import * as conventions from "@opentelemetry/semantic-conventions/incubating";
import { spanIdOf } from "@runtape/core";
import { beforeAll, describe, expect, test } from "vitest";
import { fromOtlp, otlpSink, toOtel } from "../src/index.ts";
import { CALL, documentOf, runWithOutputs, testReceiver, testRecorder, write } from "./helpers.ts";
import { startReceiver } from "./receiver.ts";
import { recordSampleRuns } from "./sample-runs.ts";

let runs;
let delivered;
const named = (name) => runs.find((run) => run.name === name);

beforeAll(async () => {
  const dir = mkdtempSync(join(tmpdir(), "runtape-"));
  const receiver = await startReceiver();
  runs = await recordSampleRuns(dir, [otlpSink({ url: receiver.url, content: "full" })]);
  delivered = receiver.spans;
  receiver.close();
  return () => rmSync(dir, { recursive: true });
});

test("a call recorded by hand is one span", () => {
  const { recorder } = testRecorder();
  recorder.record("chat", { ...CALL, durationMs: 900 });
  expect(toOtel(recorder.trace())).toMatchObject([
    {
      name: "chat gpt-4o",
      kind: "CLIENT",
      durationMs: 900,
      status: { code: "OK" },
      attributes: {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.system": "openai",
        "gen_ai.request.model": "gpt-4o",
        "gen_ai.usage.input_tokens": 1200,
        "gen_ai.usage.output_tokens": 180,
        "runtape.cost_usd": expect.closeTo(0.0048, 9),
      },
    },
  ]);
});

test("a run is a tree under its agent span", () => {
  const spans = toOtel(named("support"));
  const nameOf = (id) => spans.find((span) => span.spanId === id)?.name;
  expect(spans.map((span) => [span.name, nameOf(span.parentSpanId), span.status.code])).toEqual([
    ["research", "invoke_agent support", "OK"],
    ["chat gpt-4o", "research", "OK"],
    ["execute_tool search", "research", "OK"],
    ["execute_tool track", "research", "ERROR"],
    ["chat gpt-4o", "research", "OK"],
    ["invoke_agent support", undefined, "OK"],
  ]);
  expect(spans[1].attributes).toMatchObject({
    "gen_ai.usage.cache_read.input_tokens": 1024,
    "gen_ai.usage.reasoning.output_tokens": 64,
    "gen_ai.request.temperature": 0.2,
    "gen_ai.response.finish_reasons": ["tool_call"],
  });
  expect(spans[3]).toMatchObject({ attributes: { "error.type": "RangeError" }, status: { message: "No such parcel" } });
  expect(spans[5]).toMatchObject({
    spanId: spanIdOf(named("support").id, 0),
    attributes: { "runtape.metadata.customer": "acme" },
  });
});

test("a stopped run says why, and a discarded attempt says so", () => {
  expect(toOtel(named("runaway")).at(-1)).toMatchObject({
    status: { code: "ERROR" },
    attributes: { "runtape.status": "stopped", "runtape.stop.limit": "maxCostUsd", "runtape.stop.max": 0.0955 },
  });
  const attempts = toOtel(named("retried")).slice(0, 2);
  expect(attempts.map(({ attributes }) => [attributes["runtape.attempt"], attributes["runtape.used"]])).toEqual([
    [1, false],
    [2, true],
  ]);
});

test("adding up all spans gives the run's totals", () => {
  for (const run of runs) {
    const sum = (key) => toOtel(run).reduce((total, span) => total + (span.attributes[key] ?? 0), 0);
    expect(sum("gen_ai.usage.input_tokens")).toBe(run.totals.billed.inputTokens);
    expect(sum("runtape.cost_usd")).toBeCloseTo(run.totals.billed.costUsd ?? 0, 9);
  }
});

test("content leaves only when asked for", async () => {
  const content = /Where is my order|Be brief|Friday|hits|order \\+"7/g;
  expect((await documentOf(runs)).match(content)).toBeNull();
  expect(new Set((await documentOf(runs, { content: "full" })).match(content)).size).toBeGreaterThanOrEqual(5);
});

test("a provider's signature stays in the store", async () => {
  const run = structuredClone(named("support"));
  run.spans[1].output.messages[0].parts[0].providerData = { signature: "opaque" };
  expect(await documentOf([run], { content: "full" })).not.toContain("opaque");
});

test("a message that is edited after one export leaves as edited in the next", async () => {
  const run = structuredClone(named("support"));
  await documentOf([run], { content: "full" });
  const prompts = run.spans.filter(({ kind }) => kind === "llm").flatMap(({ input }) => input.messages);
  for (const message of prompts) message.parts = [{ type: "text", content: "(removed)" }];
  expect(await documentOf([run], { content: "full" })).not.toMatch(/Be brief/);
});

test("every attribute outside runtape's own is an official one", () => {
  const spans = runs.flatMap((run) => toOtel(run, { content: "full" }));
  const keys = spans.flatMap((span) => [span, ...span.events]).flatMap(({ attributes }) => Object.keys(attributes));
  const official = new Set(Object.values(conventions));
  expect(keys.filter((key) => !key.startsWith("runtape.") && !official.has(key))).toEqual([]);
});

test("the sink delivers what toOtel gives, once", () => {
  const outline = ({ spanId, parentSpanId, name, attributes }) =>
    [spanId, parentSpanId ?? null, name, attributes["gen_ai.input.messages"], attributes["runtape.status"]].join(" ");
  expect(delivered.map(outline).sort()).toEqual(
    runs.flatMap((run) => toOtel(run, { content: "full" }).map(outline)).sort(),
  );
});

test("an export imports as the same runs, also where several share a trace", async () => {
  expect(named("callee").traceId).toBe(named("caller").id);
  const imported = fromOtlp(await documentOf(runs, { content: "full" }));
  expect(imported).toHaveLength(runs.length);
  const present = (value) => JSON.parse(JSON.stringify(value, (_, item) => item ?? undefined));
  for (const run of runs) expect(present(imported.find(({ id }) => id === run.id))).toEqual(present(run));
});

test("the run that was resumed, and the name of the salt, come back from an import", async () => {
  const resumed = { ...named("support"), resumes: named("runaway").id, saltId: "0123456789abcdef" };
  expect(fromOtlp(await documentOf([resumed]))).toMatchObject([
    { resumes: resumed.resumes, saltId: resumed.saltId, input: null, output: null },
  ]);
});

describe("the official serializer", () => {
  const resource = resourceFromAttributes({
    "service.name": "s",
    "telemetry.sdk.name": "runtape",
    "telemetry.sdk.language": "nodejs",
  });
  const instrumentationScope = { name: "runtape" };

  function toSdkSpan(span) {
    const start = BigInt(Date.parse(span.startedAt)) * 1_000_000n;
    const [startTime, endTime] = [start, start + BigInt(Math.round(span.durationMs * 1e6))].map((nanos) => [
      Number(nanos / 1_000_000_000n),
      Number(nanos % 1_000_000_000n),
    ]);
    return {
      name: span.name,
      kind: { INTERNAL: 0, CLIENT: 2 }[span.kind],
      spanContext: () => ({ traceId: span.traceId, spanId: span.spanId, traceFlags: 1 }),
      parentSpanContext: span.parentSpanId ? { spanId: span.parentSpanId } : undefined,
      startTime,
      endTime,
      attributes: span.attributes,
      events: span.events.map((event) => ({ ...event, time: endTime })),
      links: [],
      status: { ...span.status, code: ["UNSET", "OK", "ERROR"].indexOf(span.status.code) },
      resource,
      instrumentationScope,
    };
  }

  // The SDK cannot say two things that we do: that a whole number is a double, and that a parent may be remote.
  async function* bodies(protocol, serializer) {
    const receiver = await testReceiver();
    const sink = otlpSink({ url: receiver.url, protocol, content: "full", serviceName: "s" });
    for (const { parentSpanId: _, ...recorded } of [...runs, runWithOutputs(["é".repeat(100_000)])]) {
      const spans = recorded.spans.map((span) => ({
        ...span,
        costUsd: span.costUsd || null,
        firstTokenMs: span.firstTokenMs || null,
      }));
      const run = { ...recorded, spans };
      await write(sink, run);
      const official = serializer.serializeRequest(toOtel(run, { content: "full" }).map(toSdkSpan));
      yield [receiver.requests.at(-1).body, Buffer.from(official)];
    }
  }

  test("gives the same protobuf, byte for byte", async () => {
    for await (const [ours, official] of bodies("http/protobuf", ProtobufTraceSerializer)) {
      expect(ours.toString("latin1")).toBe(official.toString("latin1"));
    }
  });

  test("gives the same JSON", async () => {
    // Attributes have no order, and the specification has 64-bit integers as text.
    const parse = (body) =>
      JSON.parse(body, (key, value) => {
        if (key === "attributes") return Object.fromEntries(value.map((pair) => [pair.key, pair.value]));
        return key === "intValue" ? String(value) : value;
      });
    for await (const [ours, official] of bodies("http/json", JsonTraceSerializer))
      expect(parse(ours)).toEqual(parse(official));
  });
});

test("a whole cost is still a double, and a lone surrogate is replaced", async () => {
  const run = { ...runWithOutputs(["x"]), name: "bad \ud800" };
  run.spans[0].costUsd = 1;
  const json = await documentOf([run]);
  expect(json).toContain('{"key":"runtape.cost_usd","value":{"doubleValue":1}}');
  expect(json).not.toContain("\\ud800");
});
