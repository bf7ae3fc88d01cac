import {
  BaseMessage,
  coerceMessageLikeToMessage,
  type AIMessage,
  type BaseMessageLike,
  type ChatMessage,
  type ToolMessage,
} from "@langchain/core/messages";
import type { Message, Part, ToolCallPart } from "@runtape/core";
import { providerDataOf, sign } from "@runtape/core/adapter";
import { partsOf, toolResponseOf } from "./content.ts";

/** What providers keep in a reply's `additional_kwargs`, and need back on the next call. */
export interface ReplyExtras {
  reasoning_content?: string;
  /** An item of OpenAI's Responses API. */
  reasoning?: { type?: string; id?: string; encrypted_content?: string; summary?: object[] };
  refusal?: unknown;
  __openai_function_call_ids__?: Record<string, string>;
  __gemini_function_call_thought_signatures__?: Record<string, string>;
}

interface ReplyMetadata {
  model_provider?: string;
  /** The items of OpenAI's Responses API. */
  output?: { type?: string; id?: string; phase?: string; content?: { text?: string }[] }[];
}

/** Runs for each message of each call, so it reads plain fields only and copies no text. */
export function toMessage(message: BaseMessage): Message {
  switch (message.type) {
    case "ai":
      return toReply(message);
    case "tool":
      return toToolResult(message as ToolMessage);
    case "human":
      return { role: "user", parts: partsOf(message.content) };
    case "generic":
      return { role: (message as ChatMessage).role, parts: partsOf(message.content) };
    case "remove":
      return { role: "remove", parts: [{ type: "other", kind: "remove", value: message.id }] };
    default:
      return { role: message.type, parts: partsOf(message.content) };
  }
}

export function readConversation(items: readonly unknown[]): Message[] | undefined {
  if (!items.some((item) => BaseMessage.isInstance(item))) return undefined;
  return items.map((item) => toMessage(coerceMessageLikeToMessage(item as BaseMessageLike)));
}

/** Takes any kind of message: a stream whose provider names no role ends as a generic one. */
export function toReply(message: BaseMessage): Message {
  const { tool_calls: calls = [], invalid_tool_calls: invalidCalls = [] } = message as Partial<AIMessage>;
  const extras: ReplyExtras = message.additional_kwargs as ReplyExtras;
  const parts = partsOf(message.content);
  const metadata: ReplyMetadata = message.response_metadata;
  if (metadata.model_provider?.startsWith("google") || "__gemini_function_call_thought_signatures__" in extras)
    signAsGemini(parts);
  if (Array.isArray(metadata.output)) addItemIds(parts, metadata.output);
  addReasoning(parts, extras);
  if (extras.refusal) parts.push({ type: "other", kind: "refusal", value: extras.refusal });
  for (const call of calls) parts.push(toToolCall(call, extras));
  // `ChatAnthropic` reports the streamed input of a server's own tool as an invalid call with no name.
  for (const call of invalidCalls) if (call.name) parts.push(toToolCall(call, extras));
  return { role: "assistant", parts };
}

/** LangChain gives Gemini's thoughts in the block that Claude's come in. */
function signAsGemini(parts: Part[]): void {
  for (const part of parts) {
    const thoughtSignature = providerDataOf(part).anthropic?.signature;
    if (part.type === "reasoning" && thoughtSignature) part.providerData = { google: { thoughtSignature } };
  }
}

/** The ids of the Responses API's message items are only in the raw output. */
function addItemIds(parts: Part[], output: NonNullable<ReplyMetadata["output"]>): void {
  const texts = parts.filter((part) => part.type === "text");
  for (const { type, id, phase, content } of output) {
    if (type !== "message" || !Array.isArray(content)) continue;
    const own = texts.splice(0, content.filter((block) => block.text).length);
    for (const part of own) sign(part, "openai", { itemId: id, phase });
  }
}

function addReasoning(parts: Part[], { reasoning_content: content, reasoning: item }: ReplyExtras): void {
  if (!content && !item?.id) return;
  let part = parts.find((candidate) => candidate.type === "reasoning");
  if (!part) parts.unshift((part = { type: "reasoning", content: content ?? "" }));
  // Provider data is never redacted, so the item's summary stays out of it.
  if (item?.id) sign(part, "openai", { itemId: item.id, reasoningEncryptedContent: item.encrypted_content });
}

function toToolCall(call: { id?: string; name?: string; args?: unknown }, extras: ReplyExtras): ToolCallPart {
  const id = call.id ?? "";
  const part: ToolCallPart = { type: "tool_call", id, name: call.name ?? "", arguments: call.args };
  const { __openai_function_call_ids__: itemIds, __gemini_function_call_thought_signatures__: signatures } = extras;
  if (itemIds) sign(part, "openai", { itemId: itemIds[id] });
  return signatures ? sign(part, "google", { thoughtSignature: signatures[id] }) : part;
}

function toToolResult({ tool_call_id: id, content, status }: ToolMessage): Message {
  const part: Part = { type: "tool_call_response", id, response: toolResponseOf(content) };
  if (status === "error") part.isError = true;
  return { role: "tool", parts: [part] };
}
