import { canonicalJson } from "@runtape/core";
import type { Message, ModelInput, Part, Span, ToolDefinition } from "@runtape/core";
import { hasMessages } from "@runtape/core/adapter";
import { JsonList } from "./json-list.ts";
import type { AttributeValue } from "./types.ts";

export type MappedAttributes = Record<string, AttributeValue | JsonList>;

export function addContent(attributes: MappedAttributes, span: Span): void {
  const { kind, input, output } = span;
  // A model call that was imported or recorded by hand may hold any value.
  if (kind === "llm" && hasMessages(input)) addPrompt(attributes, input);
  // Sorted keys make equal calls equal text, which is how a query finds a loop.
  else if (kind === "tool" && input != null) attributes["gen_ai.tool.call.arguments"] = canonicalJson(input);
  else if (input != null) attributes["runtape.input"] = JSON.stringify(input);

  if (kind === "llm" && hasMessages(output)) addReplies(attributes, output.messages, span);
  else if (kind === "tool" && output != null) attributes["gen_ai.tool.call.result"] = JSON.stringify(output);
  else if (output != null) attributes["runtape.output"] = JSON.stringify(output);
}

function addPrompt(attributes: MappedAttributes, { messages, tools, settings }: Partial<ModelInput>): void {
  if (messages?.length) attributes["gen_ai.input.messages"] = new JsonList(messages, jsonOfMessage);
  // Calls share their whole list of tools, so it is one item.
  if (tools?.length) attributes["gen_ai.tool.definitions"] = new JsonList([tools], jsonOfTools);
  const json = JSON.stringify(settings ?? {});
  if (json !== "{}") attributes["runtape.settings"] = json;
}

function addReplies(attributes: MappedAttributes, messages: Message[], span: Span): void {
  if (messages.length === 0) return;
  const finish_reason = span.finishReason ?? (span.status === "ok" ? "stop" : "error");
  const replies = messages.map(({ role, parts }) => ({ role, parts: parts.map(toOtelPart), finish_reason }));
  attributes["gen_ai.output.messages"] = JSON.stringify(replies);
}

function jsonOfTools(tools: ToolDefinition[]): string {
  return tools.map((tool) => JSON.stringify({ type: "function", ...tool })).join(",");
}

function jsonOfMessage({ role, parts }: Message): string {
  return JSON.stringify({ role, parts: parts.map(toOtelPart) });
}

function toOtelPart(part: Part): object {
  if (part.type === "uri" || part.type === "blob") {
    const { mimeType, ...rest } = part;
    return { ...rest, mime_type: mimeType, modality: mimeType?.split("/")[0] };
  }
  // A provider's signatures are never redacted, so they stay in the store.
  return "providerData" in part ? { ...part, providerData: undefined } : part;
}
