import type { RunStatus, RunSummary } from "../trace/types.ts";

export interface RunFilter {
  status?: readonly RunStatus[] | undefined;
  /** Part of the name, in any letter case. */
  name?: string | undefined;
  /** Part of the id, name, error or metadata, in any letter case. */
  text?: string | undefined;
  /** A value that is not text is compared as JSON. */
  metadata?: readonly [key: string, value: string][] | undefined;
  /** Of the run's start, in milliseconds since the epoch. `until` is left out. */
  since?: number | undefined;
  until?: number | undefined;
  minCost?: number | undefined;
  minTurns?: number | undefined;
}

export function matchesFilter(run: RunSummary, filter: RunFilter): boolean {
  const { status, name, text, metadata = [], since = -Infinity, until = Infinity, minCost = 0, minTurns = 0 } = filter;
  const holds = (whole: string, part: string): boolean => whole.toLowerCase().includes(part.toLowerCase());
  const startedAt = Date.parse(run.startedAt);
  const searched = (): string =>
    [run.id, run.name, run.error?.name, run.error?.message, JSON.stringify(run.metadata)].join("\n");
  return (
    (status?.includes(run.status) ?? true) &&
    startedAt >= since &&
    startedAt < until &&
    (run.totals.billed.costUsd ?? 0) >= minCost &&
    run.totals.turns >= minTurns &&
    (name === undefined || holds(run.name, name)) &&
    (text === undefined || holds(searched(), text)) &&
    metadata.every(([key, value]) => run.metadata[key] === value || JSON.stringify(run.metadata[key]) === value)
  );
}
