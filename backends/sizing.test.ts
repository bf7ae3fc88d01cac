import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { createRecorder } from "../packages/core/src/index.ts";
import { otlpSink } from "../packages/otlp/src/index.ts";
import { tempDir } from "../packages/scripted-provider/src/testing.ts";
import { openClickHouse, read } from "./clickhouse.ts";

const RUNS = 500;
const TURNS = 10;
const SPANS = RUNS * (2 * TURNS + 1);

// Words drawn at random from the manual: text that compresses a little worse than prose, and never repeats.
const pages = readdirSync(new URL("../docs", import.meta.url)).filter((name) => name.endsWith(".md"));
const words = pages.flatMap((name) => read(`../docs/${name}`).match(/\b[a-z]+\b/g));

function text(length) {
  let result = "";
  while (result.length < length) result += `${words[Math.floor(Math.random() * words.length)]} `;
  return result;
}

const between = (low, high) => low + Math.round(Math.random() * (high - low) * 1000) / 1000;
const token = (prefix) => prefix + Buffer.from(crypto.getRandomValues(new Uint8Array(18))).toString("base64url");

/** An agent with a 1 KB prompt, whose conversation grows by 2 KB a turn. */
function recordRun(recorder) {
  const messages = [{ role: "user", content: text(1000) }];
  for (let turn = 1; turn <= TURNS; turn++) {
    const [id, input, result] = [token("call_"), { query: text(40) }, text(2000)];
    const reply = {
      role: "assistant",
      tool_calls: [{ id, function: { name: "search", arguments: JSON.stringify(input) } }],
    };
    const usage = {
      inputTokens: Math.round(turn * between(400, 600)),
      cacheReadTokens: 0,
      outputTokens: Math.round(between(20, 200)),
    };
    const facts = {
      provider: "openai",
      model: "gpt-4o",
      responseId: token("chatcmpl-"),
      finishReason: "tool_calls",
      usage,
    };
    recorder.record("chat", {
      ...facts,
      input: { messages },
      output: { choices: [{ message: reply }] },
      durationMs: between(400, 3000),
    });
    recorder.record("execute_tool", {
      toolName: "search",
      toolCallId: id,
      input,
      output: result,
      durationMs: between(5, 500),
    });
    messages.push(reply, { role: "tool", tool_call_id: id, content: result });
  }
}

test.each(["none", "full"])("bytes per span, with content %s", async (content) => {
  const clickhouse = openClickHouse();
  onTestFinished(() => clickhouse.close());
  const bytes = { protobuf: 0, gzip: 0 };
  const sinkTo = (protocol, take) =>
    otlpSink({
      name: protocol,
      protocol,
      content,
      fetch: async (_, { body }) => (take(Buffer.from(body)), new Response()),
    });
  const sinks = [
    sinkTo("http/json", (body) => clickhouse.insert(body)),
    sinkTo("http/protobuf", (body) => ((bytes.protobuf += body.length), (bytes.gzip += gzipSync(body).length))),
  ];
  const recorder = createRecorder({ dir: tempDir(), sinks });
  for (let run = 0; run < RUNS; run++)
    await recorder.run("support", { metadata: { user: token("u_") } }, () => recordRun(recorder));
  await recorder.close({ timeoutMs: 500_000 });

  clickhouse.query("OPTIMIZE TABLE otel_traces FINAL");
  const [stored] = clickhouse.query(
    "SELECT sum(rows) AS spans, sum(bytes_on_disk) AS disk FROM system.parts WHERE active",
  );
  expect(stored.spans).toBe(SPANS);
  const perSpan = Object.entries({ ...bytes, disk: stored.disk }).map(
    ([name, total]) => `${name} ${Math.round(total / SPANS)}`,
  );
  console.log(`Bytes per span with content "${content}": ${perSpan.join(", ")}`);
});
