import type { Paged } from "../../src/across/paging.ts";
import type { ShownRun } from "../../src/views/shown-run.ts";
import type { Params } from "../data/route.ts";
import { useLive } from "../filters/use-live.ts";

export function useRunList(params: Params) {
  // A filter is a query on the index, which costs more than a look at the journal's end.
  return useLive<Paged<ShownRun>>("/runs", params, Object.values(params).some(Boolean) ? 4000 : 1500);
}
