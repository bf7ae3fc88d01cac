import { FIRST_LIST_NUMBER, LIST_LENGTH, type Ranges } from "./records.ts";

/** A damaged line must not make a reader count for ever. */
const MAX_NUMBERS = 1_000_000;

export function extend(ranges: Ranges, n: number): Ranges {
  if (ranges.length > 0 && ranges[ranges.length - 1] === n) ranges[ranges.length - 1] = n + 1;
  else ranges.push(n, n + 1);
  return ranges;
}

export function countOf(ranges: readonly number[]): number {
  return ranges.reduce((count, bound, at) => (at % 2 === 0 ? count - bound : count + bound), 0);
}

export function listOf<T>(ranges: readonly number[], valueAt: (n: number) => T): T[] {
  const values: T[] = [];
  for (let at = 0; at + 1 < ranges.length; at += 2) {
    const to = Math.min(ranges[at + 1] as number, Number.MAX_SAFE_INTEGER);
    for (let n = ranges[at] as number; n < to && values.length < MAX_NUMBERS; n++) values.push(valueAt(n));
  }
  return values;
}

/** For a number of a list: the first number of that list. */
export const listStartOf = (n: number): number => n - (n % LIST_LENGTH);

export const isListed = (n: number): boolean => n >= FIRST_LIST_NUMBER;
