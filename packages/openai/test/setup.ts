import { createRecorder, readRuns } from "@runtape/core";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import OpenAI7 from "openai";
import OpenAI6 from "openai6";
import { expect, onTestFinished } from "vitest";
import { wrapOpenAI } from "../src/index.ts";

export const majors = [
  { major: 7, OpenAI: OpenAI7 },
  { major: 6, OpenAI: OpenAI6 as unknown as typeof OpenAI7 },
];

export const model = "gpt-4o";
export const question = { model, messages: [{ role: "user" as const, content: "Hi" }] };
export const streamed = { ...question, stream: true as const };
export const usage = { inputTokens: 100, outputTokens: 20 };
export const soon = { "retry-after-ms": "1" };

/** A wrapped client, its bare original, the provider that both talk to, and a way to read the record. */
export async function setUp(
  OpenAI: typeof OpenAI7,
  script?,
  { streamUsage = true, ...options }: object & { streamUsage?: boolean } = {},
) {
  const provider = await testProvider(script);
  const dir = tempDir();
  const faults: Error[] = [];
  const recorder = createRecorder({ dir, onError: (error) => faults.push(error), ...options });
  onTestFinished(async () => {
    await recorder.close();
    expect(faults).toEqual([]);
  });
  const bare = new OpenAI({ baseURL: provider.url, apiKey: "test" });
  const runs = async () => {
    await recorder.flush();
    return Array.fromAsync(readRuns(dir));
  };
  const calls = async () =>
    (await runs())
      .flatMap((run) => run.spans)
      .filter((span) => span.kind === "llm")
      .toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));
  return { provider, dir, recorder, faults, bare, client: wrapOpenAI(bare, { recorder, streamUsage }), runs, calls };
}

export const said = (content: string) => ({ messages: [{ role: "assistant", parts: [{ type: "text", content }] }] });

export const sse = (...chunks: object[]) => ({
  raw: chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("") + "data: [DONE]\n\n",
  contentType: "text/event-stream",
});

export const json = (body: object) => ({ raw: JSON.stringify(body) });

const search = { name: "search", description: "Searches", parameters: { type: "object", properties: {} } };

async function chatAgent(client: OpenAI7, stream: boolean, tool) {
  const messages: OpenAI7.ChatCompletionMessageParam[] = [{ role: "user", content: "Find it" }];
  for (;;) {
    const body = { model, messages, tools: [{ type: "function" as const, function: search }] };
    const { completions } = client.chat;
    const { message } = (await (stream ? completions.stream(body).finalChatCompletion() : completions.create(body)))
      .choices[0];
    if (!message.tool_calls?.length) return message.content;
    messages.push(message);
    for (const call of message.tool_calls) {
      messages.push({ role: "tool", tool_call_id: call.id, content: await tool(JSON.parse(call.function.arguments)) });
    }
  }
}

async function responsesAgent(client: OpenAI7, stream: boolean, tool) {
  const input: OpenAI7.Responses.ResponseInput = [{ role: "user", content: "Find it" }];
  for (;;) {
    const body = { model, input, tools: [{ type: "function" as const, strict: false, ...search }] };
    const { output } = await (stream ? client.responses.stream(body).finalResponse() : client.responses.create(body));
    const calls = output.filter((item) => item.type === "function_call");
    if (calls.length === 0) return output.at(-1).content[0].text;
    input.push(...output);
    for (const { call_id, arguments: text } of calls) {
      input.push({ type: "function_call_output", call_id, output: await tool(JSON.parse(text)) });
    }
  }
}

/** One hand-written tool loop, in each API, plain and streamed. */
export const agents = Object.entries({ chat: chatAgent, responses: responsesAgent }).flatMap(([api, agent]) =>
  [false, true].map((stream) => ({
    api,
    stream,
    agent: (client: OpenAI7, tool = (_input): unknown => "nothing found") => agent(client, stream, tool),
  })),
);

export const searchTwice = ({ turn }) =>
  turn <= 2
    ? { reasoning: "Let me look.", toolCalls: [{ name: "search", arguments: { page: turn } }], usage }
    : { text: "Found it.", usage };
