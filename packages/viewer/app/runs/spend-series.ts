import { sumKnown } from "@runtape/analysis";
import type { Spend } from "../../src/views/spend.ts";

export interface ModelSpend {
  label: string;
  /** Set when the line stands for one model, which runs can be filtered by. */
  model: string | null;
  costUsd: number | null;
  calls: number;
  cells: Spend["cells"];
}

const MOST_LINES = 5;
const FEWEST_BARS = 24;

/** `null` if no call in these cells has a price. */
export function costOf(cells: Spend["cells"]): number | null {
  return sumKnown(cells.map((cell) => cell.costUsd));
}

/** The dearest models first, and the rest as one line. */
export function byModel({ cells }: Spend): ModelSpend[] {
  const line = (label: string, model: string | null, own: Spend["cells"]): ModelSpend => ({
    label,
    model,
    costUsd: costOf(own),
    calls: own.reduce((sum, cell) => sum + cell.calls, 0),
    cells: own,
  });
  const lines = [...Map.groupBy(cells, (cell) => cell.model)]
    .map(([model, own]) => line(model ?? "No model", model, own))
    .sort((a, b) => (b.costUsd ?? 0) - (a.costUsd ?? 0));
  if (lines.length <= MOST_LINES) return lines;
  const rest = lines.splice(MOST_LINES - 1);
  return [
    ...lines,
    line(
      `${rest.length} others`,
      null,
      rest.flatMap((other) => other.cells),
    ),
  ];
}

/** The start of every bar, empty ones included, and for each line its height stacked on the lines before it. */
export function stacked({ cells, stepMs }: Spend, lines: ModelSpend[]): { times: number[]; tops: number[][] } {
  const last = cells.at(-1)?.atMs ?? 0;
  const first = Math.min(cells[0]?.atMs ?? 0, last - (FEWEST_BARS - 1) * stepMs);
  const times = Array.from({ length: (last - first) / stepMs + 1 }, (_, bar) => first + bar * stepMs);
  const heights = times.map(() => 0);
  const tops = lines.map((line) => {
    for (const { atMs, costUsd } of line.cells) heights[(atMs - first) / stepMs]! += costUsd ?? 0;
    return [...heights];
  });
  return { times, tops };
}
