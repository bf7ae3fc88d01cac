import {
  describeError,
  describeLimit,
  excerpt,
  formatCost,
  formatCount,
  formatDuration,
  formatScore,
  formatTokens,
  shortId,
  totalTokens,
} from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { originsOf } from "./run-view.ts";
import { paintStatus, style, terminalWidth } from "./style.ts";
import { tableLines, type Cell, type Column } from "./table.ts";
import { dotted, localMinute } from "./text.ts";

const COLUMNS: Column[] = [
  { header: "RUN", fixed: true },
  { header: "STARTED", fixed: true },
  { header: "STATUS", fixed: true },
  { header: "TURNS", align: "right" },
  { header: "TOKENS", align: "right" },
  { header: "COST", align: "right" },
  { header: "TIME", align: "right" },
  { header: "NAME" },
];

/** A narrower terminal has no room for the question beside the figures, so it goes on a line below them. */
const WIDTH_FOR_TEXT_COLUMNS = 160;
const TEXT_LENGTH = 60;

/** Each is left out when no run has anything for it. Ids are whole, so that they can be copied. */
const TEXT_COLUMNS: (Column & { textOf: (run: RunSummary) => string })[] = [
  { header: "USER", textOf: ({ userId }) => userId ?? "" },
  { header: "CONVERSATION", textOf: ({ conversationId }) => conversationId ?? "" },
  { header: "SCORES", textOf: ({ scores }) => scores.map(formatScore).join(" ") },
  { header: "INPUT", textOf: ({ input }) => excerpt(input ?? "", TEXT_LENGTH) },
  { header: "OUTPUT", textOf: ({ output }) => excerpt(output ?? "", TEXT_LENGTH) },
];

export function runsLines(runs: readonly RunSummary[], width: number = terminalWidth()): Iterable<string> {
  if (width < WIDTH_FOR_TEXT_COLUMNS) return linesWithTextsBelow(runs, width);
  const filled = TEXT_COLUMNS.filter(({ textOf }) => runs.some(textOf));
  const rows = runs.map((run) => [...cellsOf(run), ...filled.map(({ textOf }) => textOf(run))]);
  return tableLines([...COLUMNS, ...filled], rows, width);
}

function* linesWithTextsBelow(runs: readonly RunSummary[], width: number): Generator<string> {
  const [header = "", ...lines] = tableLines(COLUMNS, runs.map(cellsOf), width);
  yield header;
  const below = (text: string): Iterable<string> =>
    text ? tableLines([{ header: "" }], [[{ text: `  ${text}`, paint: style.dim }]], width) : [];
  for (const [at, { input, output, userId, conversationId, scores }] of runs.entries()) {
    yield lines[at] ?? "";
    const texts = [input && excerpt(input, TEXT_LENGTH), output && `→ ${excerpt(output, width)}`].filter(Boolean);
    yield* below(texts.join(" "));
    const ids = [conversationId && `conversation ${conversationId}`, userId && `user ${userId}`];
    yield* below(dotted([...scores.map(formatScore), ...ids]));
  }
}

function cellsOf(run: RunSummary): Cell[] {
  return [
    shortId(run.id),
    { text: localMinute(run.startedAt), paint: style.dim },
    { text: run.status, paint: paintStatus(run.status) },
    formatCount(run.totals.turns),
    formatTokens(totalTokens(run.totals.billed)),
    formatCost(run.totals.billed),
    formatDuration(run.durationMs),
    [run.name, { text: remarkOn(run), paint: style.dim }],
  ];
}

function remarkOn(run: RunSummary): string {
  const remark = run.stop ? describeLimit(run.stop) : run.error ? describeError(run.error) : originsOf(run)[0];
  return remark === undefined ? "" : `  ${excerpt(remark, TEXT_LENGTH)}`;
}
