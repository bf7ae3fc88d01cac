import type { Part, ReasoningPart } from "@runtape/core";
import { addContent, isObject, sign } from "@runtape/core/adapter";

/** The fields of LangChain's standard content blocks, and of those that its Google models pass through. */
interface Block {
  type?: string;
  reasoning?: string;
  signature?: string;
  data?: string | Uint8Array;
  url?: string;
  fileId?: string;
  fileUri?: string;
  mimeType?: string;
  mime_type?: string;
  inlineData?: Block;
}

/** Blocks that repeat an entry of the message's `tool_calls`. */
const TOOL_CALL_BLOCKS = new Set([
  "tool_call",
  "tool_call_chunk",
  "invalid_tool_call",
  "tool_use",
  "input_json_delta",
  "functionCall",
]);
const MEDIA_BLOCKS = new Set(["image", "audio", "video", "file", "media", "inlineData"]);

/** Reads `content` itself, since the `contentBlocks` getter translates the whole message on every access. */
export function partsOf(content: unknown): Part[] {
  if (content && typeof content === "string") return [{ type: "text", content }];
  const parts: Part[] = [];
  if (Array.isArray(content)) for (const block of content) addBlock(parts, block);
  else addContent(parts, content);
  return parts;
}

/** A tool's result: its text, or its parts if there is more to it than text. */
export function toolResponseOf(content: unknown): unknown {
  if (!Array.isArray(content)) return content;
  const parts = partsOf(content);
  return parts.every((part) => part.type === "text") ? parts.map((part) => part.content).join("") : parts;
}

function addBlock(parts: Part[], value: unknown): void {
  const block: Block = isObject(value) ? value : {};
  if (TOOL_CALL_BLOCKS.has(block.type ?? "")) return;
  const part = reasoningOf(block) ?? mediaOf(block);
  if (part) parts.push(part);
  else addContent(parts, value);
}

function reasoningOf({ type, reasoning, signature }: Block): Part | undefined {
  return type === "reasoning"
    ? sign<ReasoningPart, "anthropic">({ type, content: reasoning ?? "" }, "anthropic", { signature })
    : undefined;
}

function mediaOf(block: Block): Part | undefined {
  if (!MEDIA_BLOCKS.has(block.type ?? "")) return undefined;
  const { data, url, fileId, fileUri, mime_type, mimeType = mime_type } = block.inlineData ?? block;
  if (data) return { type: "blob", mimeType, data };
  const uri = url ?? fileId ?? fileUri;
  if (!uri) return undefined;
  return uri.startsWith("data:") ? { type: "blob", mimeType, data: uri } : { type: "uri", mimeType, uri };
}
