import { excerpt, type OutlineNode, outlineRun, partsOf, replyOf, spokenTextOf, toolFailure } from "@runtape/analysis";
import type { Run, Span, SpanKind, SpanStatus } from "@runtape/core";
import { isDiscarded } from "@runtape/core/store";
import { sumTotals, totalsOf, type SpanTotals } from "./span-totals.ts";

export type SpanOutcome = SpanStatus | "discarded";

/** A line of the timeline: a span without its payloads, or a fold of repeats. */
export interface TimelineRow {
  id: string;
  kind: SpanKind | "repeat";
  name: string;
  /** The start of what it was asked, answered or failed with. */
  preview: string;
  outcome: SpanOutcome;
  turn: number;
  lastTurn?: number;
  /** From the start of the run. */
  startMs: number;
  durationMs: number | null;
  /** With all the rows inside it. */
  totals: SpanTotals;
  replayed?: boolean | undefined;
  depth: number;
  /** How many of the rows that follow lie inside this one. */
  inside: number;
}

const PREVIEW_LENGTH = 90;

/** A call that returned an error as its result, or whose answer was thrown away, is not a good one. */
export function outcomeOf(span: Span): SpanOutcome {
  if (span.status !== "ok") return span.status;
  if (toolFailure(span) !== null) return "error";
  return isDiscarded(span) ? "discarded" : "ok";
}

export function timelineOf(run: Run): TimelineRow[] {
  const rows: TimelineRow[] = [];
  const add = (node: OutlineNode, depth: number): SpanTotals => {
    const row = rowOf(node, depth, Date.parse(run.startedAt));
    const firstInside = rows.push(row);
    const inner = (node.type === "span" ? node.children : node.rounds.flat()).map((child) => add(child, depth + 1));
    row.inside = rows.length - firstInside;
    row.totals = sumTotals(node.type === "span" ? [row.totals, ...inner] : inner);
    return row.totals;
  };
  for (const node of outlineRun(run)) add(node, 0);
  return rows;
}

function rowOf(node: OutlineNode, depth: number, runStart: number): TimelineRow {
  const span = node.type === "span" ? node.span : node.spans[0]!;
  const row: TimelineRow = {
    id: span.id,
    kind: span.kind,
    name: span.name,
    preview: excerpt(previewOf(span), PREVIEW_LENGTH),
    outcome: outcomeOf(span),
    turn: span.turn,
    startMs: Date.parse(span.startedAt) - runStart,
    durationMs: span.durationMs,
    totals: totalsOf(span),
    replayed: span.replayed,
    depth,
    inside: 0,
  };
  if (node.type === "span") return row;
  const { label, firstTurn, lastTurn, durationMs, spans } = node;
  return {
    ...row,
    id: `repeat-${depth}-${span.id}`,
    kind: "repeat",
    name: label,
    preview: "",
    outcome: spans.map(outcomeOf).find((outcome) => outcome !== "ok") ?? "ok",
    turn: firstTurn,
    lastTurn,
    durationMs,
  };
}

function previewOf(span: Span): unknown {
  if (span.status === "blocked") return span.kind === "llm" ? "never sent" : "never ran";
  const failure = toolFailure(span) ?? span.error?.message;
  if (failure) return failure;
  if (span.kind === "tool") return span.input ?? "";
  if (span.kind === "step") return "";
  const reply = replyOf(span);
  const tools = reply.flatMap(partsOf).flatMap((part) => (part.type === "tool_call" ? [part.name] : []));
  if (tools.length > 0) return `calls ${tools.join(", ")}`;
  return reply.map(spokenTextOf).join(" ");
}
