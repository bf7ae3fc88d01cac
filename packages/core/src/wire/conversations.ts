import { shared } from "../support/shared.ts";
import type { Message } from "../trace/types.ts";

/** Converts a list of messages if it is in the form of the reader's framework. */
export type ConversationReader = (items: readonly unknown[]) => Message[] | undefined;

const readers = shared("conversation readers", () => new Set<ConversationReader>());

/** Lets `recorder.llm` read arguments that hold a framework's own messages, and so follow a loop around it. */
export function addConversationReader(reader: ConversationReader): void {
  readers.add(reader);
}

export function fromFrameworkMessages(value: unknown): Message[] | undefined {
  if (!Array.isArray(value)) return undefined;
  for (const reader of readers) {
    const messages = reader(value);
    if (messages) return messages;
  }
  return undefined;
}
