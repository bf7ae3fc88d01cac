import { textOf } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";

/** The entries of a run's metadata that can be a filter: no lists or objects. */
export function plainMetadata({ metadata }: RunSummary): [key: string, value: string][] {
  return Object.entries(metadata).flatMap(([key, value]) => (typeof value === "object" ? [] : [[key, textOf(value)]]));
}
