import { canonicalJson } from "@runtape/core";
import type { Message, ModelInput, Part, Span, ToolDefinition } from "@runtape/core";
import { hasMessages } from "@runtape/core/adapter";
import { type Fragment, fragmentOf, SharedJsonArray } from "./shared-json.ts";
import type { AttributeValue } from "./types.ts";

export type MappedAttributes = Record<string, AttributeValue | SharedJsonArray>;

/** A shorter list is the start of a conversation or all of it, where sharing costs more than it saves. */
const MIN_SHARED_ITEMS = 3;
const fragments = new WeakMap<object, Fragment>();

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
  if (messages?.length) attributes["gen_ai.input.messages"] = jsonArrayOf(messages, toOtelMessage);
  if (tools?.length) attributes["gen_ai.tool.definitions"] = jsonArrayOf(tools, toOtelTool);
  const json = JSON.stringify(settings ?? {});
  if (json !== "{}") attributes["runtape.settings"] = json;
}

function addReplies(attributes: MappedAttributes, messages: Message[], span: Span): void {
  if (messages.length === 0) return;
  const finish_reason = span.finishReason ?? (span.status === "ok" ? "stop" : "error");
  const replies = messages.map(({ role, parts }) => ({ role, parts: parts.map(toOtelPart), finish_reason }));
  attributes["gen_ai.output.messages"] = JSON.stringify(replies);
}

function jsonArrayOf<Item extends object>(items: Item[], convert: (item: Item) => unknown): SharedJsonArray | string {
  if (items.length < MIN_SHARED_ITEMS) return JSON.stringify(items.map(convert));
  return new SharedJsonArray(
    items.map((item) => {
      let fragment = fragments.get(item);
      if (!fragment) fragments.set(item, (fragment = fragmentOf(convert(item))));
      return fragment;
    }),
  );
}

function toOtelTool(tool: ToolDefinition): object {
  return { type: "function", ...tool };
}

function toOtelMessage(message: Message): object {
  return { role: message.role, parts: message.parts.map(toOtelPart) };
}

function toOtelPart(part: Part): object {
  if (part.type === "uri" || part.type === "blob") {
    const { mimeType, ...rest } = part;
    return { ...rest, mime_type: mimeType, modality: mimeType?.split("/")[0] };
  }
  // A provider's signatures are never redacted, so they stay in the store.
  return "providerData" in part ? { ...part, providerData: undefined } : part;
}
