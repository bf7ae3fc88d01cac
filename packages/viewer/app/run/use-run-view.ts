import type { Explanation } from "@runtape/analysis";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { RunView } from "../../src/views/run-view.ts";
import { ask } from "../data/server.ts";
import { isLive, source } from "../data/source.ts";

/** A continuation or a retry can reopen a run for this long after its end. */
const REOPENS_WITHIN_MS = 600_000;

function refreshInterval(view: RunView | undefined): number | false {
  if (!view || !isLive) return false;
  const { status, startedAt, durationMs } = view.run;
  if (status === "running") return 1000;
  return Date.now() - Date.parse(startedAt) - (durationMs ?? 0) < REOPENS_WITHIN_MS && 5000;
}

export function useRunView(runId: string): { data: RunView | undefined; error: Error | null } {
  const { data: view, error } = useQuery({
    queryKey: ["run", runId],
    queryFn: () => source.run(runId),
    refetchInterval: ({ state }) => refreshInterval(state.data),
  });
  const late = useQuery({
    queryKey: ["explanation", view?.run, view?.timeline.length],
    queryFn: () => ask<Explanation>(`/runs/${view?.run.id}/explanation`),
    enabled: view?.explanation === null,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return { data: view && { ...view, explanation: view.explanation ?? late.data ?? null }, error };
}
