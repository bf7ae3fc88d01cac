import type { Message, Part, Span } from "@runtape/core";
import { endsOfLongPrompt, fieldsOf, isRecord } from "@runtape/core/adapter";
import { textOf } from "./format.ts";

/** The messages that a model call was sent. Empty where they were not kept, or were imported in another form. */
export function promptOf(span: Span): Message[] {
  return messagesIn(span.input);
}

/** The messages that a model call answered with. */
export function replyOf(span: Span): Message[] {
  return messagesIn(span.output);
}

/** The parts of all the messages that a model call answered with. */
export function replyPartsOf(span: Span): Part[] {
  return replyOf(span).flatMap(partsOf);
}

export function hasToolCall(span: Span): boolean {
  return replyPartsOf(span).some(({ type }) => type === "tool_call");
}

/** What a model call said, without its reasoning and tool calls. */
export function replyTextOf(span: Span): string {
  const parts = replyPartsOf(span);
  return parts.length === 0 && typeof span.output === "string" ? span.output : spokenTextIn(parts);
}

/** A model call's `tools` or `settings`. */
export function inputField(call: Span, field: "tools" | "settings"): unknown {
  return isRecord(call.input) && newestMessageOf(call) ? call.input[field] : undefined;
}

export function settingsOf(call: Span): Readonly<Record<string, unknown>> {
  return fieldsOf(inputField(call, "settings"));
}

/** The names of the tools that a model call was free to use. */
export function offeredTo(call: Span): string[] {
  const tools = inputField(call, "tools");
  if (!Array.isArray(tools) || settingsOf(call).toolChoice === "none") return [];
  return tools.flatMap((tool) => (isRecord(tool) && typeof tool.name === "string" ? tool.name : []));
}

/** A prompt from its last message to its first. A long one is built only if more than its newest few are read. */
export function* promptBackwards(span: Span): Generator<Message, undefined> {
  const newest = endsOfLongPrompt(span.input)?.newest ?? [];
  yield* newest.toReversed();
  const prompt = promptOf(span);
  for (let at = prompt.length - newest.length - 1; at >= 0; at--) yield prompt[at] as Message;
}

/** The messages of a prompt that follow the model's last reply. */
export function newsOf(call: Span): Message[] {
  const news: Message[] = [];
  for (const message of promptBackwards(call)) {
    if (message?.role === "assistant") break;
    news.push(message);
  }
  return news.reverse();
}

/** What the user has said since the model's last reply. */
export function newestUserTextOf(span: Span): string {
  const said = newsOf(span).filter((message) => message?.role === "user");
  return said.map(spokenTextOf).join("\n");
}

/** A message without its reasoning, tool calls and results. */
export function spokenTextOf(message: Message): string {
  return spokenTextIn(partsOf(message));
}

function spokenTextIn(parts: Part[]): string {
  return parts.flatMap((part) => (part.type === "text" ? textOf(part.content) : [])).join("\n");
}

export function newestMessageOf(span: Span): Message | undefined {
  return promptBackwards(span).next().value;
}

/** Whether anything of a call's input or output was kept, so that it can be compared with another's. */
export function hasContent(span: Span): boolean {
  return span.input != null || span.output != null;
}

/** A message as plain text, a part a line. */
export function messageText(message: Message): string {
  return partsOf(message).map(partText).join("\n");
}

/** One part of a message as plain text. A file is given by its name. */
export function partText(part: Part): string {
  switch (part.type) {
    case "text":
      return textOf(part.content);
    case "reasoning":
      return `(reasoning) ${textOf(part.content)}`;
    case "tool_call":
      return part.arguments == null ? part.name : `${part.name}(${textOf(part.arguments)})`;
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
