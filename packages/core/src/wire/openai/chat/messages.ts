import { isObject } from "../../../support/values.ts";
import type { Message, Part, ToolCallPart, ToolResponsePart } from "../../../trace/types.ts";
import { addContent, reasoningPart, responseOf, toolCallPart } from "../../blocks.ts";
import { recordsOf, textOf } from "../../fields.ts";
import { sign } from "../../provider-data.ts";

interface RawFunction {
  name?: string;
  arguments?: unknown;
  input?: unknown;
}

interface RawToolCall extends RawFunction {
  id?: string;
  function?: RawFunction;
  custom?: RawFunction;
  /** Gemini's thought signature. */
  extra_content?: { google?: { thought_signature?: string } };
}

interface RawMessage {
  role?: unknown;
  name?: string;
  content?: unknown;
  refusal?: unknown;
  audio?: unknown;
  annotations?: unknown[] | null;
  reasoning?: unknown;
  reasoning_content?: unknown;
  /** OpenRouter's signed reasoning. */
  reasoning_details?: unknown;
  tool_call_id?: string;
  tool_calls?: RawToolCall[] | null;
  function_call?: RawFunction | null;
}

/** Converts messages in OpenAI's chat format, or Anthropic's. Each tool result becomes a message of its own. */
export function fromOpenAIMessages(raw: readonly unknown[]): Message[] {
  const messages: Message[] = [];
  for (const item of raw) {
    const message = fromOpenAIMessage(item);
    const isText = message.parts.length === 1 && message.parts[0]?.type === "text";
    if (isText || message.role !== "user" || !message.parts.some(isToolResponse)) {
      messages.push(message);
      continue;
    }
    for (const part of message.parts.filter(isToolResponse)) messages.push({ role: "tool", parts: [part] });
    const rest = message.parts.filter((part) => !isToolResponse(part));
    if (rest.length > 0) messages.push({ role: "user", parts: rest });
  }
  return messages;
}

/** Converts one message. Bare text counts as the user's. */
export function fromOpenAIMessage(raw: unknown): Message {
  const message: RawMessage = isObject(raw) ? raw : { content: raw };
  const role = typeof message.role === "string" ? message.role : "user";
  if (role === "tool" || role === "function") {
    // A legacy function call has no id, so its name stands in on both sides.
    const id = textOf(message.tool_call_id ?? message.name) ?? "";
    return { role: "tool", parts: [{ type: "tool_call_response", id, response: responseOf(message.content) }] };
  }
  const { content } = message;
  const parts: Part[] = content && typeof content === "string" ? [{ type: "text", content }] : [];
  if (parts.length === 0) addContent(parts, content);
  if (role === "assistant") addReply(parts, message);
  return { role: role === "developer" ? "system" : role, parts };
}

/** Adds what only a reply has beside its content. */
function addReply(parts: Part[], message: RawMessage): void {
  const thoughts = message.reasoning_content || message.reasoning;
  const content = typeof thoughts === "string" ? thoughts : "";
  const { reasoning_details } = message;
  if (Array.isArray(reasoning_details) && reasoning_details.length > 0) {
    parts.unshift(
      sign(reasoningPart(content), "openrouter", { reasoning_details: reasoning_details.map(withoutProse) }),
    );
  } else if (content) parts.unshift(reasoningPart(content));

  if (message.refusal) parts.push({ type: "other", kind: "refusal", value: message.refusal });
  if (message.annotations?.length) parts.push({ type: "other", kind: "annotations", value: message.annotations });
  if (message.audio && isObject(message.audio)) {
    const { data, ...value } = message.audio;
    parts.push({ type: "other", kind: "audio", value });
    if (typeof data === "string") parts.push({ type: "blob", data });
  }
  if (message.tool_calls) for (const call of recordsOf(message.tool_calls)) parts.push(toolCallOf(call));
  if (message.function_call) parts.push(toolCallOf({ id: message.function_call.name, ...message.function_call }));
}

/** `providerData` is never redacted, so the text stays in the part's content alone. */
function withoutProse(detail: unknown): unknown {
  const { type, id, format, index, signature, data } = isObject(detail) ? detail : {};
  return { type, id, format, index, signature, data };
}

function toolCallOf(call: RawToolCall): ToolCallPart {
  const target = call.function ?? call.custom ?? call;
  const part = toolCallPart(call.id, target.name, target.arguments ?? target.input ?? "");
  const extra = call.extra_content;
  return extra ? sign(part, "google", { thoughtSignature: extra.google?.thought_signature }) : part;
}

function isToolResponse(part: Part): part is ToolResponsePart {
  return part.type === "tool_call_response";
}
