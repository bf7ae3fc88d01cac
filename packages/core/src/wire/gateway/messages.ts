import { isObject } from "../../support/values.ts";
import type { Message, Part } from "../../trace/types.ts";
import { recordsOf, textOf } from "../fields.ts";
import { toPart, toToolResultParts } from "./parts.ts";
import type { SdkMessage, SdkPart } from "./types.ts";

/** Converts a prompt: either as the app wrote it, which telemetry sees, or as the model gets it. */
export function fromSdkMessages(prompt: SdkMessage[]): Message[] {
  const messages: Message[] = [];
  for (const message of recordsOf(prompt)) {
    const role = textOf(message.role) ?? "user";
    const text = textOf(message.content);
    if (text !== undefined) {
      messages.push({ role, parts: [{ type: "text", content: text }] });
      continue;
    }
    const content = recordsOf(message.content as SdkPart[]);
    if (role === "tool") {
      for (const part of content) {
        if (part.type === "tool-result") messages.push({ role, parts: toToolResultParts(part) });
      }
    } else {
      messages.push({ role, parts: toParts(content, "tool-approval-request") });
    }
  }
  return messages;
}

export function fromSdkContent(content: SdkPart[]): Message[] {
  return [{ role: "assistant", parts: toParts(recordsOf(content)) }];
}

function toParts(content: readonly SdkPart[], skippedType?: string): Part[] {
  const parts: Part[] = [];
  for (const sdkPart of content) {
    if (skippedType && sdkPart.type === skippedType) continue;
    const part = toPart(sdkPart);
    if (part.type !== "text" || part.content !== "" || part.providerData) parts.push(part);
  }
  return parts;
}

/** Without tool calls, its messages read the same as OpenAI's. */
export function readSdkConversation(items: readonly unknown[]): Message[] | undefined {
  const isToolPart = (part: unknown): boolean => isObject(part) && "toolCallId" in part;
  const usesTools = items.some(
    (item) => isObject(item) && Array.isArray(item["content"]) && item["content"].some(isToolPart),
  );
  return usesTools ? fromSdkMessages(items as SdkMessage[]) : undefined;
}
