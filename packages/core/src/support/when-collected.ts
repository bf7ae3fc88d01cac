import { isCloudflareWorker } from "./platform.ts";

interface Watch {
  callback: (() => void) | undefined;
}

// In a Worker, the object of a stream can be collected while the runtime still reads the stream.
const Registry = isCloudflareWorker ? undefined : globalThis.FinalizationRegistry;
const collected = Registry && new Registry<Watch>(({ callback }) => callback?.());

/** Calls back if `target` is garbage-collected first, and returns the function that cancels that. */
export function whenCollected(target: object, callback: () => void): () => void {
  const watch: Watch = { callback };
  collected?.register(target, watch, watch);
  return () => {
    // V8 keeps what was registered until a full collection, and with it all that the callback can reach.
    watch.callback = undefined;
    collected?.unregister(watch);
  };
}
