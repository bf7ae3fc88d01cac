import { useQuery } from "@tanstack/react-query";
import type { Labels } from "../../src/across/labels.ts";
import { ask } from "../data/server.ts";

/** The metadata keys and score names of the newest runs. */
export function useLabels(): Labels {
  const { data } = useQuery({ queryKey: ["labels"], queryFn: () => ask<Labels>("/labels", { priority: "low" }) });
  return data ?? { metadata: [], scores: [] };
}
