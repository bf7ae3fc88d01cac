/** `count` copies of the `period` items from `start`. */
export interface Repeat {
  start: number;
  period: number;
  count: number;
}

const LONGEST_PERIOD = 24;

/**
 * Finds the stretches where a block of keys comes `fewest` times or more in a row, from left to right. An item of the
 * first block may be followed by its key in `sequels` in place of its own.
 */
export function findRepeats(keys: readonly unknown[], fewest: number, sequels: readonly unknown[] = keys): Repeat[] {
  const repeats: Repeat[] = [];
  for (let start = 0; start < keys.length;) {
    let best: Repeat | undefined;
    for (let period = 1; period <= LONGEST_PERIOD && start + period * fewest <= keys.length; period++) {
      let end = start + period;
      for (; end < keys.length; end++) {
        const before = end - period;
        if (keys[end] !== keys[before] && (before >= start + period || keys[end] !== sequels[before])) break;
      }
      const count = Math.floor((end - start) / period);
      if (count >= fewest && (!best || count * period > best.count * best.period)) best = { start, period, count };
    }
    if (best) repeats.push(best);
    start += best ? best.count * best.period : 1;
  }
  return repeats;
}
