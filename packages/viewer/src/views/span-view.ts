import { previousModelCall, promptChanges, type PlacedMessage } from "@runtape/analysis";
import type { Span } from "@runtape/core";
import { outcomeOf, type SpanOutcome } from "./timeline.ts";

export interface SpanView {
  span: Span;
  outcome: SpanOutcome;
  /** For a model call that follows another: the places of its new messages, and the messages that are gone. */
  changes?: { sinceTurn: number; added: number[]; removed: PlacedMessage[] };
}

/** Runs in the server, and in an exported file. */
export function spanView(spans: readonly Span[], spanId: string): SpanView {
  const span = spans.find(({ id }) => id === spanId);
  if (!span) throw new Error(`This run has no span ${spanId}.`);
  const view = { span, outcome: outcomeOf(span) };
  const previous = span.kind === "llm" ? previousModelCall(spans, span) : undefined;
  if (!previous) return view;
  const { added, removed } = promptChanges(previous, span);
  return { ...view, changes: { sinceTurn: previous.turn, added: added.map(({ index }) => index), removed } };
}
