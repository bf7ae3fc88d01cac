import { fieldsOf, isRecord } from "../../support/values.ts";
import type { ErrorInfo, Part, ToolCallPart, Usage } from "../../trace/types.ts";
import { argumentText } from "../fields.ts";
import { providerDataOf } from "../provider-data.ts";
import { errorMessageOf } from "../recorded.ts";
import type { Body, RecordedAnswer, WireRequest } from "../types.ts";
import { cachedTokens } from "../usage/reading.ts";

const STOP_REASONS = new Map([
  ["stop", "end_turn"],
  ["length", "max_tokens"],
  ["tool_call", "tool_use"],
  ["content_filter", "refusal"],
]);

const ERROR_TYPES = new Map([
  [400, "invalid_request_error"],
  [401, "authentication_error"],
  [403, "permission_error"],
  [404, "not_found_error"],
  [413, "request_too_large"],
  [429, "rate_limit_error"],
  [529, "overloaded_error"],
]);

export function buildAnthropicResponse(answer: RecordedAnswer, { body }: WireRequest): Body & { content: Body[] } {
  const reason = answer.finishReason ?? "stop";
  return {
    id: answer.responseId ?? "msg_replayed",
    type: "message",
    role: "assistant",
    model: answer.model ?? body.model,
    content: blocksOf(answer).map(withObjectInput),
    stop_reason: STOP_REASONS.get(reason) ?? reason,
    stop_sequence: null,
    usage: usageOf(answer.usage),
  };
}

export function buildAnthropicEvents(answer: RecordedAnswer, request: WireRequest): object[] {
  const { stop_reason, stop_sequence, ...message } = buildAnthropicResponse(answer, request);
  const events = [
    { type: "message_start", message: { ...message, content: [], stop_reason: null, stop_sequence } },
    ...blocksOf(answer).flatMap(blockEvents),
  ];
  if (answer.error) return [...events, buildAnthropicError(answer.error)];
  const last = { type: "message_delta", delta: { stop_reason, stop_sequence }, usage: message.usage };
  return [...events, last, { type: "message_stop" }];
}

export function buildAnthropicError(error: ErrorInfo): object {
  const type = error.code ?? ERROR_TYPES.get(error.status ?? 0) ?? "api_error";
  return { type: "error", error: { type, message: errorMessageOf(error) } };
}

function blocksOf({ messages }: RecordedAnswer): Body[] {
  return messages.flatMap(({ parts }) => parts.map(blockOf)).filter((block) => block !== undefined);
}

/** The clients refuse a message that lacks either count. */
function usageOf(usage: Usage | null): object {
  const cached = usage ? cachedTokens(usage) : 0;
  return {
    input_tokens: Math.max(0, (usage?.inputTokens ?? 0) - cached),
    cache_read_input_tokens: usage?.cacheReadTokens ?? null,
    cache_creation_input_tokens: usage?.cacheWriteTokens ?? null,
    output_tokens: usage?.outputTokens ?? 0,
    output_tokens_details: usage?.reasoningTokens == null ? undefined : { thinking_tokens: usage.reasoningTokens },
  };
}

function blockOf(part: Part): Body | undefined {
  switch (part.type) {
    case "text":
      return { type: "text", text: part.content };
    case "reasoning": {
      const { signature = "", redactedData } = providerDataOf(part).anthropic ?? {};
      if (redactedData) return { type: "redacted_thinking", data: redactedData };
      return { type: "thinking", thinking: part.content, signature };
    }
    case "tool_call":
      return toolUseOf(part);
    case "other":
      return fieldsOf(part.value).type === part.kind ? (part.value as Body) : undefined;
    default:
      return undefined;
  }
}

function toolUseOf(part: ToolCallPart): Body {
  const { caller, toolsetName } = providerDataOf(part).anthropic ?? {};
  return {
    type: "tool_use",
    id: part.id,
    name: part.name,
    input: part.arguments,
    caller: caller && { type: caller.type, tool_id: caller.toolId },
    toolset_name: toolsetName,
  };
}

/** Only a stream can hold input that is not JSON. */
function withObjectInput(block: Body): Body {
  return "input" in block && !isRecord(block.input) ? { ...block, input: {} } : block;
}

function blockEvents(block: Body, index: number): object[] {
  const [empty, ...deltas] = inPieces(block);
  return [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}

/** The fields that a block lacks at its start, and then the deltas that bring them. */
function inPieces(block: Body): object[] {
  const { type, text, thinking, signature, content, encrypted_content, input } = block;
  if (type === "text") return [{ text: "" }, { type: "text_delta", text }];
  if (type === "thinking") {
    return [
      { thinking: "", signature: "" },
      { type: "thinking_delta", thinking },
      { type: "signature_delta", signature },
    ];
  }
  if (type === "compaction") return [{ content: null }, { type: "compaction_delta", content, encrypted_content }];
  return "input" in block ? [{ input: {} }, { type: "input_json_delta", partial_json: argumentText(input) }] : [];
}
