import type { Run, Span } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { hasContent, hasToolCall, replyTextOf } from "../content.ts";
import { threadsOf, UNLINKED, type Thread } from "../conversations.ts";
import { Fingerprints } from "../fingerprints.ts";
import { effectOf, type Effect } from "../tools/effect.ts";
import { toolFailure } from "../tools/failure.ts";
import { commandOf } from "../tools/shell.ts";
import type { NonEmpty } from "./non-empty.ts";
import type { Finding } from "./types.ts";

/** What the checks need to know of a run, worked out once. */
export interface Evidence {
  run: Run;
  prints: Fingerprints;
  /** The model calls whose answers the app used, without embeddings. */
  answers: Answer[];
  /** The tool calls that ran, or that a limit refused. */
  tools: ToolUse[];
}

export interface Answer extends Thread {
  span: Span;
  /** Its place in `run.spans`. */
  order: number;
  /** What it said, without its reasoning and tool calls. */
  text: string;
  /** The tools that it asked for. */
  tools: ToolUse[];
}

export interface ToolUse {
  span: Span;
  order: number;
  /** The same for calls of one tool with equal input. */
  call: string;
  failure: string | null;
  succeeded: boolean;
  effect: Effect;
  /** The command line, if the tool is a shell. */
  command: string | undefined;
  askedBy: Answer | undefined;
  task: string;
}

/** A finding before its waste is priced. */
export interface Suspicion extends Omit<Finding, "spanIds" | "turn" | "lastTurn" | "wastedUsd"> {
  spans: Span[];
  /** The last turn to name, where it is not the last of the spans. */
  lastTurn?: number;
  /** Calls that were of no use. A tool call takes its share of the model call that asked for it. */
  wasted?: Span[];
  /** Useful calls that cost this many dollars too much. */
  overpaid?: Map<Span, number | null>;
}

export function evidenceOf(run: Run): Evidence {
  const prints = new Fingerprints();
  const threads = threadsOf(run.spans.filter(isAnswer), prints);
  const answers: Answer[] = [];
  const tools: ToolUse[] = [];
  const byTurn = new Map<number, Answer>();
  const modelTurns = new Set(run.spans.filter((span) => span.kind === "llm").map((span) => span.turn));
  for (const [order, span] of run.spans.entries()) {
    const thread = threads.get(span);
    if (thread) {
      const answer: Answer = { ...thread, span, order, text: replyTextOf(span), tools: [] };
      answers.push(answer);
      byTurn.set(span.turn, answer);
    }
    if (span.kind !== "tool") continue;
    const refused = span.status === "blocked" || span.error?.name === "LimitExceededError";
    const failure = refused ? null : toolFailure(span);
    if (!refused && failure === null && span.status !== "ok") continue;
    // A loop that parses its tool calls out of text gives each a turn of its own.
    const latest = answers.at(-1);
    const askedBy = modelTurns.has(span.turn)
      ? byTurn.get(span.turn)
      : latest && !asksForTools(latest.span)
        ? latest
        : undefined;
    const task = (modelTurns.has(span.turn) ? askedBy?.task : undefined) ?? UNLINKED;
    const call = `${prints.of(span.input)} ${span.name}`;
    const [effect, command] = [effectOf(span), commandOf(span.name, span.input)];
    const succeeded = !refused && failure === null;
    const use: ToolUse = { span, order, call, failure, succeeded, effect, command, askedBy, task };
    askedBy?.tools.push(use);
    tools.push(use);
  }
  return { run, prints, answers, tools };
}

function isAnswer(span: Span): boolean {
  return span.kind === "llm" && span.status === "ok" && span.used !== false && span.operation !== "embeddings";
}

export function asksForTools(call: Span): boolean {
  return hasToolCall(call) || call.finishReason === "tool_call";
}

export function spanOf({ span }: { span: Span }): Span {
  return span;
}

/** The last reply of a run that completed, unless it only asks for tools. */
export function finalAnswerOf({ run, answers }: Evidence): Answer | undefined {
  const last = answers.at(-1);
  return run.status === "completed" && last && !asksForTools(last.span) ? last : undefined;
}

/** The index of the first of these calls, which are in order, that started after the span at `order`. */
export function firstAfter(calls: readonly { order: number }[], order: number): number {
  let [low, high] = [0, calls.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((calls[middle]?.order ?? Infinity) > order) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Not so for a call that a limit refused. */
export function hasRun({ succeeded, failure }: ToolUse): boolean {
  return succeeded || failure !== null;
}

export function turnsIn(uses: readonly ToolUse[]): number {
  return new Set(uses.map((use) => use.span.turn)).size;
}

/** The calls that can be compared, by tool and input. */
export function sameCalls(tools: readonly ToolUse[]): NonEmpty<ToolUse>[] {
  const ran = tools.filter((use) => hasContent(use.span) && hasRun(use));
  return [...groupBy(ran, (use) => use.call).values()];
}
