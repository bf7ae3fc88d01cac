import type { AIMessageFields, ContentBlock } from "@langchain/core/messages";
import type { Message, Part, ReasoningPart, ToolCallPart } from "@runtape/core";
import { isObject } from "@runtape/core/adapter";
import type { ReplyExtras } from "../convert/messages.ts";

/** How a model class lays out a reply: as text, in blocks with `thinking`, or as OpenAI's Responses API does. */
export type Layout = "text" | "thinking" | "responses";

export type ReplyFields = Required<Pick<AIMessageFields, "content" | "tool_calls" | "invalid_tool_calls">> & {
  additional_kwargs: Record<string, unknown>;
};

/** The inverse of `toReply`, so that the next call matches its recording, and a real provider can go on from here. */
export function fromReply({ parts }: Message, layout: Layout): ReplyFields {
  const blocks: ContentBlock[] = [];
  const extras: ReplyExtras = {};
  const fields: ReplyFields = { content: "", tool_calls: [], invalid_tool_calls: [], additional_kwargs: {} };
  for (const part of parts) {
    if (part.type === "tool_call") addToolCall(part, fields, extras);
    else if (part.type === "reasoning") addReasoning(part, layout, blocks, extras);
    else if (part.type === "other" && part.kind === "refusal") extras.refusal = part.value;
    else blocks.push(...blocksOf(part));
  }
  fields.content = layout === "responses" ? blocks : contentOf(blocks);
  fields.additional_kwargs = { ...extras };
  return fields;
}

export function contentOf(blocks: ContentBlock[]): string | ContentBlock[] {
  const [only = { type: "text", text: "" }] = blocks;
  return blocks.length <= 1 && only.type === "text" ? (only.text as string) : blocks;
}

export function blocksOf(part: Part): ContentBlock[] {
  if (part.type === "text") return [{ type: "text", text: part.content }];
  if (part.type === "other") return isObject(part.value) && "type" in part.value ? [part.value as ContentBlock] : [];
  if (part.type !== "blob" && part.type !== "uri") return [];
  const type = /^(?:image|audio|video)/.exec(part.mimeType ?? "image")?.[0] ?? "file";
  if (part.type === "uri") return [{ type, mimeType: part.mimeType, url: part.uri }];
  return part.data ? [{ type, mimeType: part.mimeType, data: part.data }] : [];
}

function addReasoning(part: ReasoningPart, layout: Layout, blocks: ContentBlock[], extras: ReplyExtras): void {
  const { content, providerData: { signature, redactedData, itemId, encryptedContent } = {} } = part;
  if (typeof itemId === "string") {
    const summary = content ? [{ type: "summary_text", text: content }] : [];
    extras.reasoning = { type: "reasoning", id: itemId, summary };
    if (typeof encryptedContent === "string") extras.reasoning.encrypted_content = encryptedContent;
    if (!content) return;
  }
  const signed = signature ? { signature } : {};
  if (redactedData) blocks.push({ type: "redacted_thinking", data: redactedData });
  else if (layout === "thinking") blocks.push({ type: "thinking", thinking: content, ...signed });
  else if (layout === "responses" || signature) blocks.push({ type: "reasoning", reasoning: content, ...signed });
  else extras.reasoning_content = (extras.reasoning_content ?? "") + content;
}

function addToolCall(part: ToolCallPart, fields: ReplyFields, extras: ReplyExtras): void {
  const { id, name, arguments: args, providerData: { itemId, thoughtSignature } = {} } = part;
  // Arguments are stored parsed, so text is what the model garbled.
  if (typeof args === "string" && args !== "") {
    fields.invalid_tool_calls.push({ type: "invalid_tool_call", id, name, args, error: "Malformed args." });
  } else fields.tool_calls.push({ type: "tool_call", id, name, args: isObject(args) ? args : {} });
  if (typeof itemId === "string") (extras.__openai_function_call_ids__ ??= {})[id] = itemId;
  if (typeof thoughtSignature === "string") {
    (extras.__gemini_function_call_thought_signatures__ ??= {})[id] = thoughtSignature;
  }
}

/** The reply as items of the Responses API, which `ChatOpenAI` sends back as they are. */
export function outputItemsOf({ content, tool_calls: calls, additional_kwargs: extras }: ReplyFields): object[] {
  const { reasoning, __openai_function_call_ids__: itemIds } = extras as ReplyExtras;
  const texts = (Array.isArray(content) ? content : []).filter((block) => block.type === "text");
  const said = texts.map(({ text }) => ({ type: "output_text", text, annotations: [] }));
  return [
    ...(reasoning ? [reasoning] : []),
    ...(said.length > 0 ? [{ type: "message", role: "assistant", content: said }] : []),
    ...calls.map(({ id = "", name, args }) => ({
      type: "function_call",
      id: itemIds?.[id],
      call_id: id,
      name,
      arguments: JSON.stringify(args),
    })),
  ];
}
