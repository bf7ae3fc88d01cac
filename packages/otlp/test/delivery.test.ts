import { tempDir } from "@runtape/scripted-provider/testing";
import { BinaryWriter } from "@bufbuild/protobuf/wire";
import { describe, expect, test } from "vitest";
import { otlpSink, sendRuns } from "../src/index.ts";
import { spansIn } from "./receiver.ts";
import { CALL, runWithOutputs, testReceiver, testRecorder, write } from "./helpers.ts";

const small = () => runWithOutputs(["x"]);
const large = () => runWithOutputs(Array.from({ length: 20 }, () => "x".repeat(3000)));
const namesOf = (receiver) => receiver.spans.map((span) => span.name);
const allNames = [...Array.from({ length: 20 }, (_, index) => `execute_tool tool${index}`), "invoke_agent job"];

describe.each(["http/protobuf", "http/json"])("%s", (protocol) => {
  const isJson = protocol === "http/json";
  const status = (message) =>
    isJson ? JSON.stringify({ message }) : new BinaryWriter().tag(2, 2).string(message).finish();
  const partial = (rejectedSpans, errorMessage) =>
    isJson
      ? JSON.stringify({ partialSuccess: { rejectedSpans: String(rejectedSpans), errorMessage } })
      : new BinaryWriter()
          .tag(1, 2)
          .fork()
          .tag(1, 0)
          .int64(rejectedSpans)
          .tag(2, 2)
          .string(errorMessage)
          .join()
          .finish();
  async function setUp(answer, options) {
    const receiver = await testReceiver(answer);
    return { receiver, sink: otlpSink({ url: receiver.url, protocol, content: "full", ...options }) };
  }

  test("requests are cut to size, and gzip keeps them whole", async () => {
    const { receiver, sink } = await setUp(undefined, { maxRequestBytes: 10_000, compression: "gzip" });
    expect(await write(sink, large())).toEqual([]);
    expect(namesOf(receiver)).toEqual(allNames);
    for (const { body, headers } of receiver.requests) {
      expect(body.length).toBeLessThanOrEqual(10_000);
      expect(headers["content-encoding"]).toBe("gzip");
    }
  });

  test("a key that the backend quotes is not repeated in the error", async () => {
    const body = status("bad key Xk29fLq8Zt41 for this project");
    const headers = { authorization: "Bearer Xk29fLq8Zt41" };
    const { sink } = await setUp(() => ({ status: 401, body }), { headers });
    await expect(write(sink, small())).rejects.toThrow("bad key [redacted:credential] for this project");
  });

  test("each request states its length, and a smaller one holds nothing of the one before", async () => {
    const { receiver, sink } = await setUp(undefined, { maxRequestBytes: 10_000 });
    await write(sink, large());
    await write(sink, small());
    expect(namesOf(receiver)).toEqual([...allNames, "execute_tool tool0", "invoke_agent job"]);
    for (const { body, headers } of receiver.requests) expect(headers["content-length"]).toBe(String(body.length));
  });

  test("the user's fetch gets bytes that it may keep", async () => {
    const requests = [];
    const fetch = async (_, init) => (requests.push(init), new Response());
    await write(otlpSink({ protocol, content: "full", maxRequestBytes: 10_000, fetch }), large());
    const spans = requests.flatMap(({ body, headers }) => spansIn(Buffer.from(body), headers.get("content-type")));
    expect(spans.map(({ name }) => name)).toEqual(allNames);
  });

  test("a batch that comes again skips the requests that were accepted", async () => {
    const { receiver, sink } = await setUp(({ index }) => [2, 5].includes(index) && { status: 503 }, {
      maxRequestBytes: 10_000,
    });
    const run = large();
    await expect(write(sink, run)).rejects.toThrow("503");
    await expect(write(sink, run)).rejects.toThrow("503");
    await write(sink, run);
    expect(namesOf(receiver)).toEqual(allNames);
  });

  test("a refusal is reported once with the server's reason, and later spans go on", async () => {
    const { receiver, sink } = await setUp(
      ({ index }) => index < 2 && { status: 400, body: status(`bad key\u001b[2J, request ${index}f`) },
    );
    const reports = [...(await write(sink, small())), ...(await write(sink, small())), ...(await write(sink, small()))];
    expect(reports).toEqual([expect.stringContaining("refused 2 spans (HTTP 400): bad key [2J, request 0f")]);
    expect(receiver.spans).toHaveLength(2);
  });

  test("a partial success is reported and not sent again", async () => {
    const { receiver, sink } = await setUp(() => ({ body: partial(1, "too old") }));
    expect(await write(sink, small())).toEqual([expect.stringContaining("rejected 1 of 2 spans: too old")]);
    expect(receiver.requests).toHaveLength(1);
  });

  test("after a 413 the spans go in smaller requests, and one that is too large goes without content", async () => {
    const { receiver, sink } = await setUp(({ body }) => body.length > 8000 && { status: 413 });
    const run = large();
    run.spans[7].output = "y".repeat(9000);
    expect(await write(sink, run)).toEqual([expect.stringContaining("without their content")]);
    expect(namesOf(receiver)).toEqual(allNames);
    expect(receiver.spans.filter((span) => "gen_ai.tool.call.result" in span.attributes)).toHaveLength(19);
    expect(receiver.spans[7].attributes).toHaveProperty(["runtape.content_dropped"]);
  });

  test("a 200 with a body that means nothing is a success", async () => {
    const { sink } = await setUp(() => ({ body: Buffer.from([0x0a, 0xff, 0xff]) }));
    expect(await write(sink, small())).toEqual([]);
  });
});

const sinkAnswered = async (reply, options) => otlpSink({ url: (await testReceiver(() => reply)).url, ...options });

test.each([429, 502, 503, 504])("HTTP %i is tried again", async (status) => {
  await expect(write(await sinkAnswered({ status }), small())).rejects.toThrow(`HTTP ${status}`);
});

test.each([400, 413, 422])("HTTP %i is not tried again", async (status) => {
  expect(await write(await sinkAnswered({ status }), small())).toEqual([expect.stringContaining(`HTTP ${status}`)]);
});

test.each([
  ["7", (ms) => ms === 7000],
  [new Date(Date.now() + 30 * 60_000).toUTCString(), (ms) => ms > 10 * 60_000 && ms <= 30 * 60_000],
  ["99999999999", (ms) => ms === 60 * 60_000],
  ["soon", (ms) => ms === undefined],
])("Retry-After is read (%#)", async (header, isRight) => {
  const sink = await sinkAnswered({ status: 429, headers: { "retry-after": header } });
  expect((await write(sink, small()).catch((error) => error)).retryAfterMs).toSatisfy(isRight);
});

test("a reset, a timeout and an abort each leave the batch for later", async () => {
  await expect(write(await sinkAnswered("reset"), small())).rejects.toThrow("cannot be reached");
  await expect(write(await sinkAnswered("hang", { timeoutMs: 20 }), small())).rejects.toThrow("no answer in 20 ms");
  await expect(write(await sinkAnswered("hang", { timeoutMs: 0 }), small(), AbortSignal.timeout(20))).rejects.toThrow();
});

test("a redirect is not followed, and a web page is no success", async () => {
  const elsewhere = await testReceiver();
  const redirected = await sinkAnswered({ status: 307, headers: { location: elsewhere.url } });
  expect(await write(redirected, small())).toEqual([expect.stringContaining(`redirects to ${elsewhere.url}`)]);
  expect(elsewhere.requests).toEqual([]);
  const page = await sinkAnswered({ headers: { "content-type": "text/html" }, body: "<!DOCTYPE html><p>Log in" });
  expect(await write(page, small())).toEqual([expect.stringContaining("web page")]);
});

test("a span past 20 MiB goes without its content", async () => {
  const receiver = await testReceiver();
  const reports = await write(
    otlpSink({ url: receiver.url, content: "full" }),
    runWithOutputs(["x".repeat(21 * 2 ** 20)]),
  );
  expect(reports).toEqual([expect.stringContaining("without their content")]);
  expect(receiver.spans).toHaveLength(2);
});

test("the recorder waits out Retry-After, and then delivers once", async () => {
  const receiver = await testReceiver(({ index }) => index === 0 && { status: 429, headers: { "retry-after": "1" } });
  const { recorder } = testRecorder({ dir: tempDir(), sinks: [otlpSink({ url: receiver.url })] });
  await recorder.run("job", () => recorder.record("chat", CALL));
  await recorder.flush({ timeoutMs: 60_000 });
  expect(namesOf(receiver)).toEqual(["chat gpt-4o", "invoke_agent job"]);
  expect(receiver.requests[1].at - receiver.requests[0].at).toBeGreaterThanOrEqual(990);
});

test("sendRuns tries again, and counts what was refused", async () => {
  const receiver = await testReceiver(({ index }) => [{}, { status: 503 }, { status: 400 }][index]);
  const result = await sendRuns([large(), small()], { url: receiver.url, content: "full", maxRequestBytes: 10_000 });
  const refused = receiver.requests[2].spans.length;
  expect(result).toEqual({ runs: 2, accepted: 23 - refused, refused, problems: [expect.stringContaining("HTTP 400")] });
  expect(receiver.spans).toHaveLength(23 - refused);
});

test("sendRuns gives up on a receiver that stays down", async () => {
  const { url } = await testReceiver(() => "reset");
  await expect(sendRuns([small()], { url, retryForMs: 0 })).rejects.toThrow(/cannot be reached.*accepted 0 spans/);
});
