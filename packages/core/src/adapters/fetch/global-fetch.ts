import { mayBeStacked, wireIsTapped } from "../../run/stacking.ts";
import { shared } from "../../support/shared.ts";
import type { Coverage } from "./choose-tap.ts";
import type { Send } from "./outgoing.ts";
import { noticeSlippedRequests } from "./slipped.ts";
import { mayBeTapped, tapFetch } from "./tap-fetch.ts";

const INSIDE_RUNS: Coverage = {};

const state = shared("global fetch", () => ({
  /** The latest applies. */
  patches: [] as Coverage[],
  /** Our layers, each with the function under it. */
  layers: new WeakMap<object, Send>(),
  isWatched: false,
  isListening: false,
}));

const coverage = (): Coverage => state.patches.at(-1) ?? INSIDE_RUNS;

/** It inherits from `fetch`, so that the marks and methods that frameworks and mocks put on theirs are still there. */
export function layerOver<Fetch extends Send>(fetch: Fetch, coverageOf: () => Coverage): Fetch {
  function layer(this: unknown, ...args: Parameters<Send>): Promise<Response> {
    if (!mayBeTapped(args[0], args[1])) return fetch.apply(this, args);
    const [input, init, ...rest] = args;
    const send: Send = (...sent) => Reflect.apply(fetch, this, sent[1] === undefined ? [sent[0]] : [...sent, ...rest]);
    return tapFetch(coverageOf(), send, input, init);
  }
  for (const own of ["name", "length"]) Reflect.deleteProperty(layer, own);
  return Object.setPrototypeOf(layer, fetch) as Fetch;
}

/** Goes on top again if another library has replaced `fetch` since. A request that passes twice is recorded once. */
function install(): void {
  const { fetch } = globalThis;
  if (typeof fetch !== "function" || state.layers.has(fetch)) return;
  const layer = layerOver(fetch, coverage);
  state.layers.set(layer, fetch);
  // Some runtimes do not let it be replaced.
  Reflect.set(globalThis, "fetch", layer);
  mayBeStacked();
  if (!state.isListening) noticeSlippedRequests(coverage);
  state.isListening = true;
}

/** Records the model requests that are made inside a run, from now on. */
export function watchGlobalFetch(): void {
  state.isWatched = true;
  install();
}

/** Records those outside a run too, until the returned function is called. */
export function patchGlobalFetch(patch: Coverage): () => void {
  wireIsTapped();
  state.patches.push(patch);
  install();
  return () => {
    state.patches = state.patches.filter((each) => each !== patch);
    const original = state.isWatched || state.patches.length > 0 ? undefined : state.layers.get(globalThis.fetch);
    if (original) Reflect.set(globalThis, "fetch", original);
  };
}
