import type { Message, Part } from "@runtape/core";
import { fromOpenAIMessages, fromSdkContent, hasMessages, isRecord, isSha256 } from "@runtape/core/adapter";
import { fromBedrockBlock, isBedrockBlock } from "./bedrock-blocks.ts";
import { type Fields, fieldsOf, listOf, parsedIfStructured, textOf } from "./values.ts";

const ROLES = new Map([
  ["human", "user"],
  ["ai", "assistant"],
  ["model", "assistant"],
  ["developer", "system"],
]);

/** Converts messages in the GenAI form, the AI SDK's, Bedrock's or OpenAI's. Each tool result becomes a message of its own. */
export function messagesFrom(raw: unknown, defaultRole: string): Message[] {
  if (raw == null) return [];
  return [raw].flat().flatMap((item) => {
    const message: Fields = isRecord(item) ? item : { content: item };
    const named = textOf(message.role)?.toLowerCase() ?? defaultRole;
    const role = ROLES.get(named) ?? named;
    const parts = Array.isArray(message.parts) ? message.parts.flatMap(partsFrom) : chatPartsOf({ ...message, role });
    const responses = parts.filter((part) => part.type === "tool_call_response");
    const rest = parts.filter((part) => part.type !== "tool_call_response");
    const messages: Message[] = responses.map((part) => ({ role: "tool", parts: [part] }));
    return rest.length > 0 || responses.length === 0 ? [...messages, { role, parts: rest }] : messages;
  });
}

/** A message's content, which an attribute holds either as plain text or as the JSON of a list of blocks. */
export function contentFrom(value: unknown): unknown {
  const blocks = listOf(parsedIfStructured(value));
  return blocks.length > 0 && blocks.every((block) => fieldsOf(block).type ?? isBedrockBlock(block)) ? blocks : value;
}

function chatPartsOf(message: Fields): Part[] {
  const blocks = listOf(message.content);
  // In a tool's message, the blocks are the result, unless they say whose result they are.
  const isOwnForm = message.role === "tool" && message.tool_call_id ? isToolResult : isNotOpenAi;
  if (blocks.some(isOwnForm)) {
    const calls = message.role === "assistant" ? chatPartsOf({ ...message, content: null }) : [];
    const parts = blocks.flatMap(partsFrom);
    return parts.some(({ type }) => type === "tool_call") ? parts : [...parts, ...calls];
  }
  return fromOpenAIMessages([message]).flatMap(({ parts }) => parts.flatMap(partsFrom));
}

const AI_SDK_TYPES = new Set<unknown>(["tool-call", "tool-result", "reasoning"]);

function isNotOpenAi(block: unknown): boolean {
  return AI_SDK_TYPES.has(fieldsOf(block).type) || !!sdkFileData(fieldsOf(block)) || isBedrockBlock(block);
}

function isToolResult(block: unknown): boolean {
  return fieldsOf(block).type === "tool-result" || fromBedrockBlock(block)?.type === "tool_call_response";
}

/** The bytes or URL of a file of the AI SDK's, which version 7 wraps in an object. */
function sdkFileData({ type, data, image }: Fields): string | undefined {
  const wrapper = fieldsOf(data);
  return type === "file" || type === "image" ? textOf(wrapper.data ?? wrapper.url ?? data ?? image) : undefined;
}

function inGenAiForm(raw: unknown): Fields {
  if (!isRecord(raw)) return { type: "text", content: raw };
  const data = sdkFileData(raw);
  if (!data) return fromBedrockBlock(raw) ?? raw;
  const file = { type: "file", data, mediaType: textOf(raw.mediaType ?? raw.mimeType), filename: textOf(raw.filename) };
  return { ...fromSdkContent([file])[0]?.parts[0] };
}

/** Gives a part whose fields have the right types, whatever the file held. */
export function partsFrom(raw: unknown): Part[] {
  const part = inGenAiForm(raw);
  const id = textOf(part.id ?? part.toolCallId) ?? "";
  const mimeType = textOf(part.mime_type ?? part.mimeType ?? part.mediaType);
  switch (part.type) {
    case "text":
    case "reasoning": {
      const content = textOf(part.content ?? part.text);
      return content ? [{ type: part.type, content }] : [];
    }
    case "tool_call":
    case "tool-call": {
      const input = parsedIfStructured(part.arguments ?? part.input ?? part.args ?? null);
      return [{ type: "tool_call", id, name: textOf(part.name ?? part.toolName) ?? "", arguments: input }];
    }
    case "tool_call_response":
    case "tool-result": {
      const output = fieldsOf(part.output);
      const isError = part.isError === true || textOf(output.type)?.startsWith("error");
      const response = parsedIfStructured(part.response ?? part.result ?? output.value ?? part.output ?? null);
      return [{ type: "tool_call_response", id, response, ...(isError && { isError }) }];
    }
    case "uri":
      return [{ type: "uri", uri: textOf(part.uri) ?? "", ...(mimeType && { mimeType }) }];
    case "blob":
      return [blobOf(part, mimeType)];
    case "other":
      return [{ type: "other", kind: textOf(part.kind) ?? "unknown", value: part.value ?? null }];
    default:
      return [{ type: "other", kind: textOf(part.type) ?? "unknown", value: part }];
  }
}

function blobOf(part: Fields, mimeType: string | undefined): Part {
  const name = textOf(part.name);
  const data = textOf(part.content ?? part.data);
  const sha256 = textOf(part.sha256);
  return {
    type: "blob",
    ...(mimeType && { mimeType }),
    ...(name && { name }),
    ...(data && { data }),
    // A store finds a blob's file by this name.
    ...(sha256 && isSha256(sha256) && { sha256 }),
    ...(typeof part.bytes === "number" && { bytes: part.bytes }),
  };
}

/** The parts of all messages in a model call's input or output. */
export function partsOf(content: unknown): Part[] {
  return hasMessages(content) ? content.messages.flatMap((message) => message.parts) : [];
}
