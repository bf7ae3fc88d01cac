import { sharedKey } from "../support/shared.ts";
import type { Message } from "../trace/types.ts";

const BRAND = sharedKey("MessageList");

/** Marks a conversation inside a step's or tool's payload, so that each of its messages is stored once. */
export class MessageList {
  readonly messages: Message[];

  constructor(messages: Message[]) {
    this.messages = messages;
  }

  static {
    Object.defineProperty(this.prototype, BRAND, { value: true });
  }

  static is(value: object): value is MessageList {
    return BRAND in value;
  }
}
