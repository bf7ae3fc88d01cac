import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { RunList } from "../../src/run-list.ts";
import type { Params } from "../data/route.ts";
import { ask } from "../data/server.ts";
import { startOf } from "./ranges.ts";

export function useRunList(filters: Params) {
  const { range, ...params } = filters;
  return useQuery({
    queryKey: ["runs", filters],
    queryFn: ({ signal }) => ask<RunList>("/runs", { params: { ...params, since: startOf(range) }, signal }),
    placeholderData: keepPreviousData,
    // A filter is a query on the index, which other processes need too.
    refetchInterval: Object.values(filters).some(Boolean) ? 4000 : 1500,
  });
}
