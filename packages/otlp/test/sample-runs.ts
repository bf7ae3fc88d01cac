import assert from "node:assert";
import { createRecorder, readRuns } from "@runtape/core";
import { wrapOpenAI } from "@runtape/openai";
import { startProvider } from "@runtape/scripted-provider";
import OpenAI from "openai";

const usage = { inputTokens: 1200, cacheReadTokens: 1024, outputTokens: 180, reasoningTokens: 64 };

function script({ userText, turn }) {
  if (userText === "refuse") return { status: 400, error: { message: "Bad prompt", code: "bad_prompt" } };
  if (userText === "loop") return { toolCalls: [{ name: "search", arguments: { q: "refund", page: 1 } }], usage };
  if (!userText.startsWith("Where") || turn > 1) return { text: "It ships on Friday. 📦 Å\u0000", usage };
  const toolCalls = [
    { name: "search", arguments: { q: 'order "7"' } },
    { name: "track", arguments: { id: 7 } },
  ];
  return { toolCalls, usage };
}

export async function allRuns(dir) {
  const runs = [];
  for await (const run of readRuns(dir, { onWarning: assert.fail })) runs.push(run);
  return runs;
}

/** Records one run of each kind that the mapping tells apart, through the real OpenAI client. */
export async function recordSampleRuns(dir, sinks = [], onError) {
  const provider = await startProvider(script);
  const recorder = createRecorder({ dir, sinks, onError });
  const client = wrapOpenAI(new OpenAI({ baseURL: provider.url, apiKey: "test", maxRetries: 0 }), { recorder });
  const spend = () => ({ usage: { inputTokens: 10, outputTokens: 5 }, costUsd: 0.005 });
  const tools = {
    search: recorder.tool("search", () => ({ hits: ["a", "b"] }), { spend }),
    track: recorder.tool("track", () => {
      throw new RangeError("No such parcel");
    }),
  };
  const definitions = Object.keys(tools).map((name) => ({ type: "function", function: { name, parameters: {} } }));

  async function agent(question, model = "gpt-4o") {
    const messages = [
      { role: "system", content: "Be brief." },
      { role: "user", content: question },
    ];
    for (;;) {
      const reply = await client.chat.completions.create({ model, messages, tools: definitions, temperature: 0.2 });
      const { message } = reply.choices[0];
      if (!message.tool_calls) return message.content;
      messages.push(message);
      for (const { id, function: call } of message.tool_calls) {
        let content;
        try {
          content = JSON.stringify(tools[call.name](JSON.parse(call.arguments)));
        } catch (error) {
          content = error.message;
        }
        messages.push({ role: "tool", tool_call_id: id, content });
      }
    }
  }

  const metadata = { customer: "acme", retries: -2, big: 2 ** 40, vip: true, tags: ["a"] };
  await recorder.run("support", { metadata }, () => recorder.agent("research", agent)("Where is my order?"));
  await recorder.run("runaway", { limits: { maxCostUsd: 0.0955 } }, () => agent("loop")).catch(() => {});
  await recorder.run("refused", () => agent("refuse")).catch(() => {});
  await recorder.run("unpriced", () => agent("hello", "my-own-model"));
  await recorder.run("retried", () =>
    recorder.dispatch({ agentId: "writer", modelSource: "tier", requestedTier: "fast" }, async () => {
      await agent("draft", "gpt-4o-mini");
      await agent("draft");
    }),
  );
  const traceparent = await recorder.run("caller", async (run) => {
    const messages = [{ role: "user", content: "hello" }];
    await client.chat.completions.stream({ model: "gpt-4o", messages }).done();
    return run.traceparent;
  });
  await recorder.run("callee", { traceparent }, () => agent("hello"));
  await recorder.close({ timeoutMs: 120_000 });
  await provider.close();
  return allRuns(dir);
}
