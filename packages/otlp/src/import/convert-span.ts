import { SPAN_KINDS, SPAN_STATUSES } from "@runtape/core";
import type { ErrorInfo, Message, Span, SpanKind, SpanStatus } from "@runtape/core";
import { modelSpanName, UNKNOWN_USAGE } from "@runtape/core/adapter";
import { FIELD_ATTRIBUTES } from "../mapping/conventions.ts";
import type { AttributeMap } from "./attribute-map.ts";
import { promptInEvents, repliesInEvents, toolDataInMessages } from "./events.ts";
import { modelInputOf, modelRepliesOf } from "./model-content.ts";
import { costOf, modelFactsOf, usageOf } from "./model-facts.ts";
import { messagesFrom } from "./parts.ts";
import type { RawSpan } from "./raw-spans.ts";
import { parsed, parsedIfStructured } from "./values.ts";

/** Each dialect's words for a model call, and the operation that they mean. */
const MODEL_OPERATIONS = new Map([
  ["chat", "chat"],
  ["llm", "chat"],
  ["generate_content", "generate_content"],
  ["text_completion", "text_completion"],
  ["completion", "text_completion"],
  ["embeddings", "embeddings"],
  ["embedding", "embeddings"],
  ["dogenerate", "chat"],
  ["dostream", "chat"],
  ["doembed", "embeddings"],
]);
const TOOL_OPERATIONS = new Set(["execute_tool", "tool", "toolcall"]);
const ENDED_STATUSES = /* @__PURE__ */ SPAN_STATUSES.filter((status) => status !== "running");

/** What the span says that it is. Whether it only repeats a span inside it is decided later. */
export function convertSpan(raw: RawSpan): Span {
  const { attributes } = raw;
  const kind = SPAN_KINDS.find((known) => known === attributes.get("runtape.kind")) ?? kindOf(attributes);
  const status = ENDED_STATUSES.find((known) => known === attributes.get("runtape.status"));
  const span: Span = {
    id: raw.id,
    parentId: raw.parentId,
    kind,
    name: raw.name,
    status: status ?? (raw.failed ? "error" : "ok"),
    turn: 0,
    ...timingOf(raw),
    input: null,
    output: null,
    error: errorOf(raw),
    usage: usageOf(attributes),
    costUsd: costOf(attributes),
    ...(kind === "llm" ? modelPartOf(raw, status) : kind === "tool" ? toolPartOf(raw) : stepPartOf(raw)),
  };
  if (attributes.has("runtape.kind")) restoreOwnFields(span, attributes);
  return span;
}

function restoreOwnFields(span: Span, attributes: AttributeMap): void {
  for (const [name, key, type] of FIELD_ATTRIBUTES) {
    const value = attributes.get(key);
    const fits = type === "count" ? Number.isSafeInteger(value) && Number(value) >= 0 : typeof value === type;
    if (fits) Object.assign(span, { [name]: value });
  }
  if (span.kind !== "llm" && attributes.has("runtape.cost_missing")) span.usage ??= { ...UNKNOWN_USAGE };
  const operation = attributes.text("gen_ai.operation.name");
  if (span.kind !== "step" || !operation) return;
  span.operation = operation;
  if (span.name.startsWith(`${operation} `)) span.name = span.name.slice(operation.length + 1);
}

export function timingOf(raw: RawSpan): Pick<Span, "startedAt" | "durationMs"> {
  const durationMs = raw.attributes.has("runtape.duration_unknown") ? null : raw.durationMs;
  return { startedAt: new Date(raw.start).toISOString(), durationMs };
}

export function errorOf({ events, attributes, failed, statusMessage }: RawSpan): ErrorInfo | null {
  const exception = events.findLast(({ name }) => name === "exception")?.attributes;
  // Other tools also record exceptions that were handled. runtape records exactly its own errors.
  if (attributes.has("runtape.kind") ? !exception : !failed) return null;
  const status = exception?.amount("http.response.status_code");
  const code = exception?.text("runtape.error_code");
  return {
    name: exception?.text("exception.type") ?? attributes.text("error.type") ?? "Error",
    message: exception?.text("exception.message") ?? statusMessage ?? "",
    stack: exception?.text("exception.stacktrace") ?? null,
    ...(status !== undefined && { status }),
    ...(code && { code }),
  };
}

export function declaredOperationOf(attributes: AttributeMap): string | undefined {
  const aiSdk = attributes.text("ai.operationId")?.split(".").at(-1);
  const keys = ["openinference.span.kind", "gen_ai.operation.name", "llm.request.type", "traceloop.span.kind"];
  return (aiSdk ?? attributes.text(...keys))?.trim().toLowerCase();
}

function kindOf(attributes: AttributeMap): SpanKind {
  const operation = declaredOperationOf(attributes);
  if (operation === undefined) return attributes.text("gen_ai.request.model", "llm.model_name") ? "llm" : "step";
  if (TOOL_OPERATIONS.has(operation)) return "tool";
  return MODEL_OPERATIONS.has(operation) ? "llm" : "step";
}

function modelPartOf(raw: RawSpan, ownStatus: SpanStatus | undefined): Partial<Span> {
  const declared = declaredOperationOf(raw.attributes) ?? "chat";
  const facts = modelFactsOf(raw);
  const model = facts.requestedModel ?? facts.model;
  // Bedrock has one method for all models, so only the model's name shows an embedding.
  const meant = /embed/i.test(model ?? "") ? "embeddings" : (MODEL_OPERATIONS.get(declared) ?? declared);
  const operation = ownStatus ? declared : meant;
  const input = modelInputOf(raw);
  const messages = modelRepliesOf(raw);
  const hasInput = input.messages.length + input.tools.length + Object.keys(input.settings).length > 0;
  return {
    ...facts,
    operation,
    name: raw.attributes.text("runtape.name") ?? modelSpanName(operation, model),
    input: hasInput ? input : (parsed(raw.attributes.get("runtape.input")) ?? null),
    output: messages.length > 0 ? { messages } : (parsed(raw.attributes.get("runtape.output")) ?? null),
    attempt: 1,
    used: !raw.failed,
  };
}

function toolPartOf(raw: RawSpan): Partial<Span> {
  const { attributes, name } = raw;
  const named = attributes.text("gen_ai.tool.name", "ai.toolCall.name", "tool.name", "traceloop.entity.name");
  const input = attributes.first("gen_ai.tool.call.arguments", "ai.toolCall.args", "gcp.vertex.agent.tool_call_args");
  const output = attributes.first("gen_ai.tool.call.result", "ai.toolCall.result", "gcp.vertex.agent.tool_response");
  const inMessages = toolDataInMessages(raw);
  const general = stepPartOf(raw);
  return {
    name: named ?? name.replace(/^execute_tool /, ""),
    toolCallId: attributes.text("gen_ai.tool.call.id", "ai.toolCall.id", "tool_call.id", "tool.id") ?? null,
    input: parsed(input) ?? inMessages.input ?? general.input,
    output: parsed(output) ?? inMessages.output ?? general.output,
  };
}

function stepPartOf(raw: RawSpan): Pick<Span, "input" | "output"> {
  const { attributes } = raw;
  const input = attributes.first("input.value", "traceloop.entity.input", "ai.prompt", "gen_ai.input.messages");
  const output = attributes.first(
    "output.value",
    "traceloop.entity.output",
    "ai.response.text",
    "gen_ai.output.messages",
  );
  return {
    input:
      parsed(attributes.get("runtape.input")) ??
      parsedIfStructured(input) ??
      messagesOrNull(promptInEvents(raw), "user"),
    output:
      parsed(attributes.get("runtape.output")) ??
      parsedIfStructured(output) ??
      messagesOrNull(repliesInEvents(raw), "assistant"),
  };
}

function messagesOrNull(raw: unknown[], defaultRole: string): Message[] | null {
  return raw.length > 0 ? messagesFrom(raw, defaultRole) : null;
}
