import type { RunSummary } from "@runtape/core";
import { isLive } from "./source.ts";

/** A continuation or a retry can reopen a run for this long after its end. */
const REOPENS_WITHIN_MS = 600_000;

/** How often to ask again about runs that may still change. */
export function refreshInterval(...runs: (RunSummary | undefined)[]): number | false {
  if (!isLive) return false;
  if (runs.some((run) => run?.status === "running")) return 1000;
  const endOf = ({ startedAt, durationMs }: RunSummary): number => Date.parse(startedAt) + (durationMs ?? 0);
  return runs.some((run) => run && Date.now() - endOf(run) < REOPENS_WITHIN_MS) && 5000;
}
