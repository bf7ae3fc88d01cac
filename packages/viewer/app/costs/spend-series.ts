import { sumCosts, type Cost } from "@runtape/analysis";
import type { CostRow } from "@runtape/duckdb";
import type { Bars } from "../plots/calendar.ts";

export interface ModelSpend extends Cost {
  model: string;
  calls: number;
  cells: CostRow[];
  /** The name of a design token. */
  colour: string;
}

/** The last is a grey, which all the cheaper models share. */
const COLOURS = 5;

/** Every model, the dearest first. */
export function byModel(cells: CostRow[]): ModelSpend[] {
  return [...Map.groupBy(cells, ({ key }) => key ?? "")]
    .map(([model, own]) => ({
      model,
      ...sumCosts(own),
      calls: own.reduce((sum, { calls }) => sum + calls, 0),
      cells: own,
    }))
    .sort((a, b) => (b.costUsd ?? 0) - (a.costUsd ?? 0))
    .map((line, at) => ({ ...line, colour: `series-${Math.min(at, COLOURS - 1)}` }));
}

/** For each colour, the height of every bar, stacked on the colours before it. */
export function stacked(lines: ModelSpend[], { bars, indexOf }: Bars): { colour: string; tops: number[] }[] {
  const heights = bars.map(() => 0);
  return [...Map.groupBy(lines, ({ colour }) => colour)].map(([colour, own]) => {
    for (const { day, costUsd } of own.flatMap(({ cells }) => cells)) heights[indexOf(day!)]! += costUsd ?? 0;
    return { colour, tops: [...heights] };
  });
}
