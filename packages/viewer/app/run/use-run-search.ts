import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { RunView } from "../../src/views/run-view.ts";
import { source } from "../data/source.ts";

export function useRunSearch({ run, timeline }: RunView, find: string) {
  const isOn = find.trim() !== "";
  const { data, error } = useQuery({
    // A running run is searched again as it grows.
    queryKey: ["matches", run.id, find, run.status, timeline.length],
    queryFn: async ({ signal }) => ({ text: find, ...(await source.search(run.id, find, signal)) }),
    enabled: isOn,
    placeholderData: keepPreviousData,
  });
  return { search: isOn ? data : undefined, error };
}
