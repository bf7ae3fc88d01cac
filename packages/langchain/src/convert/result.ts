import type { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { ChatGeneration, Generation, LLMResult } from "@langchain/core/outputs";
import type { Message } from "@runtape/core";
import type { ModelResult, ResponseFacts } from "@runtape/core/adapter";
import { partsOf } from "./content.ts";
import { toReply } from "./messages.ts";
import { geminiUsageOf, usageOf } from "./usage.ts";

/** The names that LangChain's models give to what a response says of itself. */
interface ResponseMetadata {
  id?: string;
  model?: string;
  model_name?: string;
  normalized_finish_reason?: string;
  finish_reason?: string;
  finishReason?: string;
  stop_reason?: string;
  service_tier?: string;
}

/** Single chunks of a stream. LangChain's merged message adds up numbers and joins strings that a provider repeats. */
export interface LastChunks {
  /** How many there were in all. */
  count: number;
  withUsage?: BaseMessage;
  finishing?: ResponseMetadata;
}

export function toResult({ generations, llmOutput }: LLMResult, last: LastChunks, isGemini: boolean): ModelResult {
  // A stream with no chunk at all ends with `[undefined]`.
  const choices = (generations[0] ?? []).filter(Boolean);
  const first: Partial<ChatGeneration> = choices[0] ?? {};
  const result: ModelResult = factsOf(first.message, first.generationInfo, last.finishing);
  const counted = (last.withUsage ?? first.message) as AIMessage | undefined;
  result.usage = isGemini
    ? geminiUsageOf(counted?.usage_metadata, last.count, first.generationInfo)
    : usageOf(counted, llmOutput);
  result.messages = choices.map(toChoice);
  return result;
}

function toChoice(generation: Generation | ChatGeneration): Message {
  return "message" in generation ? toReply(generation.message) : { role: "assistant", parts: partsOf(generation.text) };
}

function factsOf(
  message: BaseMessage | undefined,
  info?: ResponseMetadata,
  finishing?: ResponseMetadata,
): ResponseFacts {
  const said: ResponseMetadata = { ...info, ...message?.response_metadata, ...finishing };
  const { id = message?.id, normalized_finish_reason: normalized } = said;
  return {
    model: said.model_name ?? said.model ?? (message?.additional_kwargs.model as string | undefined),
    // LangChain makes up an id where the provider gave none.
    responseId: id?.startsWith("run-") ? undefined : id,
    finishReason:
      (normalized === "other" ? undefined : normalized) ?? said.finish_reason ?? said.finishReason ?? said.stop_reason,
    serviceTier: said.service_tier,
  };
}
