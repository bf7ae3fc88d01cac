/** `count` copies of the `period` items from `start`. */
export interface Repeat {
  start: number;
  period: number;
  count: number;
}

const LONGEST_PERIOD = 24;

/** Finds the stretches where a block of keys comes `fewest` times or more in a row, from left to right. */
export function findRepeats(keys: readonly unknown[], fewest: number): Repeat[] {
  const repeats: Repeat[] = [];
  for (let start = 0; start < keys.length;) {
    let best: Repeat | undefined;
    for (let period = 1; period <= LONGEST_PERIOD && start + period * fewest <= keys.length; period++) {
      let end = start + period;
      while (end < keys.length && keys[end] === keys[end - period]) end++;
      const count = Math.floor((end - start) / period);
      if (count >= fewest && (!best || count * period > best.count * best.period)) best = { start, period, count };
    }
    if (best) repeats.push(best);
    start += best ? best.count * best.period : 1;
  }
  return repeats;
}
