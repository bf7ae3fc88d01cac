import { LIMIT_NAMES } from "../trace/vocabulary.ts";
import type { Limits } from "./types.ts";

const AMOUNTS = LIMIT_NAMES.filter((name) => name !== "budget" && name !== "stop");

/** Limits that allow no more than either. Which tools may poll is for `outer` to say, if it limits repeats. */
export function tightest(outer: Limits | undefined, inner: Limits | undefined): Limits | undefined {
  if (!outer || !inner) return outer ?? inner;
  const limits = { ...inner };
  for (const name of AMOUNTS) {
    if (outer[name] !== undefined) limits[name] = Math.min(outer[name], inner[name] ?? Infinity);
  }
  if (outer.maxRepeats !== undefined) limits.repeatable = outer.repeatable;
  return limits;
}
