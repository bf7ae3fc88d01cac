import type { Explanation } from "@runtape/analysis";
import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import type { RunView } from "../../src/views/run-view.ts";
import { refreshInterval } from "../data/refresh-interval.ts";
import { ask } from "../data/server.ts";
import { source } from "../data/source.ts";

function lateExplanation(view: RunView | undefined) {
  return queryOptions({
    queryKey: ["explanation", view?.run, view?.timeline.length],
    queryFn: () => ask<Explanation>(`/runs/${view?.run.id}/explanation`),
    enabled: view?.explanation === null,
    staleTime: Infinity,
  });
}

export function useRunView(runId: string): { data: RunView | undefined; error: Error | null } {
  const { data: view, error } = useQuery<RunView>({
    queryKey: ["run", runId],
    queryFn: async ({ client }) => {
      const fresh = await source.run(runId);
      // The server works on it while this page draws.
      if (fresh.explanation === null) void client.prefetchQuery(lateExplanation(fresh));
      return fresh;
    },
    refetchInterval: ({ state }) => refreshInterval(state.data?.run),
  });
  const late = useQuery({ ...lateExplanation(view), placeholderData: keepPreviousData });
  return { data: view && { ...view, explanation: view.explanation ?? late.data ?? null }, error };
}
