import type { ModelCall } from "@runtape/core/adapter";
import type { CallResult, StreamPart } from "./sdk-types.ts";
import { streamOf } from "./stream-of.ts";

/** Waits for the whole of an evaluation's live reply. Throws if the app must not have it. */
export async function holdReply(call: ModelCall, result: CallResult): Promise<void> {
  if (result.stream) {
    const parts: StreamPart[] = [];
    await result.stream.pipeTo(new WritableStream({ write: (part) => void parts.push(part) }));
    result.stream = streamOf(parts);
  }
  call.parent.assertNotTripped();
}
