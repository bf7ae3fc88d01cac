import { excerpt, messageText, replyOf, shortVerdict, toolFailure, totalTokens } from "@runtape/analysis";
import type { RunSummary, Score, Span } from "@runtape/core";
import { isDiscarded } from "@runtape/core/store";
import { fitted } from "./pages.ts";

const GLIMPSE_LENGTH = 120;

/** What tells one run from another, in few tokens. */
export function runBrief(run: RunSummary): object {
  const { id, name, status, startedAt, durationMs, metadata, replayOf, resumes, content } = run;
  const { turns, billed } = run.totals;
  return {
    id,
    name: excerpt(name, 200),
    status,
    outcome: shortVerdict(run),
    input: glimpse(run.input),
    output: glimpse(run.output),
    userId: run.userId ?? undefined,
    conversationId: run.conversationId ?? undefined,
    scores: run.scores.length > 0 ? fitted(run.scores.map(scoreBrief), 1000) : undefined,
    startedAt,
    durationMs,
    turns,
    tokens: totalTokens(billed),
    costUsd: billed.costUsd,
    callsWithoutCost: billed.callsWithoutCost || undefined,
    metadata: Object.keys(metadata).length > 0 ? fitted(metadata, 500) : undefined,
    replayOf,
    resumes,
    content,
  };
}

/** A span's figures, with a glimpse of its content. What is unknown or usual is left out. */
export function spanBrief(span: Span): object {
  const { id, kind, turn, status, attempt = 1 } = span;
  const [input, output] =
    kind === "llm" ? [null, replyOf(span).map(messageText).join("\n") || null] : [span.input, span.output];
  return {
    id,
    kind,
    name: glimpse(span.name),
    turn,
    status,
    attempt: attempt > 1 ? attempt : undefined,
    discarded: isDiscarded(span) || undefined,
    replayed: span.replayed,
    durationMs: span.durationMs ?? undefined,
    tokens: totalTokens(span.usage) ?? undefined,
    costUsd: span.costUsd ?? undefined,
    input: glimpse(input),
    output: glimpse(output),
    error: glimpse(span.error?.message ?? toolFailure(span)),
  };
}

function scoreBrief({ name, value, comment }: Score): object {
  return { name, value, comment: glimpse(comment) };
}

function glimpse(value: unknown): string | undefined {
  return value == null ? undefined : excerpt(value, GLIMPSE_LENGTH);
}
