import { sameMessage } from "../../payload/same.ts";
import type { Message, ToolCallPart, ToolResponsePart } from "../../trace/types.ts";
import type { Prompt } from "../../wire/types.ts";
import type { FoundIds } from "../found-ids.ts";
import { Digest, digestOf } from "./digest.ts";

/** An earlier reply in a prompt, with the results of its tool calls. */
export interface AnsweredReply {
  /** The index of its first message. */
  at: number;
  /** Empty where the provider keeps the history. */
  calls: ToolCallPart[];
  results: ToolResponsePart[];
  /** All the user's messages after those results. */
  userMessages: Message[];
}

/** Frameworks add tool calls of their own after the model's, such as a handoff, but not many. */
const MAX_REPLIES = 4;
/** How many messages at the end of a prompt may be reminders, or the start of an answer, that the next prompt leaves out. */
const MAX_REMINDERS = 3;
const USER_SETTINGS = ["user", "safetyIdentifier"];

/** What a prompt shows of the run that it continues. Nothing is worked out until it is asked for. */
export class Evidence {
  readonly prompt: Prompt;
  readonly ids: FoundIds | undefined;
  #replies: AnsweredReply[] | undefined;
  /** The digest of the messages before each index. */
  #histories: number[] | undefined;

  constructor(prompt: Prompt, ids: FoundIds | undefined) {
    this.ids = ids;
    this.prompt = prompt;
  }

  /** Newest first. */
  get replies(): AnsweredReply[] {
    this.#replies ??= answeredReplies(this.prompt.messages);
    return this.#replies;
  }

  /** Whether its first `count` messages are the whole of an earlier prompt, for the same user. */
  beginsWith({ prompt: earlier }: Evidence, count: number): boolean {
    const { messages, settings } = this.prompt;
    const before = earlier.messages;
    if (before.length !== count || USER_SETTINGS.some((name) => settings?.[name] !== earlier.settings?.[name]))
      return false;
    for (let at = 0; at < count; at++) if (!sameMessage(before[at], messages[at] as Message)) return false;
    return true;
  }

  historyBefore(index: number): number {
    if (!this.#histories) {
      const { messages, settings } = this.prompt;
      const digest = new Digest().value(USER_SETTINGS.map((name) => settings?.[name]));
      this.#histories = [digest.result, ...messages.map((message) => digest.message(message).result)];
    }
    return this.#histories[index] as number;
  }

  /** What the next prompt may hold before this call's reply: all of this one, or all but its reminders. */
  nextHistories(): number[] {
    const { messages } = this.prompt;
    const firstQuestion = messages.findIndex(({ role }) => role !== "system");
    const histories = [this.historyBefore(messages.length)];
    for (let end = messages.length - 1; end > firstQuestion && histories.length <= MAX_REMINDERS; end--) {
      if (messages[end]?.role === "tool") break;
      // What follows a reply is the user's next question.
      if (messages[end - 1]?.role === "assistant") break;
      histories.push(this.historyBefore(end));
    }
    return histories;
  }
}

/** Absent unless it is a user's message with text. */
export function userTextOf(message: Message | undefined): number | undefined {
  const text = message?.role === "user" ? message.parts.findLast((part) => part.type === "text") : undefined;
  return text && digestOf(text.content);
}

function answeredReplies(messages: readonly Message[]): AnsweredReply[] {
  const replies: AnsweredReply[] = [];
  const userMessages: Message[] = [];
  let reply: AnsweredReply | undefined;
  for (let at = messages.length - 1; at >= 0; at--) {
    const message = messages[at] as Message;
    if (message.role === "assistant") {
      if (!reply) continue;
      reply.at = at;
      reply.calls.unshift(...message.parts.filter((part) => part.type === "tool_call"));
      if (messages[at - 1]?.role === "assistant") continue;
      reply = undefined;
      if (replies.length === MAX_REPLIES) break;
    } else if (message.parts[0]?.type === "tool_call_response") {
      if (!reply) {
        reply = { at: 0, calls: [], results: [], userMessages: [...userMessages] };
        replies.push(reply);
      }
      reply.results.unshift(...message.parts.filter((part) => part.type === "tool_call_response"));
    } else if (message.role === "user") userMessages.push(message);
  }
  return replies;
}
