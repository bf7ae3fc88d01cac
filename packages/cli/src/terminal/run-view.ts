import {
  describeError,
  excerpt,
  formatCost,
  formatDuration,
  formatScore,
  formatTokens,
  formatUsd,
  type OutlineRow,
  outlineRows,
  outlineRun,
  plural,
  replyOf,
  shortId,
  shortVerdict,
  spokenTextOf,
  toolFailure,
  totalTokens,
} from "@runtape/analysis";
import type { Run, RunSummary, Span } from "@runtape/core";
import { isDiscarded } from "@runtape/core/store";
import { escapeLine } from "./escape.ts";
import { paintStatus, style } from "./style.ts";
import { tableLines, type Cell, type Column, type Piece } from "./table.ts";
import { dotted, localTime, paragraph } from "./text.ts";

const COLUMNS: Column[] = [
  { header: "#", align: "right" },
  { header: "TURN", align: "right" },
  { header: "TIME", align: "right" },
  { header: "TOKENS", align: "right" },
  { header: "COST", align: "right" },
  { header: "SPAN" },
];

export function* runLines(run: Run, { fold }: { fold: boolean }): Generator<string> {
  yield* headingLines(run);
  const needsNoWords = run.status === "completed" && run.spans.some(({ kind }) => kind === "llm");
  if (!needsNoWords) yield* paragraph(shortVerdict(run)).map(paintStatus(run.status));
  const ids = dotted([
    run.userId !== null && `user ${run.userId}`,
    run.conversationId !== null && `conversation ${run.conversationId}`,
  ]);
  if (ids) yield style.dim(escapeLine(ids));
  if (Object.keys(run.metadata).length > 0) yield style.dim(escapeLine(excerpt(run.metadata, 200)));
  yield* scoreLines(run);
  if (run.spans.length === 0) return;
  yield "";
  yield* treeLines(run, fold);
}

/** A run's name and figures. */
export function headingLines(run: RunSummary): string[] {
  const { turns, billed, used } = run.totals;
  const tokens = totalTokens(billed);
  const unused = (billed.costUsd ?? 0) - (used.costUsd ?? 0);
  const figures = dotted([
    localTime(run.startedAt),
    run.durationMs !== null && formatDuration(run.durationMs),
    plural(turns, "turn"),
    tokens !== null && `${formatTokens(tokens)} tokens`,
    billed.costUsd !== null && formatCost(billed) + (unused > 1e-9 ? ` (${formatUsd(unused)} discarded)` : ""),
    billed.callsWithoutCost > 0 && `${plural(billed.callsWithoutCost, "call")} of unknown cost`,
    ...originsOf(run),
  ]);
  const title = `${style.bold(escapeLine(run.name))}  ${escapeLine(shortId(run.id))}  ${paintStatus(run.status)(run.status)}`;
  return [title, ...paragraph(figures).map((line) => style.dim(line))];
}

/** The runs that a run replays or resumes, in words. */
export function originsOf({ replayOf, resumes }: RunSummary): string[] {
  const origins = [replayOf && `replay of ${shortId(replayOf)}`, resumes && `resumes ${shortId(resumes)}`];
  return origins.flatMap((origin) => origin || []);
}

export function scoreLines({ scores }: RunSummary): string[] {
  return scores.flatMap((score) => {
    const about = score.spanId === null ? "" : ` (span ${score.spanId})`;
    return paragraph(`Score ${formatScore(score)}${about}${score.comment === null ? "" : `: ${score.comment}`}`);
  });
}

export function treeLines(run: Run, fold: boolean): Iterable<string> {
  const numbers = spanNumbers(run);
  const cellsOf = ({ node, guide }: OutlineRow): Cell[] => {
    const branch = { text: guide, paint: style.dim };
    if (node.type === "repeat") {
      const turns = node.firstTurn === node.lastTurn ? `${node.firstTurn}` : `${node.firstTurn}–${node.lastTurn}`;
      return ["", turns, ...figureCells(node, node.tokens), [branch, { text: node.label, paint: style.yellow }]];
    }
    const { span } = node;
    const number = { text: String(numbers.get(span.id)), paint: style.dim };
    const turn = span.kind === "step" ? "" : String(span.turn);
    const figures = span.status === "blocked" ? ["", "", ""] : figureCells(span, totalTokens(span.usage));
    return [number, turn, ...figures, [branch, ...spanPieces(span)]];
  };
  return tableLines(COLUMNS, Array.from(outlineRows(outlineRun(run, { fold })), cellsOf));
}

/** The numbers by which `runtape show RUN SPAN` takes spans, by id. */
export function spanNumbers(run: Run): Map<string, number> {
  return new Map(run.spans.map((span, index) => [span.id, index + 1]));
}

/** A span on one line: its name, what was unusual about it, and a glimpse of its content. */
export function spanPieces(span: Span): Piece[] {
  const failure = toolFailure(span);
  const status = failure === null ? span.status : "error";
  const marks = dotted([
    status !== "ok" && status,
    (span.attempt ?? 1) > 1 && `attempt ${span.attempt}`,
    isDiscarded(span) && "discarded",
    span.finishReason === "length" && "cut short",
  ]);
  const origin = dotted([span.replayed && "replayed", span.cached && "cached", span.inferred && "inferred"]);
  const cause = failure === null ? status === "error" && span.error && describeError(span.error) : excerpt(failure);
  const pieces: Piece[] = [
    { text: span.name, paint: span.kind === "tool" ? style.cyan : span.kind === "step" ? style.bold : String },
    { text: marks, paint: paintStatus(status === "ok" ? "unusual" : status) },
    { text: origin && `(${origin})`, paint: style.dim },
    { text: glimpseOf(span, cause || undefined), paint: style.dim },
  ];
  return pieces.filter(({ text }) => text).map(({ text, paint }, at) => ({ text: at > 0 ? ` ${text}` : text, paint }));
}

function glimpseOf(span: Span, cause: string | undefined): string {
  const [input, output] =
    span.kind === "tool" ? [span.input, span.output] : [null, replyOf(span).map(spokenTextOf).join(" ") || null];
  const result = cause ?? (output == null ? "" : excerpt(output, 60));
  return [input == null ? "" : excerpt(input, 40), result && `→ ${result}`].filter(Boolean).join(" ");
}

function figureCells({ durationMs, costUsd }: Pick<Span, "durationMs" | "costUsd">, tokens: number | null): Cell[] {
  return [
    durationMs === null ? "" : formatDuration(durationMs),
    tokens === null ? "" : formatTokens(tokens),
    costUsd === null && tokens === null ? "" : formatUsd(costUsd),
  ];
}
