import type { Span } from "@runtape/core";

interface Below {
  hasUsage: boolean;
  hasCost: boolean;
  /** The model calls that are reached without passing a tool, and the first of them. */
  calls: number;
  call: Span | undefined;
}

/**
 * Frameworks, their model wrappers and the provider's client may each make a span for one call, and agents repeat
 * their calls' totals. The innermost span is the call; the others become steps with no figures of their own.
 */
export function countEachCallOnce(parentsFirst: Span[]): void {
  const below = new Map<string | null, Below>();
  const belowOf = (id: string | null): Below =>
    below.get(id) ?? below.set(id, { hasUsage: false, hasCost: false, calls: 0, call: undefined }).get(id)!;
  for (const span of parentsFirst.toReversed()) {
    const inner = belowOf(span.id);
    if (span.kind === "llm" && inner.call) {
      if (inner.calls === 1) merge(span, inner.call);
      else demote(span);
    }
    if (span.kind !== "llm" && inner.hasUsage) span.usage = null;
    if (span.kind !== "llm" && (inner.hasUsage || inner.hasCost)) span.costUsd = null;
    const outer = belowOf(span.parentId);
    outer.hasUsage ||= inner.hasUsage || span.usage !== null || inner.call?.usage != null;
    outer.hasCost ||= inner.hasCost || span.costUsd !== null;
    // A model call inside a tool is another call, as is a retrieval's embedding inside a chat.
    if (span.kind === "tool") continue;
    const isCall = span.kind === "llm" && span.operation !== "embeddings";
    outer.calls += isCall ? 1 : inner.calls;
    outer.call ??= isCall ? span : inner.call;
  }
  mergeRepeats(parentsFirst);
}

/** Two spans side by side may have one response, and one embedding may be recorded inside another. */
function mergeRepeats(parentsFirst: Span[]): void {
  const byId = new Map(parentsFirst.map((span) => [span.id, span]));
  const byResponse = new Map<string, Span>();
  for (const span of parentsFirst) {
    if (span.kind !== "llm") continue;
    const parent = byId.get(span.parentId ?? "");
    if (span.operation === "embeddings" && parent?.operation === "embeddings") merge(parent, span);
    const twin = byResponse.get(span.responseId ?? "");
    if (twin?.kind === "llm" && overlap(twin, span)) merge(span, twin);
    else if (span.responseId) byResponse.set(span.responseId, span);
  }
}

function overlap(a: Span, b: Span): boolean {
  const gap = Date.parse(b.startedAt) - Date.parse(a.startedAt);
  return gap >= 0 ? gap + 1 < (a.durationMs ?? 0) : 1 - gap < (b.durationMs ?? 0);
}

/** `call` takes what only `repeat` knows. */
export function merge(repeat: Span, call: Span): void {
  call.usage ??= repeat.usage;
  call.costUsd ??= repeat.costUsd;
  call.input ??= repeat.input;
  call.output ??= repeat.output;
  if (call.kind === "tool") call.toolCallId ??= repeat.toolCallId ?? null;
  else
    for (const name of ["finishReason", "provider", "model", "responseId"] as const)
      call[name] ??= repeat[name] ?? null;
  demote(repeat);
  repeat.usage = repeat.costUsd = null;
}

const CALL_FIELDS = [
  "toolCallId",
  "operation",
  "provider",
  "requestedModel",
  "model",
  "responseId",
  "finishReason",
  "firstTokenMs",
  "serviceTier",
  "attempt",
  "used",
] as const;

function demote(span: Span): void {
  span.kind = "step";
  span.input = span.output = null;
  for (const name of CALL_FIELDS) delete span[name];
}
