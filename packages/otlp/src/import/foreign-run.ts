import { newestScores, runTextsOf, totalsOf } from "@runtape/core";
import type { Run, Span } from "@runtape/core";
import { createPricer, hasMessages, normaliseFinishReason, UNKNOWN_USAGE } from "@runtape/core/adapter";
import { convertSpan, declaredOperationOf } from "./convert-span.ts";
import { labelsOf } from "./labels.ts";
import { partsOf } from "./parts.ts";
import type { RawSpan } from "./raw-spans.ts";
import { countEachCallOnce, merge } from "./repeats.ts";
import { foreignScoresOf } from "./scores.ts";
import { repairTree } from "./tree.ts";
import { numberTurns } from "./turns.ts";
import { findTwins } from "./twins.ts";
import { snakeCase } from "./values.ts";

const pricer = /* @__PURE__ */ createPricer();

/** Another tool's trace, given in start order. Every span is kept, so its root is a step of the run. */
export function foreignRun(id: string, raws: RawSpan[]): Run {
  const recorded = repairTree(raws.map(convertSpan));
  countEachCallOnce(recorded);
  // The sort is stable, so a parent stays before a child that starts in the same millisecond.
  recorded.sort(byStart);
  mergeTwins(recorded, raws);
  for (const span of recorded) if (span.kind === "llm") completeCall(span);
  const spans = numberTurns(id, recorded).sort(byStart);

  const roots = recorded.filter((span) => span.parentId === null);
  const root = raws.find((raw) => raw.id === roots[0]?.id)!;
  if (hidesModelCalls(recorded, raws))
    (recorded.find(({ kind }) => kind === "step") ?? roots[0]!).usage = { ...UNKNOWN_USAGE };
  const start = raws[0]!.start;
  const ends = raws.map((raw) => raw.start - start + (raw.durationMs ?? 0));
  const failure = roots.at(-1)?.error ?? null;
  const service = root.resource.text("service.name");
  const { conversationId, userId } = labelsOf(raws);
  return {
    id,
    traceId: root.traceId,
    ...(root.parentId && { parentSpanId: root.parentId }),
    name: root.attributes.text("gen_ai.agent.name", "ai.telemetry.functionId") ?? root.name,
    status: failure ? "failed" : "completed",
    startedAt: new Date(start).toISOString(),
    durationMs: Math.round(ends.reduce((a, b) => Math.max(a, b)) * 1000) / 1000,
    error: failure,
    stop: null,
    metadata: { ...(service && { service }), ...(conversationId && { conversationId }) },
    conversationId,
    userId,
    scores: newestScores(foreignScoresOf(raws)),
    ...runTextsOf(spans),
    totals: totalsOf(spans),
    // Otherwise calls whose inputs are unknown would pass for equal, and for a loop.
    ...(!spans.some(hasContent) && { content: "none" }),
    spans,
  };
}

function mergeTwins(spans: Span[], raws: RawSpan[]): void {
  const scopes = new Map(raws.map(({ id, scope }) => [id, scope]));
  const mergeInto = (repeat: Span, call: Span): void => {
    // The framework's span knows which agent made the call, and the client's often does not.
    if (call.kind === "llm") call.parentId = repeat.id;
    merge(repeat, call);
  };
  findTwins(spans, ({ id }) => scopes.get(id), mergeInto);
  repairTree(spans);
}

/** Whether the trace says nothing of what it spent, so that its cost is unknown and not 0. */
function hidesModelCalls(spans: Span[], raws: RawSpan[]): boolean {
  const spending = spans.filter((span) => span.kind === "llm" || span.usage !== null || span.costUsd !== null);
  if (spending.some((span) => span.kind !== "tool" && span.operation !== "embeddings")) return false;
  // An agent cannot have run on embeddings and tools alone.
  return (
    spending.length === 0 ||
    raws.some(({ attributes }) => /^(invoke_)?agent$/.test(declaredOperationOf(attributes) ?? ""))
  );
}

function completeCall(span: Span): void {
  const askedForTools = partsOf(span.output).some((part) => part.type === "tool_call");
  // Strands writes Bedrock's reasons in camel case.
  span.finishReason &&= normaliseFinishReason(snakeCase(span.finishReason), askedForTools);
  span.costUsd ??= pricer.cost({
    ...span,
    at: Date.parse(span.startedAt),
    reading: span.usage && { usage: span.usage },
  });
}

function hasContent({ kind, input, output }: Span): boolean {
  return output !== null || (kind === "llm" && hasMessages(input) ? input.messages.length > 0 : input !== null);
}

function byStart(a: Span, b: Span): number {
  return a.startedAt < b.startedAt ? -1 : Number(a.startedAt > b.startedAt);
}
