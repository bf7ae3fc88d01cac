const HOUR = 3_600_000;

export const RANGES: Record<string, { label: string; ms: number }> = {
  "1h": { label: "Last hour", ms: HOUR },
  "24h": { label: "Last 24 hours", ms: 24 * HOUR },
  "7d": { label: "Last 7 days", ms: 7 * 24 * HOUR },
  "30d": { label: "Last 30 days", ms: 30 * 24 * HOUR },
};

export function startOf(range = ""): string | undefined {
  const ms = RANGES[range]?.ms;
  return ms === undefined ? undefined : new Date(Date.now() - ms).toISOString();
}
