import type { Controller } from "./pull-stream.ts";
import type { StreamPart } from "./sdk-types.ts";

/** After an errored stream, ai 5 never settles `result.text` and the other promises. */
export function canErrorStream(specificationVersion: string): boolean {
  return specificationVersion !== "v2";
}

/**
 * Ends a stream so that the app hears of `error`. The SDK gives an error part to `onError` but not to the reader of
 * `textStream`, and an errored stream to the reader but not to `onError`, so we send one and then the other.
 */
export async function raiseInStream(controller: Controller<StreamPart>, error: unknown): Promise<void> {
  controller.enqueue({ type: "error", error });
  // An error drops the parts that are still on their way.
  await new Promise((resolve) => setTimeout(resolve));
  controller.error(error);
}

export function refusedStream(error: unknown): ReadableStream<StreamPart> {
  return new ReadableStream({ pull: (controller) => raiseInStream(controller, error) }, { highWaterMark: 0 });
}
