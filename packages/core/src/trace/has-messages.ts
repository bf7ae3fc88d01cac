import type { Message } from "./types.ts";

/** Whether the input or output of a model call has the usual form. An imported one may hold any value. */
export function hasMessages(payload: unknown): payload is { messages: Message[] } {
  const messages = (payload as { messages?: Message[] } | null)?.messages;
  const isMessage = (message: Message | null): boolean =>
    Array.isArray(message?.parts) && message.parts.every((part) => typeof part?.type === "string");
  return Array.isArray(messages) && messages.every(isMessage);
}
