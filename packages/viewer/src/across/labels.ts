import type { StoreReader } from "../store-reader.ts";
import { plainMetadata } from "../views/plain-metadata.ts";

/** The keys that the newest runs use, to choose from. */
export interface Labels {
  metadata: string[];
  scores: string[];
}

const RUNS_READ = 200;
const MOST_LABELS = 50;

const distinct = (names: string[]): string[] => [...new Set(names)].slice(0, MOST_LABELS).sort();

export async function labelsOf(store: StoreReader): Promise<Labels> {
  const runs = await store.list({ limit: RUNS_READ });
  return {
    metadata: distinct(runs.flatMap(plainMetadata).map(([key]) => key)),
    scores: distinct(runs.flatMap(({ scores }) => scores.map(({ name }) => name))),
  };
}
