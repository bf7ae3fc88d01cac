export const TRACE_ID = "0af7651916cd43dd8448eb211c80319c";

function anyValueOf(value) {
  if (typeof value === "number") return { intValue: String(value) };
  return { stringValue: typeof value === "string" ? value : JSON.stringify(value) };
}

export const pairsOf = (attributes) =>
  Object.entries(attributes).map(([key, value]) => ({ key, value: anyValueOf(value) }));
export const idOf = (number) => number.toString(16).padStart(16, "0");

/** Span number `id` starts at second `id` and lasts half a second. */
export function span(id, parent, attributes, rest) {
  return {
    traceId: TRACE_ID,
    spanId: idOf(id),
    ...(parent && { parentSpanId: idOf(parent) }),
    name: `span ${id}`,
    startTimeUnixNano: `${1_780_000_000 + id}000000000`,
    endTimeUnixNano: `${1_780_000_000 + id}500000000`,
    attributes: pairsOf(attributes),
    ...rest,
  };
}

export const document = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
export const tokens = (input, output) => ({ "gen_ai.usage.input_tokens": input, "gen_ai.usage.output_tokens": output });
export const CHAT = {
  "gen_ai.operation.name": "chat",
  "gen_ai.provider.name": "openai",
  "gen_ai.request.model": "gpt-4o",
};

const call = { type: "tool_call", id: "c1", name: "add", arguments: { a: 1 } };
export const CONVERSATION = [
  { role: "system", parts: [{ type: "text", content: "Count." }] },
  { role: "user", parts: [{ type: "text", content: "42" }] },
  { role: "assistant", parts: [call] },
  { role: "tool", parts: [{ type: "tool_call_response", id: "c1", response: { sum: 2 } }] },
];

/** One call with the prompt `CONVERSATION`, the reply "Two." and 100 tokens in (60 of them cached) and 20 out. */
export const DIALECTS = {
  "the GenAI conventions": span(1, 0, {
    ...CHAT,
    ...tokens(100, 20),
    "gen_ai.usage.cache_read.input_tokens": 60,
    "gen_ai.system_instructions": CONVERSATION[0].parts,
    "gen_ai.input.messages": CONVERSATION.slice(1),
    "gen_ai.output.messages": [{ role: "assistant", parts: [{ type: "text", content: "Two." }] }],
    "gen_ai.tool.definitions": [{ type: "function", name: "add" }],
  }),
  "the older GenAI events": span(
    1,
    0,
    {
      ...CHAT,
      ...tokens(100, 20),
      "gen_ai.usage.cache_read.input_tokens": 60,
      "gen_ai.tool.definitions": [{ name: "add" }],
    },
    {
      events: [
        ["gen_ai.system.message", { content: "Count." }],
        ["gen_ai.user.message", { content: "42" }],
        ["gen_ai.assistant.message", { tool_calls: [{ id: "c1", function: { name: "add", arguments: '{"a":1}' } }] }],
        ["gen_ai.tool.message", { id: "c1", content: '{"sum":2}' }],
        ["gen_ai.choice", { message: { content: "Two." } }],
      ].map(([name, attributes]) => ({ name, attributes: pairsOf(attributes) })),
    },
  ),
  OpenInference: span(1, 0, {
    "openinference.span.kind": "LLM",
    "llm.system": "openai",
    "llm.model_name": "gpt-4o",
    "llm.token_count.prompt": 100,
    "llm.token_count.completion": 20,
    "llm.token_count.prompt_details.cache_read": 60,
    "llm.input_messages.10.message.role": "tool",
    "llm.input_messages.10.message.tool_call_id": "c1",
    "llm.input_messages.10.message.content": '{"sum":2}',
    "llm.input_messages.0.message.role": "system",
    "llm.input_messages.0.message.content": "Count.",
    "llm.input_messages.1.message.role": "user",
    "llm.input_messages.1.message.contents.0.message_content.text": "42",
    "llm.input_messages.2.message.role": "assistant",
    "llm.input_messages.2.message.tool_calls.0.tool_call.id": "c1",
    "llm.input_messages.2.message.tool_calls.0.tool_call.function.name": "add",
    "llm.input_messages.2.message.tool_calls.0.tool_call.function.arguments": '{"a":1}',
    "llm.output_messages.0.message.content": "Two.",
    "llm.tools.0.tool.json_schema": { function: { name: "add" } },
  }),
  OpenLLMetry: span(1, 0, {
    "llm.request.type": "chat",
    "gen_ai.system": "OpenAI",
    "gen_ai.request.model": "gpt-4o",
    "gen_ai.usage.prompt_tokens": "100",
    "gen_ai.usage.completion_tokens": 20,
    "gen_ai.usage.cache_read_input_tokens": 60,
    "gen_ai.prompt.0.role": "system",
    "gen_ai.prompt.0.content": [{ type: "text", text: "Count." }],
    "gen_ai.prompt.1.role": "human",
    "gen_ai.prompt.1.content": "42",
    "gen_ai.prompt.2.role": "assistant",
    "gen_ai.prompt.2.tool_calls.0.id": "c1",
    "gen_ai.prompt.2.tool_calls.0.name": "add",
    "gen_ai.prompt.2.tool_calls.0.arguments": '{"a":1}',
    "gen_ai.prompt.3.role": "tool",
    "gen_ai.prompt.3.tool_call_id": "c1",
    "gen_ai.prompt.3.content": '{"sum":2}',
    "gen_ai.completion.0.content": "Two.",
    "llm.request.functions.0.name": "add",
  }),
  "the AI SDK's own": span(1, 0, {
    "ai.operationId": "ai.streamText.doStream",
    "ai.model.provider": "openai.responses",
    "ai.model.id": "gpt-4o",
    "ai.usage.promptTokens": 100,
    "ai.usage.completionTokens": 20,
    "ai.usage.cachedInputTokens": 60,
    "ai.prompt.messages": [
      { role: "system", content: "Count." },
      { role: "user", content: [{ type: "text", text: "42" }] },
      { role: "assistant", content: [{ type: "tool-call", toolCallId: "c1", toolName: "add", args: { a: 1 } }] },
      {
        role: "tool",
        content: [{ type: "tool-result", toolCallId: "c1", output: { type: "json", value: { sum: 2 } } }],
      },
    ],
    "ai.prompt.tools": ['{"name":"add"}'],
    "ai.response.text": "Two.",
  }),
};
