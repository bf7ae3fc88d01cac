import { mayBeStacked, wireIsTapped } from "../../run/stacking.ts";
import { flag } from "../../support/rules.ts";
import { type AdapterOptions, checkAdapterOptions } from "../options.ts";
import { tapOf } from "../recorders.ts";
import type { Coverage } from "./choose-tap.ts";
import { layerOver, patchGlobalFetch } from "./global-fetch.ts";
import type { Send } from "./outgoing.ts";

/** The options of `wrapFetch` and `patchFetch`. */
export interface FetchOptions extends AdapterOptions {
  /** Set to `false` to leave `stream_options` alone. Chat streams then have no usage unless the app asks for it. */
  streamUsage?: boolean | undefined;
}

/** For a layer that belongs to one client. Throws a `TypeError` that names any wrong option. */
export function coverageOf(adapter: string, options: FetchOptions): Coverage {
  checkAdapterOptions(adapter, options, { streamUsage: flag });
  mayBeStacked();
  const { recorder, streamUsage } = options;
  return { outsideRuns: () => tapOf(recorder), isExclusive: true, streamUsage };
}

/**
 * Gives a `fetch` that records, limits and replays the model requests that pass through it.
 *
 * @example
 * const anthropic = new Anthropic({ fetch: wrapFetch(fetch, { recorder }) });
 */
export function wrapFetch<Fetch extends (...args: never[]) => Promise<unknown>>(
  fetch: Fetch,
  options: FetchOptions = {},
): Fetch {
  if (typeof fetch !== "function")
    throw new TypeError("runtape: wrapFetch takes a fetch function, as in wrapFetch(fetch, { recorder }).");
  const coverage = coverageOf("wrapFetch", options);
  wireIsTapped();
  return layerOver(fetch as Fetch & Send, () => coverage);
}

/**
 * Records the model requests of every client that uses the global `fetch`, outside runs too. Returns the function that
 * undoes that. Some clients keep the `fetch` that they find when they are made, so call it first.
 *
 * @example
 * const unpatch = patchFetch({ recorder });
 */
export function patchFetch(options: FetchOptions = {}): () => void {
  return patchGlobalFetch({ ...coverageOf("patchFetch", options), isExclusive: false });
}
