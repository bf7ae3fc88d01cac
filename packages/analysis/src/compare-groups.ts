import { errorFunction, gammaln } from "simple-statistics";
import { ROUNDING } from "./figures.ts";

/** How many of a group's runs have something, such as a failure or a score of `true`. */
export interface Share {
  count: number;
  hits: number;
}

/** A figure over a group's runs, as SQL's `count`, `avg` and `stddev_samp` give it. */
export interface Spread {
  count: number;
  mean: number | null;
  stddev: number | null;
}

/** Without `better`, a change is only called `higher` or `lower`. */
export type GroupMeasure = { name: string; better?: "lower" | "higher" | undefined } & (
  | { a: Share; b: Share }
  | { a: Spread; b: Spread }
);

/** How one measure differs between two groups of runs. */
export interface MeasureChange {
  name: string;
  /** The share, from 0 to 1, or the mean. `null` for a group with no such figure. */
  a: number | null;
  b: number | null;
  delta: number | null;
  /** Of B against A. `unclear` cannot be told from noise, which is not to say that nothing changed. */
  verdict: "better" | "worse" | "higher" | "lower" | "unclear";
  /** The chance of so large a gap between like groups, allowing for the other measures. `null` for too few runs. */
  p: number | null;
}

/** How often a comparison of like groups may call any of its measures a change. */
const FALSE_ALARMS = 0.05;
/** Costs and times are skewed, so a mean of fewer tells nothing. */
const FEWEST_FOR_MEAN = 5;

/**
 * What got better or worse from group A to group B, and what cannot be told from noise. Shares go through Fisher's exact
 * test and means through Welch's, and Holm's method allows for there being several.
 *
 * @example
 * compareGroups([{ name: "failed", better: "lower", a: { count: 200, hits: 40 }, b: { count: 180, hits: 9 } }]);
 */
export function compareGroups(measures: readonly GroupMeasure[]): MeasureChange[] {
  const chances = holm(measures.map(chanceOf));
  return measures.map(({ name, better, ...groups }, at) => {
    const [a, b, p] = [valueOf(groups.a), valueOf(groups.b), chances[at] ?? null];
    const delta = a === null || b === null ? null : b - a;
    if (!delta || p === null || p > FALSE_ALARMS) return { name, a, b, delta, verdict: "unclear", p };
    const direction = delta < 0 ? "lower" : "higher";
    return { name, a, b, delta, verdict: !better ? direction : direction === better ? "better" : "worse", p };
  });
}

function valueOf(group: Share | Spread): number | null {
  if (group.count === 0) return null;
  return "hits" in group ? group.hits / group.count : group.mean;
}

function chanceOf({ a, b }: GroupMeasure): number | null {
  if (a.count === 0 || b.count === 0) return null;
  if ("hits" in a && "hits" in b) return fisher(a, b);
  return "mean" in a && "mean" in b ? welch(a, b) : null;
}

function fisher(a: Share, b: Share): number {
  const hits = a.hits + b.hits;
  const logChoose = (n: number, k: number): number => gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
  const all = logChoose(a.count + b.count, hits);
  const chance = (inA: number): number => Math.exp(logChoose(a.count, inA) + logChoose(b.count, hits - inA) - all);
  const seen = chance(a.hits) * (1 + 1e-7);
  let sum = 0;
  for (let inA = Math.max(hits - b.count, 0); inA <= Math.min(hits, a.count); inA++) {
    const each = chance(inA);
    if (each <= seen) sum += each;
  }
  return Math.min(sum, 1);
}

function welch(a: Spread, b: Spread): number | null {
  if (Math.min(a.count, b.count) < FEWEST_FOR_MEAN) return null;
  if (a.mean === null || b.mean === null || a.stddev === null || b.stddev === null) return null;
  const gap = Math.abs(b.mean - a.mean);
  if (gap <= Math.abs(a.mean) * ROUNDING) return 1;
  const [errorA, errorB] = [a.stddev ** 2 / a.count, b.stddev ** 2 / b.count];
  const least = leastChance(a, b, gap);
  if (errorA + errorB === 0) return least;
  const freedom = (errorA + errorB) ** 2 / (errorA ** 2 / (a.count - 1) + errorB ** 2 / (b.count - 1));
  // Wallace's approximation turns Student's t into a normal deviate.
  const scale = (8 * freedom + 1) / (8 * freedom + 3);
  const z = scale * Math.sqrt(freedom * Math.log1p(gap ** 2 / (errorA + errorB) / freedom));
  return Math.max(Math.min(1 - errorFunction(z / Math.SQRT2), 1), least);
}

/**
 * Welch's test is too sure of few values, and of a group with no spread. No exact test does better than for groups that
 * do not overlap. Against a constant, all that is known is the fewest values of the other group that can differ from it.
 */
function leastChance(a: Spread, b: Spread, gap: number): number {
  const [steady, other] = (a.stddev ?? 0) <= (b.stddev ?? 0) ? [a, b] : [b, a];
  const variance = ((other.stddev ?? 0) ** 2 * (other.count - 1)) / other.count;
  const share = (steady.stddev ?? 0) <= gap * ROUNDING ? gap ** 2 / (gap ** 2 + variance) : 1;
  const hits = Math.ceil(other.count * share * (1 - ROUNDING));
  return fisher({ count: steady.count, hits: 0 }, { count: other.count, hits });
}

function holm(chances: (number | null)[]): (number | null)[] {
  const tested = chances.flatMap((p, at) => (p === null ? [] : { p, at })).sort((x, y) => x.p - y.p);
  const adjusted = [...chances];
  let highest = 0;
  for (const [rank, { p, at }] of tested.entries()) {
    highest = Math.max(highest, Math.min(p * (tested.length - rank), 1));
    adjusted[at] = highest;
  }
  return adjusted;
}
