import { formatCost, formatUsd, plural, sumCosts } from "@runtape/analysis";
import { useCallback, useMemo } from "react";
import type { Spend } from "../../src/across/spend.ts";
import { designToken } from "../data/theme.ts";
import { timeZone, useLive, type View } from "../filters/view.ts";
import { barsFor } from "../plots/calendar.ts";
import { bars, fromZero, Plot, xAxis, yAxis, type PlotProps } from "../plots/plot.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { byModel, stacked, type ModelSpend } from "./spend-series.ts";

/** What the runs that match cost, by time and by model. A bar or a model is a further filter. */
export function SpendCards({ view }: { view: View }) {
  const spend = useLive<Spend>("/spend", { ...view.filters, timeZone });
  return (
    <div className="spend" aria-busy={spend.isPlaceholderData}>
      <Loaded query={spend} waiting="Adding up costs…">
        {(data) =>
          data.cells.length === 0 ? (
            <p className="placeholder">These runs made no model calls.</p>
          ) : (
            <Cards spend={data} view={view} />
          )
        }
      </Loaded>
    </div>
  );
}

function Cards({ spend, view }: { spend: Spend; view: View }) {
  const lines = useMemo(() => byModel(spend.cells), [spend]);
  const { callsWithoutCost } = sumCosts(lines);
  const dearest = lines[0]?.costUsd || 1;
  return (
    <>
      <CostOverTime spend={spend} lines={lines} view={view} />
      <section className="card by-model" aria-label="Cost by model">
        <div className="row">
          <h2>Cost by model</h2>
          {callsWithoutCost > 0 && (
            <span className="push muted clip">{plural(callsWithoutCost, "call")} of unknown cost</span>
          )}
        </div>
        {lines.map((line) => (
          <button key={line.model} title={line.model} onClick={() => view.change({ model: line.model })}>
            <span className="clip">{line.model}</span>
            <span
              className="swatch"
              style={{ background: `var(--${line.colour})`, width: `${(100 * (line.costUsd ?? 0)) / dearest}%` }}
            />
            <span className="number muted">{plural(line.calls, "call")}</span>
            <span className="number">{formatCost(line)}</span>
          </button>
        ))}
      </section>
    </>
  );
}

const TICKS: Record<string, Intl.DateTimeFormatOptions> = {
  hour: { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  month: { month: "short", year: "numeric" },
};

function CostOverTime({ spend: { cells, unit }, lines, view }: { spend: Spend; lines: ModelSpend[]; view: View }) {
  const calendar = useMemo(
    () =>
      barsFor(
        cells.map(({ day }) => day!),
        unit,
      ),
    [cells, unit],
  );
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
