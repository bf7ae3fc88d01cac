import type { SealRecord } from "./records.ts";
import { sealTagOf } from "./tags.ts";

/** How a seal lists a run. */
export const sealPrefixOf = (runId: string): string => runId.slice(0, 8);

/** The start of the id of each run that a seal lists. */
export const prefixesIn = (seal: SealRecord | undefined): string[] => seal?.runs.split(" ").filter(Boolean) ?? [];

/** False where a segment's seal shows that no run's id starts so. */
export const mayHaveRun = ({ seal }: { seal: SealRecord | undefined }, idStart: string): boolean =>
  !seal || ` ${seal.runs}`.includes(` ${sealPrefixOf(idStart)}`);

/** `ids` are the users and conversations of the runs, where all are known. */
export function sealOf(runs: readonly { id: string; at: number }[], ids?: ReadonlySet<string>): SealRecord {
  const starts = runs.map(({ at }) => Math.floor(at));
  const latest = starts.reduce((a, b) => Math.max(a, b), 0);
  const earliest = starts.reduce((a, b) => Math.min(a, b), latest);
  const tags = ids && Array.from(ids, sealTagOf).join(" ");
  return { t: "seal", runs: runs.map(({ id }) => sealPrefixOf(id)).join(" "), latest, earliest, tags };
}

/** The seal of a pack, from those of its parts. Each has its `earliest` and its `tags`. */
export function joinSeals(all: readonly SealRecord[]): SealRecord {
  const seals = all.filter(({ runs }) => runs !== "");
  const latest = Math.max(0, ...seals.map((seal) => seal.latest));
  return {
    t: "seal",
    runs: seals.map(({ runs }) => runs).join(" "),
    latest,
    earliest: Math.min(latest, ...seals.map(({ earliest = 0 }) => earliest)),
    tags: [...new Set(seals.flatMap(({ tags }) => (tags ? tags.split(" ") : [])))].join(" "),
  };
}
