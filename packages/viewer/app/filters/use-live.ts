import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import type { Params } from "../data/route.ts";
import { ask, KEPT_MS } from "../data/server.ts";
import { boundsOf } from "./period.ts";

/** A question that is slow to answer, such as a search of a large store, waits this many times as long to be repeated. */
const REST_PER_WORK = 10;
const LONGEST_REST_MS = 30_000;

/** Asks the server again and again. The last answer stays until there is a new one. */
export function useLive<T>(path: string, params: Params, everyMs = 5000) {
  const tookMs = useRef(0);
  return useQuery({
    queryKey: [path, params],
    async queryFn({ signal }) {
      const { range, from, to, ...rest } = params;
      const start = performance.now();
      const answer = await ask<T>(path, { params: { ...rest, ...boundsOf({ range, from, to }) }, signal });
      tookMs.current = performance.now() - start;
      return answer;
    },
    placeholderData: keepPreviousData,
    refetchInterval: () => Math.min(Math.max(everyMs, REST_PER_WORK * tookMs.current), LONGEST_REST_MS),
    gcTime: KEPT_MS,
  });
}
