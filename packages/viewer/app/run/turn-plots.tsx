import { formatCost, formatTokens, formatUsd } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { useCallback } from "react";
import type uPlot from "uplot";
import type { TurnPoint } from "../../src/views/run-view.ts";
import { designToken } from "../data/theme.ts";
import { bars, fromZero, Plot, plotFont, xAxis, yAxis, type PlotProps } from "../plots/plot.tsx";

interface TurnPlotProps {
  turns: TurnPoint[];
  onSelect: (spanId: string) => void;
}

const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);
const MOST_DOTS = 40;
const turnAxis = (): uPlot.Axis => xAxis({ incrs: WHOLE_STEPS, space: 40 });
const turnScale: uPlot.Scale = { time: false, range: (_, min, max) => [min - 0.5, max + 0.5] };

const picker =
  ({ turns, onSelect }: TurnPlotProps) =>
  (index: number): void => {
    const spanId = turns[index]?.spanId;
    if (spanId) onSelect(spanId);
  };

/** A plot with fewer than two known points would say nothing. */
export function TurnPlots({ run, ...props }: TurnPlotProps & { run: RunSummary }) {
  const has = (figure: keyof TurnPoint): boolean => props.turns.filter((point) => point[figure] !== null).length > 1;
  return (
    <div className="turn-plots">
      {has("cumulativeCostUsd") && <CostPlot run={run} {...props} />}
      {has("contextTokens") && <ContextPlot {...props} />}
    </div>
  );
}

function CostPlot({ run, ...props }: TurnPlotProps & { run: RunSummary }) {
  const { turns } = props;
  const limit = run.limits?.maxCostUsd;
  const summary = formatCost(run.totals.billed) + (limit === undefined ? ", no limit set" : ` of ${formatUsd(limit)}`);
  const draw = useCallback<PlotProps["draw"]>(() => {
    const stroke = designToken("series-0");
    const points = { show: turns.length <= MOST_DOTS, size: 5, fill: stroke };
    return {
      data: [turns.map(({ turn }) => turn), turns.map((point) => point.cumulativeCostUsd)],
      options: {
        scales: { x: turnScale, y: fromZero(limit) },
        axes: [turnAxis(), yAxis(formatUsd)],
        series: [{}, { stroke, width: 2, fill: `${stroke}1c`, points }],
        hooks: { draw: limit === undefined ? [] : [(plot) => drawLimit(plot, limit)] },
      },
    };
  }, [turns, limit]);

  return (
    <Plot
      title="Running cost"
      description={`Running cost by turn: ${summary}`}
      readout={(index) =>
        index === null ? summary : `turn ${turns[index]?.turn} · ${formatUsd(turns[index]?.cumulativeCostUsd)}`
      }
      draw={draw}
      onPick={picker(props)}
    />
  );
}

function drawLimit(plot: uPlot, limit: number): void {
  const { ctx, bbox } = plot;
  const pixel = devicePixelRatio;
  const y = Math.round(plot.valToPos(limit, "y", true));
  ctx.save();
  ctx.strokeStyle = ctx.fillStyle = designToken("stop");
  ctx.lineWidth = pixel;
  ctx.setLineDash([4 * pixel, 3 * pixel]);
  ctx.beginPath();
  ctx.moveTo(bbox.left, y);
  ctx.lineTo(bbox.left + bbox.width, y);
  ctx.stroke();
  ctx.font = plotFont(pixel);
  ctx.textAlign = "left";
  ctx.textBaseline = "bottom";
  ctx.fillText(`limit ${formatUsd(limit)}`, bbox.left + 2 * pixel, y - 2 * pixel);
  ctx.restore();
}

function ContextPlot(props: TurnPlotProps) {
  const { turns } = props;
  const sizes = turns.flatMap(({ contextTokens }) => contextTokens ?? []);
  const ends = new Set([sizes[0], sizes.at(-1)].map(formatTokens));
  const summary = `${[...ends].join(" to ")} tokens`;
  const draw = useCallback<PlotProps["draw"]>(
    () => ({
      data: [
        turns.map(({ turn }) => turn),
        turns.map((point) => point.contextTokens),
        turns.map((point) => point.cacheReadTokens || null),
      ],
      options: {
        scales: { x: turnScale, y: fromZero() },
        axes: [turnAxis(), yAxis((tokens) => formatTokens(tokens).replace(".0", ""))],
        series: [{}, bars(designToken("series-0")), bars(designToken("series-cached"))],
      },
    }),
    [turns],
  );
  const isCached = turns.some((point) => point.cacheReadTokens);
  const readout = (index: number | null) => {
    const point = index === null ? undefined : turns[index];
    if (!point)
      return (
        <>
          {summary}
          {isCached && <span className="cached-key">cached</span>}
        </>
      );
    const cached = point.cacheReadTokens ? `, ${formatTokens(point.cacheReadTokens)} cached` : "";
    return `turn ${point.turn} · ${formatTokens(point.contextTokens)} tokens${cached}`;
  };

  return (
    <Plot
      title="Context by turn"
      description={`Context size by turn: ${summary}`}
      readout={readout}
      draw={draw}
      onPick={picker(props)}
    />
  );
}
