// The fake model: it answers OpenAI chat requests from a script, behind the global `fetch`.
// The whole script is generated up front, outside the timed window.

import { setImmediate, setTimeout } from "node:timers/promises";
import { lastPromptIn, lastReplyIn, promptMarker, replyMarker } from "./markers.mjs";
import { createSupport, historyOf } from "./support.mjs";
import { createWriter } from "./text.mjs";

export const MODEL = "gpt-4o-mini";
const TURNS = { agent: 50, long: 500 };
export const MAX_TURNS = TURNS.long;
export const callsPerRun = (workload) => TURNS[workload] ?? 1;

const STREAM_CHUNKS = 200;
/** Text lengths in characters, before SCALE. */
const LENGTHS = {
  system: 200,
  prompt: 800,
  answer: 400,
  chunk: 4,
  query: 100,
  toolResult: 1800,
  question: 200,
  policy: 8000,
  description: 250,
  field: 60,
};
const USAGE = { prompt_tokens: 250, completion_tokens: 100, total_tokens: 350 };

export function createModel({ workload, runs, seed, scale, latencyMs, url }) {
  const write = createWriter(seed);
  const text = (kind) => write(Math.ceil(LENGTHS[kind] * scale));
  const turns = callsPerRun(workload);

  const calls = Array.from({ length: runs * turns }, (_, call) => {
    const turn = call % turns;
    const kind = workload === "support" ? "question" : turn === 0 ? "prompt" : "toolResult";
    const input = [text(kind), promptMarker(call)].join(" ");
    if (workload === "stream") return { input, reply: streamedReply(call, Math.ceil(LENGTHS.chunk * scale), write) };
    if (turn < turns - 1) return { input, reply: toolCallReply(call, text("query")) };
    const answer = `${text("answer")} ${replyMarker(call)}`;
    return { input, answer, reply: completion(call, { content: answer }, "stop") };
  });

  return {
    system: text("system"),
    support: createSupport(text),
    promptForRun: (run) => (workload === "support" ? historyOf(calls, run) : calls[run * turns].input),

    tool: {
      name: "search",
      description: "Search the knowledge base.",
      execute: async ({ query }) => calls[lastReplyIn(query) + 1].input,
    },

    clientOptions: { apiKey: "bench", baseURL: `${url}/model` },

    async replyTo(body) {
      // Always give the event loop a turn, as a socket would. Background exporters need it.
      await (latencyMs ? setTimeout(latencyMs) : setImmediate());
      return calls[lastPromptIn(body)].reply();
    },
  };
}

const envelope = (call, object) => ({ id: `chatcmpl-${call}`, object, created: 1_750_000_000, model: MODEL });

function toolCallReply(call, query) {
  const args = JSON.stringify({ query: `${query} ${replyMarker(call)}` });
  const toolCall = { id: `call_${call}`, type: "function", function: { name: "search", arguments: args } };
  return completion(call, { content: null, tool_calls: [toolCall] }, "tool_calls");
}

function completion(call, message, finishReason) {
  const choices = [{ index: 0, message: { role: "assistant", ...message }, finish_reason: finishReason }];
  const body = Buffer.from(JSON.stringify({ ...envelope(call, "chat.completion"), choices, usage: USAGE }));
  return () => new Response(body, { headers: { "content-type": "application/json" } });
}

function streamedReply(call, chunkLength, write) {
  const event = (fields) => `data: ${JSON.stringify({ ...envelope(call, "chat.completion.chunk"), ...fields })}\n\n`;
  const delta = (fields, finishReason = null) =>
    event({ choices: [{ index: 0, delta: fields, finish_reason: finishReason }] });

  const text = write(chunkLength * (STREAM_CHUNKS - 1));
  const pieces = [...text.match(new RegExp(`.{${chunkLength}}`, "gs")), ` ${replyMarker(call)}`];
  const events = [
    delta({ role: "assistant", content: "" }),
    ...pieces.map((content) => delta({ content })),
    delta({}, "stop"),
    event({ choices: [], usage: USAGE }),
    "data: [DONE]\n\n",
  ].map((line) => Buffer.from(line));

  return () => new Response(ReadableStream.from(events), { headers: { "content-type": "text/event-stream" } });
}
