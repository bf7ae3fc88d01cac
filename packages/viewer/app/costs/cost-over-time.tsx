import { formatCost, formatUsd, sumCosts } from "@runtape/analysis";
import { useCallback, useMemo } from "react";
import type { Spend } from "../../src/across/spend.ts";
import { designToken } from "../data/theme.ts";
import type { View } from "../filters/view.ts";
import { barsFor } from "../plots/calendar.ts";
import { bars, fromZero, Plot, xAxis, yAxis, type PlotProps } from "../plots/plot.tsx";
import { stacked, type ModelSpend } from "./spend-series.ts";

const TICKS: Record<string, Intl.DateTimeFormatOptions> = {
  hour: { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  month: { month: "short", year: "numeric" },
};

export function CostOverTime({
  spend: { cells, unit },
  lines,
  view,
}: {
  spend: Spend;
  lines: ModelSpend[];
  view: View;
}) {
  const calendar = useMemo(() => barsFor(cells, unit), [cells, unit]);
  const draw = useCallback<PlotProps["draw"]>(() => {
    const tick = new Intl.DateTimeFormat(undefined, TICKS[calendar.unit] ?? { month: "short", day: "numeric" });
    const tickOf = (bar: number): string => (calendar.bars[bar] ? tick.format(calendar.bars[bar].start) : "");
    // The tallest is drawn first, and the others over it.
    const layers = stacked(lines, calendar).reverse();
    return {
      data: [calendar.bars.map((_, bar) => bar), ...layers.map(({ tops }) => tops)],
      options: {
        scales: { x: { time: false, range: [-0.5, calendar.bars.length - 0.5] }, y: fromZero() },
        axes: [
          xAxis({ space: 76, incrs: [1, 2, 3, 6, 12, 24, 48, 96, 240], values: (_, ticks) => ticks.map(tickOf) }),
          yAxis(formatUsd),
        ],
        series: [{}, ...layers.map(({ colour }) => bars(designToken(colour)))],
      },
    };
  }, [lines, calendar]);

  const total = `${formatCost(sumCosts(lines))} in all`;
  const readout = (index: number | null): string => {
    const bar = calendar.bars[index ?? -1];
    if (!bar) return total;
    const own = cells.filter(({ day }) => calendar.indexOf(day!) === index);
    return `${bar.label} · ${own.length > 0 ? formatCost(sumCosts(own)) : "no calls"}`;
  };
  return (
    <Plot
      title={`Cost by ${calendar.unit}`}
      description={`Cost over time, ${total}`}
      readout={readout}
      draw={draw}
      onPick={(index) => view.change(calendar.bars[index]?.period ?? {})}
    />
  );
}
