import { formatUsd, plural } from "@runtape/analysis";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useCallback, useMemo } from "react";
import type { Spend } from "../../src/views/spend.ts";
import { ask } from "../data/server.ts";
import { designToken } from "../data/theme.ts";
import { bars, fromZero, Plot, xAxis, yAxis, type PlotProps } from "../plots/plot.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { formatMoment } from "../ui/time.ts";
import { startOf } from "./ranges.ts";
import { byModel, costOf, stacked, type ModelSpend } from "./spend-series.ts";

type PickModel = (model: string) => void;

export function SpendCards({ range, onPickModel }: { range: string | undefined; onPickModel: PickModel }) {
  const offset = String(new Date().getTimezoneOffset());
  const spend = useQuery({
    queryKey: ["spend", range],
    queryFn: () => ask<Spend>("/spend", { params: { since: startOf(range), offset } }),
    placeholderData: keepPreviousData,
    refetchInterval: 5000,
  });
  return (
    <div className="spend">
      <Loaded query={spend} waiting="Adding up costs…">
        {(data) =>
          data.cells.length === 0 ? (
            <p className="placeholder">No model calls in this period.</p>
          ) : (
            <Cards spend={data} onPickModel={onPickModel} />
          )
        }
      </Loaded>
    </div>
  );
}

function Cards({ spend, onPickModel }: { spend: Spend; onPickModel: PickModel }) {
  const lines = useMemo(() => byModel(spend), [spend]);
  const unpriced = spend.cells.reduce((sum, cell) => sum + cell.unpriced, 0);
  const dearest = lines[0]?.costUsd || 1;
  return (
    <>
      <CostOverTime spend={spend} lines={lines} />
      <section className="card by-model">
        <div className="row">
          <h2>Cost by model</h2>
          {unpriced > 0 && <span className="push muted clip">{plural(unpriced, "call")} with no price</span>}
        </div>
        {lines.map(({ label, model, costUsd, calls }, index) => (
          <button key={label} disabled={model === null} onClick={() => onPickModel(model ?? "")}>
            <span className="clip">{label}</span>
            <span
              className="swatch"
              style={{ background: `var(--series-${index})`, width: `${(100 * (costUsd ?? 0)) / dearest}%` }}
            />
            <span className="number muted">{plural(calls, "call")}</span>
            <span className="number">{formatUsd(costUsd)}</span>
          </button>
        ))}
      </section>
    </>
  );
}

function CostOverTime({ spend, lines }: { spend: Spend; lines: ModelSpend[] }) {
  const { times, tops } = useMemo(() => stacked(spend, lines), [spend, lines]);
  const total = formatUsd(costOf(spend.cells));
  const draw = useCallback<PlotProps["draw"]>(() => {
    const half = spend.stepMs / 2;
    const inDays = spend.stepMs >= 6 * 3_600_000;
    const tick = new Intl.DateTimeFormat(
      undefined,
      inDays
        ? { month: "short", day: "numeric" }
        : { weekday: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
    );
    return {
      // The tallest is drawn first, and the others over it.
      data: [times, ...tops.toReversed()],
      options: {
        ms: 1,
        scales: { x: { range: (_, min, max) => [min - half, max + half] }, y: fromZero() },
        axes: [xAxis({ space: 110, values: (_, ticks) => ticks.map((at) => tick.format(at)) }), yAxis(formatUsd)],
        series: [{}, ...tops.map((_, index) => bars(designToken(`series-${index}`))).reverse()],
      },
    };
  }, [spend, times, tops]);

  return (
    <Plot
      title="Cost over time"
      description={`Cost over time, ${total} in all`}
      readout={(bar) =>
        bar === null ? `${total} in all` : `${formatMoment(times[bar] ?? 0)} · ${formatUsd(tops.at(-1)?.[bar])}`
      }
      draw={draw}
    />
  );
}
