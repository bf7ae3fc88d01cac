import {
  describeError,
  describeLimit,
  formatCost,
  formatCount,
  formatDuration,
  formatTokens,
  shortId,
  totalTokens,
} from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { paintStatus, style } from "./style.ts";
import { tableLines, type Cell, type Column } from "./table.ts";
import { localTime } from "./text.ts";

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

export function runsLines(runs: readonly RunSummary[]): Iterable<string> {
  const rows = runs.map((run): Cell[] => [
    shortId(run.id),
    { text: localTime(run.startedAt).slice(0, -3), paint: style.dim },
    { text: run.status, paint: paintStatus(run.status) },
    formatCount(run.totals.turns),
    formatTokens(totalTokens(run.totals.billed)),
    formatCost(run.totals.billed),
    formatDuration(run.durationMs),
    [run.name, { text: remarkOn(run), paint: style.dim }],
  ]);
  return tableLines(COLUMNS, rows);
}

function remarkOn({ stop, error, replayOf }: RunSummary): string {
  if (stop) return `  ${describeLimit(stop)}`;
  if (error) return `  ${describeError(error)}`;
  return replayOf ? `  replay of ${shortId(replayOf)}` : "";
}
