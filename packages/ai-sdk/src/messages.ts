import type { Message, Part } from "@runtape/core";
import { isObject } from "@runtape/core/adapter";
import { toPart, toToolResultParts } from "./parts.ts";
import type { SdkMessage, SdkPart } from "./sdk-types.ts";

/** Converts a prompt: either as the app wrote it, which telemetry sees, or as the model gets it. */
export function toMessages(prompt: SdkMessage[]): Message[] {
  const messages: Message[] = [];
  for (const { role, content } of prompt) {
    if (typeof content === "string") {
      messages.push({ role, parts: [{ type: "text", content }] });
    } else if (role === "tool") {
      for (const part of content) {
        if (part.type === "tool-result") messages.push({ role, parts: toToolResultParts(part) });
      }
    } else {
      messages.push({ role, parts: toParts(content, "tool-approval-request") });
    }
  }
  return messages;
}

export function toAnswer(content: SdkPart[]): Message[] {
  return [{ role: "assistant", parts: toParts(content) }];
}

function toParts(content: SdkPart[], skippedType?: string): Part[] {
  const parts: Part[] = [];
  for (const sdkPart of content) {
    if (sdkPart.type === skippedType) continue;
    const part = toPart(sdkPart);
    if (part.type !== "text" || part.content !== "" || part.providerData) parts.push(part);
  }
  return parts;
}

/** Without tool calls, its messages read the same as OpenAI's. */
export function readConversation(items: readonly unknown[]): Message[] | undefined {
  const isToolPart = (part: unknown): boolean => isObject(part) && "toolCallId" in part;
  const usesTools = items.some(
    (item) => isObject(item) && Array.isArray(item["content"]) && item["content"].some(isToolPart),
  );
  return usesTools ? toMessages(items as SdkMessage[]) : undefined;
}
