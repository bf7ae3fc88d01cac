import type { Message, ModelInput, ToolDefinition } from "@runtape/core";
import { SETTING_ATTRIBUTES } from "../mapping/conventions.ts";
import type { AttributeMap } from "./attribute-map.ts";
import { promptInEvents, repliesInEvents } from "./events.ts";
import { contentFrom, messagesFrom, partsFrom } from "./parts.ts";
import type { RawSpan } from "./raw-spans.ts";
import { type Fields, fieldsOf, listOf, parsed, parsedIfStructured, textOf } from "./values.ts";

export function modelInputOf(span: RawSpan): ModelInput {
  const { attributes } = span;
  const instructions = [parsedIfStructured(attributes.get("gen_ai.system_instructions")) ?? []]
    .flat()
    .flatMap(partsFrom);
  const system: Message[] = instructions.length > 0 ? [{ role: "system", parts: instructions }] : [];
  const raw =
    parsedIfStructured(attributes.first("gen_ai.input.messages", "ai.prompt.messages", "gen_ai.prompt")) ??
    firstFilled(
      attributes.list("llm.input_messages").map(openInferenceMessage),
      attributes.list("gen_ai.prompt").map(openLlmetryMessage),
      promptInEvents(span),
      attributes.list("embedding.embeddings").map((item) => item.get("embedding.text")),
      listOf(attributes.get("ai.values")).map(parsed),
      listOf(attributes.get("llm.prompts")),
    );
  return {
    messages: [...system, ...messagesFrom(raw, "user")],
    tools: toolsOf(attributes),
    settings: settingsOf(attributes),
  };
}

export function modelRepliesOf(span: RawSpan): Message[] {
  const { attributes } = span;
  const raw =
    parsedIfStructured(attributes.first("gen_ai.output.messages", "gen_ai.completion")) ??
    firstFilled(
      attributes.list("llm.output_messages").map(openInferenceMessage),
      attributes.list("gen_ai.completion").map(openLlmetryMessage),
      aiSdkReply(attributes),
      repliesInEvents(span),
    );
  return messagesFrom(raw, "assistant");
}

function firstFilled(...lists: unknown[][]): unknown[] {
  return lists.find((list) => list.length > 0) ?? [];
}

// The flattened dialects were made from OpenAI's chat format, so they are put back into it.

function openInferenceMessage(item: AttributeMap): Fields {
  const message = item.under("message.");
  const blocks = message.list("contents").map((block) => {
    const url = block.get("message_content.image.image.url");
    return url ? { type: "image_url", image_url: { url } } : { type: "text", text: block.get("message_content.text") };
  });
  return {
    role: message.get("role"),
    name: message.get("name"),
    content: message.get("content") ?? blocks,
    tool_call_id: message.get("tool_call_id"),
    tool_calls: message.list("tool_calls").map((call) => chatToolCall(call.under("tool_call."))),
  };
}

function openLlmetryMessage(message: AttributeMap): Fields {
  return {
    role: message.get("role"),
    content: contentFrom(message.get("content")),
    tool_call_id: message.get("tool_call_id"),
    tool_calls: message.list("tool_calls").map(chatToolCall),
  };
}

function chatToolCall(call: AttributeMap): Fields {
  return {
    id: call.get("id"),
    name: call.first("function.name", "name"),
    arguments: call.first("function.arguments", "arguments"),
  };
}

function aiSdkReply(attributes: AttributeMap): Fields[] {
  const parts = [
    { type: "reasoning", content: attributes.get("ai.response.reasoning") },
    { type: "text", content: attributes.first("ai.response.text", "ai.response.object") },
    ...listOf(parsed(attributes.get("ai.response.toolCalls"))).map((call) => ({
      ...fieldsOf(call),
      type: "tool-call",
    })),
  ].flatMap(partsFrom);
  return parts.length > 0 ? [{ parts }] : [];
}

function toolsOf(attributes: AttributeMap): ToolDefinition[] {
  const definitions = firstFilled(
    listOf(parsed(attributes.first("gen_ai.tool.definitions", "ai.prompt.tools"))),
    attributes.list("llm.tools").map((tool) => tool.get("tool.json_schema")),
    attributes.list("llm.request.functions").map((tool) => Object.fromEntries(tool)),
  );
  return definitions.flatMap((definition) => {
    const outer = fieldsOf(parsed(definition));
    const tool = fieldsOf(outer.function ?? outer);
    const name = textOf(tool.name);
    const description = textOf(tool.description);
    const parameters = parsed(tool.parameters ?? tool.inputSchema ?? tool.input_schema);
    return name ? [{ name, ...(description && { description }), ...(parameters != null && { parameters }) }] : [];
  });
}

function settingsOf(attributes: AttributeMap): Fields {
  const invocation = attributes.fields("llm.invocation_parameters");
  const settings: Fields = {};
  for (const [setting, key] of SETTING_ATTRIBUTES) {
    const value = attributes.get(key) ?? invocation[key.replace("gen_ai.request.", "")];
    if (typeof value === "number") settings[setting] = value;
  }
  return { ...settings, ...attributes.fields("runtape.settings") };
}
