import { useEffect, useRef, useState, type ReactNode } from "react";
import uPlot from "uplot";
import { designToken, useTheme } from "../data/theme.ts";

export interface PlotProps {
  title: string;
  /** The plot in words, for those who cannot see it. */
  description: string;
  /** Shown beside the title: for the point under the pointer, or for the whole plot. */
  readout: (index: number | null) => ReactNode;
  /** Called again when it or the theme changes, so memoise it. */
  draw: () => { data: uPlot.AlignedData; options: Omit<uPlot.Options, "width" | "height"> };
  onPick: (index: number) => void;
}

const HEIGHT = 122;

export function Plot({ title, description, readout, draw, onPick }: PlotProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number | null>(null);
  const theme = useTheme();

  // A tap points and clicks before the next render, so a click asks the plot and not `pointed`.
  const drawn = useRef<uPlot>(null);
  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const { data, options } = draw();
    const size = () => ({ width: element.clientWidth, height: HEIGHT });
    const plot = new uPlot(
      {
        ...options,
        ...size(),
        padding: [10, 16, 0, 0],
        legend: { show: false },
        cursor: { y: false, points: { show: false }, drag: { x: false } },
        hooks: { ...options.hooks, setCursor: [({ cursor }) => setPointed(cursor.idx ?? null)] },
      },
      data,
      element,
    );
    drawn.current = plot;
    const observer = new ResizeObserver(() => plot.setSize(size()));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [draw, theme]);

  return (
    <figure className="plot card">
      <figcaption className="row">
        <h2 className="clip">{title}</h2>
        <span className="push muted number clip">{readout(pointed)}</span>
      </figcaption>
      <div
        ref={frame}
        className="plot-canvas"
        style={{ height: HEIGHT }}
        role="img"
        aria-label={description}
        onClick={() => {
          const index = drawn.current?.cursor.idx;
          if (index != null) onPick(index);
        }}
      />
    </figure>
  );
}

export const plotFont = (scale = 1): string => `${11 * scale}px ${designToken("sans")}`;

function axis(): uPlot.Axis {
  return { stroke: designToken("muted"), font: plotFont(), ticks: { show: false }, gap: 6 };
}

export function xAxis(options: uPlot.Axis): uPlot.Axis {
  return { ...axis(), size: 24, grid: { show: false }, ...options };
}

export function yAxis(format: (value: number) => string): uPlot.Axis {
  return {
    ...axis(),
    space: 22,
    grid: { stroke: designToken("line"), width: 1 },
    values: (_, ticks) => ticks.map(format),
    size: (_, labels: string[] | null) => 10 + 6.6 * Math.max(2, ...(labels ?? []).map((label) => label.length)),
  };
}

export function bars(fill: string): uPlot.Series {
  return { fill, width: 0, points: { show: false }, paths: uPlot.paths.bars?.({ size: [0.68, 22] }) };
}

/** From zero, with room above the highest of the data and `atLeast`. */
export function fromZero(atLeast = 0): uPlot.Scale {
  return { range: (_, __, max: number | null) => [0, Math.max(max ?? 0, atLeast) * 1.1 || 1] };
}
