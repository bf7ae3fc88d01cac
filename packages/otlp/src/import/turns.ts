import { canonicalJson, spanIdOf } from "@runtape/core";
import type { Span, ToolCallPart, ToolResponsePart } from "@runtape/core";
import { hasMessages } from "@runtape/core/adapter";
import { partsOf } from "./parts.ts";

interface Asked {
  call: ToolCallPart;
  by: Span;
}

/** Calls that were never answered must not make each search for a tool's call longer. */
const MAX_PENDING_CALLS = 1000;

/**
 * Numbers the turns and attempts of another tool's spans, given in start order, as the recorder would have. Gives
 * them back with an inferred span for each tool call that shows only in the messages.
 */
export function numberTurns(runId: string, spans: Span[]): Span[] {
  const all: Span[] = [];
  const pending = new Map<string, Asked>();
  const recordedIds = new Set(spans.map((span) => span.toolCallId));
  const failed = new Map<string, Span>();
  let lastCall: Span | undefined;
  let turns = 0;
  for (const span of spans) {
    const isEmbedding = span.kind === "llm" && span.operation === "embeddings";
    if (span.kind === "step" || isEmbedding) span.turn = turns;
    if (span.kind === "tool") {
      // Without the reply's content, the call before a tool is taken to have asked for it.
      const asker = claim(pending, span) ?? (lastCall?.output === null ? lastCall : undefined);
      span.turn = asker?.turn ?? ++turns;
    }
    if (span.kind !== "llm" || isEmbedding) {
      all.push(span);
      continue;
    }
    const prompt = failed.size > 0 || span.status === "error" ? promptOf(span) : "";
    const previous = failed.get(prompt);
    failed.delete(prompt);
    if (prompt && span.status === "error") failed.set(prompt, span);
    span.turn = previous?.turn ?? ++turns;
    span.attempt = (previous?.attempt ?? 0) + 1;
    for (const part of partsOf(span.input)) {
      if (part.type !== "tool_call_response") continue;
      const asked = pending.get(part.id);
      if (!asked) continue;
      pending.delete(part.id);
      if (recordedIds.has(part.id)) continue;
      all.push(inferredSpan(spanIdOf(runId, all.length + 1), asked, part, span));
    }
    for (const call of partsOf(span.output)) {
      if (call.type === "tool_call") pending.set(call.id || `${span.id}:${pending.size}`, { call, by: span });
    }
    for (const key of pending.keys()) {
      if (pending.size <= MAX_PENDING_CALLS) break;
      pending.delete(key);
    }
    all.push(span);
    lastCall = span;
  }
  return all;
}

/** Finds the call that asked for a tool: by id, or else by name, preferring the same input. */
function claim(pending: Map<string, Asked>, tool: Span): Span | undefined {
  let key = tool.toolCallId ?? "";
  if (!pending.has(key)) {
    const named = [...pending].filter(([, { call }]) => call.name === tool.name && !(call.id && tool.toolCallId));
    const input = named.length > 1 ? canonicalJson(tool.input) : "";
    key = (named.find(([, { call }]) => input && canonicalJson(call.arguments) === input) ?? named[0])?.[0] ?? "";
  }
  const asked = pending.get(key);
  if (!asked) return undefined;
  pending.delete(key);
  tool.toolCallId ??= asked.call.id || null;
  tool.input ??= asked.call.arguments;
  return asked.by;
}

function promptOf({ input }: Span): string {
  return hasMessages(input) && input.messages.length > 0 ? canonicalJson(input.messages) : "";
}

function inferredSpan(id: string, { call, by }: Asked, result: ToolResponsePart, next: Span): Span {
  const until = Date.parse(next.startedAt);
  const start = Math.min(Date.parse(by.startedAt) + (by.durationMs ?? 0), until);
  const message = typeof result.response === "string" ? result.response : canonicalJson(result.response);
  return {
    id,
    parentId: by.parentId,
    kind: "tool",
    name: call.name,
    status: result.isError ? "error" : "ok",
    turn: by.turn,
    startedAt: new Date(start).toISOString(),
    durationMs: until - start,
    input: call.arguments,
    output: result.isError ? null : result.response,
    error: result.isError ? { name: "Error", message, stack: null } : null,
    usage: null,
    costUsd: null,
    toolCallId: call.id,
    inferred: true,
  };
}
