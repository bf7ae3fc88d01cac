import type { Message, Part, Span } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { textOf } from "./format.ts";

/** The messages that a model call was sent. Empty where they were not kept, or were imported in another form. */
export function promptOf(span: Span): Message[] {
  return messagesIn(span.input);
}

/** The messages that a model call answered with. */
export function replyOf(span: Span): Message[] {
  return messagesIn(span.output);
}

/** Whether anything of a call's input or output was kept, so that it can be compared with another's. */
export function hasContent(span: Span): boolean {
  return span.input != null || span.output != null;
}

/** A message as plain text, a part a line. */
export function messageText(message: Message): string {
  return partsOf(message).map(partText).join("\n");
}

export function partText(part: Part): string {
  switch (part.type) {
    case "text":
      return textOf(part.content);
    case "reasoning":
      return `(reasoning) ${textOf(part.content)}`;
    case "tool_call":
      return `${part.name}(${textOf(part.arguments)})`;
    case "tool_call_response":
      return textOf(part.response);
    case "blob":
      return `[${part.name ?? part.mimeType ?? "file"} ${part.sha256?.slice(0, 12) ?? "not kept"}]`;
    case "uri":
      return `[${part.uri}]`;
    default:
      return textOf(part);
  }
}

/** An imported message may be anything. */
export function partsOf(message: Message | undefined): Part[] {
  return Array.isArray(message?.parts) ? message.parts.filter((part) => typeof part?.type === "string") : [];
}

function messagesIn(payload: unknown): Message[] {
  const messages = isRecord(payload) ? payload.messages : undefined;
  const first: unknown = Array.isArray(messages) ? messages[0] : undefined;
  return isRecord(first) && Array.isArray(first.parts) ? (messages as Message[]) : [];
}
