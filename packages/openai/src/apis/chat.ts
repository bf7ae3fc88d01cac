import type { Message } from "@runtape/core";
import { fromOpenAIMessage, fromOpenAIMessages, type ModelResult } from "@runtape/core/adapter";
import { replayChat, replayChatStream } from "../replay/chat.ts";
import type { Body } from "../sdk.ts";
import { ChatReader, type Completion, replyOf, usageOf } from "./chat-reader.ts";
import { settingsOf, toolsOf } from "./settings.ts";
import type { Api } from "./types.ts";

export const chat: Api = {
  operation: "chat",
  hasUsageOption: true,
  prompt: (body) => ({
    messages: fromOpenAIMessages(Array.isArray(body.messages) ? body.messages : []),
    tools: toolsOf(body),
    settings: settingsOf(body),
  }),
  result: resultOf,
  reader: (setup) => new ChatReader(setup),
  replay: replayChat,
  replayStream: replayChatStream,
};

/** The legacy API differs only in having bare text where chat has messages. */
export const completions: Api = {
  ...chat,
  operation: "text_completion",
  prompt: (body) => ({ messages: textMessages(body.prompt), settings: settingsOf(body, "prompt") }),
};

/** One user message for each text, or list of tokens. */
export function textMessages(input: unknown): Message[] {
  const items: unknown[] = Array.isArray(input) && typeof input[0] !== "number" ? input : [input];
  return items.map((item) =>
    Array.isArray(item)
      ? { role: "user", parts: [{ type: "other", kind: "tokens", value: item }] }
      : fromOpenAIMessage(item),
  );
}

function resultOf(response: Body): ModelResult {
  const completion = response as Completion;
  const choices = completion.choices ?? [];
  return {
    messages: choices.map((choice) => replyOf(choice.message ?? { content: choice.text })),
    usage: usageOf(completion),
    model: completion.model,
    responseId: completion.id,
    finishReason: choices[0]?.finish_reason,
    serviceTier: completion.service_tier,
  };
}
