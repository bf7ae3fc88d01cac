import { giveWay } from "../support/timers.ts";

const STEPS_PER_TURN = 64;

/** Maps a long list with work that blocks, a little at a time. */
export async function mapGently<T, U>(items: T[], step: (item: T) => U | undefined): Promise<U[]> {
  const results: U[] = [];
  for (const [index, item] of items.entries()) {
    if (index % STEPS_PER_TURN === 0) await giveWay();
    const result = step(item);
    if (result !== undefined) results.push(result);
  }
  return results;
}
