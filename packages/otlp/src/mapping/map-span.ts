import { spanIdOf } from "@runtape/core";
import type { ErrorInfo, ModelInput, ModelOutput, Run, RunStatus, Span, SpanStatus } from "@runtape/core";
import { lacksCost, modelSpanName } from "@runtape/core/adapter";
import { addContent, type MappedAttributes } from "./content.ts";
import {
  FIELD_ATTRIBUTES,
  LIMIT_PREFIX,
  METADATA_PREFIX,
  SETTING_ATTRIBUTES,
  USAGE_ATTRIBUTES,
} from "./conventions.ts";
import type { Attributes, AttributeValue, OtelSpan } from "./types.ts";

export type MappedSpan = OtelSpan<MappedAttributes[string]>;

export function mapSpan(run: Run, span: Span, withContent: boolean): MappedSpan {
  const attributes: MappedAttributes = attributesOfAll(run, span.kind);
  const name = describe(attributes, span);
  for (const [field, key] of FIELD_ATTRIBUTES) {
    const value = span[field];
    if (value != null) attributes[key] = value as AttributeValue;
  }
  for (const [field, key] of USAGE_ATTRIBUTES) {
    const tokens = span.usage?.[field];
    if (tokens != null) attributes[key] = tokens;
  }
  if (span.costUsd !== null) attributes["runtape.cost_usd"] = span.costUsd;
  else if (lacksCost(span)) attributes["runtape.cost_missing"] = true;
  const kind = span.kind === "llm" ? "CLIENT" : "INTERNAL";
  const parentSpanId = span.parentId ?? spanIdOf(run.id, 0);
  const mapped = complete({ traceId: run.traceId, spanId: span.id, parentSpanId, name, kind, attributes }, span);
  if (withContent) addContent(attributes, span);
  return mapped;
}

/** Some backends filter by the attributes of each span, and some by those of the root. */
function attributesOfAll({ id, conversationId, userId }: Run, kind: string): MappedAttributes {
  const attributes: MappedAttributes = { "runtape.run.id": id, "runtape.kind": kind };
  if (conversationId) {
    attributes["gen_ai.conversation.id"] = conversationId;
    attributes["session.id"] = conversationId;
  }
  if (userId) attributes["user.id"] = userId;
  return attributes;
}

/** Adds what is particular to the span's kind, and gives its conventional name. */
function describe(attributes: MappedAttributes, span: Span): string {
  if (span.kind === "step") {
    if (!span.operation) return span.name;
    attributes["gen_ai.operation.name"] = span.operation;
    if (span.operation === "invoke_agent") attributes["gen_ai.agent.name"] = span.name;
    return span.name === span.operation ? span.name : `${span.operation} ${span.name}`;
  }
  if (span.kind === "tool") {
    attributes["gen_ai.operation.name"] = "execute_tool";
    attributes["gen_ai.tool.name"] = span.name;
    return `execute_tool ${span.name}`;
  }
  const operation = span.operation ?? "chat";
  attributes["gen_ai.operation.name"] = operation;
  if (span.provider) {
    attributes["gen_ai.provider.name"] = span.provider;
    attributes["gen_ai.system"] = span.provider;
  }
  const settings = (span.input as Partial<ModelInput> | null)?.settings;
  for (const [setting, key] of SETTING_ATTRIBUTES) {
    const value = settings?.[setting];
    if (typeof value === "number") attributes[key] = value;
  }
  const embeddings = (span.output as Partial<ModelOutput> | null)?.embeddings;
  if (embeddings) attributes["gen_ai.embeddings.dimension.count"] = embeddings.dimensions;
  if (span.finishReason) attributes["gen_ai.response.finish_reasons"] = [span.finishReason];
  if (span.firstTokenMs != null) attributes["gen_ai.response.time_to_first_chunk"] = span.firstTokenMs / 1000;
  const name = modelSpanName(operation, span.requestedModel ?? span.model);
  if (name !== span.name) attributes["runtape.name"] = span.name;
  return name;
}

/** The root has no tokens or cost: a backend sums them from the spans under it. */
export function mapRoot(run: Run, withContent: boolean): MappedSpan {
  const attributes: MappedAttributes = {
    ...attributesOfAll(run, "run"),
    "gen_ai.operation.name": "invoke_agent",
    "gen_ai.agent.name": run.name,
    "runtape.turns": run.totals.turns,
  };
  if (run.stop) {
    attributes["runtape.stop.limit"] = run.stop.limit;
    attributes["runtape.stop.max"] = run.stop.max;
    attributes["runtape.stop.actual"] = run.stop.actual;
  }
  if (run.replayOf) attributes["runtape.replay_of"] = run.replayOf;
  if (run.saltId) attributes["runtape.salt_id"] = run.saltId;
  if (run.resumes) attributes["runtape.resumes"] = run.resumes;
  const content = withContent ? run.content : "none";
  if (content) attributes["runtape.content"] = content;
  for (const [limit, max] of Object.entries(run.limits ?? {})) {
    if (Number.isFinite(max)) attributes[LIMIT_PREFIX + limit] = max;
  }
  addMetadata(attributes, run.metadata);
  const ids = { traceId: run.traceId, spanId: spanIdOf(run.id, 0), parentSpanId: run.parentSpanId ?? null };
  return complete({ ...ids, name: `invoke_agent ${run.name}`, kind: "INTERNAL", attributes }, run);
}

/** Backends filter on flat attributes. What is not flat goes into one of JSON. */
function addMetadata(attributes: MappedAttributes, metadata: Record<string, unknown>): void {
  const nested: [string, unknown][] = [];
  for (const [key, value] of Object.entries(metadata)) {
    const isFlat = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    if (isFlat) attributes[METADATA_PREFIX + key] = value;
    else nested.push([key, value]);
  }
  if (nested.length > 0) attributes["runtape.metadata_json"] = JSON.stringify(Object.fromEntries(nested));
}

interface Outcome {
  status: RunStatus | SpanStatus;
  startedAt: string;
  durationMs: number | null;
  error: ErrorInfo | null;
}

function complete(
  head: Pick<MappedSpan, "traceId" | "spanId" | "parentSpanId" | "name" | "kind" | "attributes">,
  { status: outcome, startedAt, durationMs, error }: Outcome,
): MappedSpan {
  const { traceId, spanId, parentSpanId, name, kind, attributes } = head;
  attributes["runtape.status"] = outcome;
  if (durationMs === null) attributes["runtape.duration_unknown"] = true;
  const status = statusOf(outcome, error);
  if (status.code === "ERROR") attributes["error.type"] = error?.name ?? outcome;
  const events = error ? [{ name: "exception", attributes: exceptionOf(error) }] : [];
  durationMs = Math.max(durationMs ?? 0, 0);
  return { traceId, spanId, parentSpanId, name, kind, startedAt, durationMs, attributes, events, status };
}

function statusOf(outcome: Outcome["status"], error: ErrorInfo | null): OtelSpan["status"] {
  if (outcome === "ok" || outcome === "completed") return { code: "OK" };
  // The app chose these, so they are no failure.
  if (outcome === "aborted" || outcome === "interrupted") return { code: "UNSET" };
  return { code: "ERROR", message: error?.message || outcome };
}

function exceptionOf(error: ErrorInfo): Attributes {
  const attributes: Attributes = { "exception.type": error.name, "exception.message": error.message };
  if (error.stack) attributes["exception.stacktrace"] = error.stack;
  if (error.status !== undefined) attributes["http.response.status_code"] = error.status;
  if (error.code !== undefined) attributes["runtape.error_code"] = error.code;
  return attributes;
}
