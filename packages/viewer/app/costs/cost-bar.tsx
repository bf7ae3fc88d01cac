interface CostBarProps {
  costUsd: number | null;
  /** The cost of a bar that takes the whole width. */
  dearest: number;
  /** The name of a design token. */
  colour?: string;
}

export function CostBar({ costUsd, dearest, colour = "series-0" }: CostBarProps) {
  const width = `${(100 * (costUsd ?? 0)) / (dearest || 1)}%`;
  return <span className="cost-bar" style={{ background: `var(--${colour})`, width }} />;
}
