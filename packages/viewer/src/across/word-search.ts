import { findRunIds, type RunFilter } from "@runtape/duckdb";

/** The page asks for the totals and plots of a list within this time of getting it. */
const FOLLOWS_WITHIN_MS = 2000;

interface Search {
  words: string;
  runIds: Promise<string[]>;
  /** `Infinity` while it goes on. */
  endedAt: number;
}

/** A search for words reads the whole store, so a list, its totals and its plots share one. */
export class WordSearch {
  readonly #dir: string;
  #latest: Search | undefined;

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** The filter with the runs that hold its words, in place of the words. */
  fresh<F extends RunFilter>(filter: F): Promise<F> {
    return this.#resolve(filter, 0);
  }

  /** The same, by a search that has just ended if there is one. */
  following<F extends RunFilter>(filter: F): Promise<F> {
    return this.#resolve(filter, FOLLOWS_WITHIN_MS);
  }

  async #resolve<F extends RunFilter>(filter: F, maxAgeMs: number): Promise<F> {
    const { words } = filter;
    if (!words?.trim()) return filter;
    if (this.#latest?.words !== words || performance.now() - this.#latest.endedAt >= maxAgeMs) {
      const runIds = findRunIds(this.#dir, { words }).finally(() => (search.endedAt = performance.now()));
      const search: Search = { words, runIds, endedAt: Infinity };
      this.#latest = search;
    }
    return { ...filter, words: undefined, runIds: await this.#latest.runIds };
  }
}
