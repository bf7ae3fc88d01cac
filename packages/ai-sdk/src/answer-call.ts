import type { SdkModelKind } from "@runtape/core/adapter";
import type { Flight } from "./flight.ts";
import { holdReply } from "./hold-reply.ts";
import { recordStream } from "./recorded-stream.ts";
import { replayResult } from "./replay.ts";
import type { CallResult, Method } from "./sdk-types.ts";

/** Gets a call's answer from the provider or from the recording, and records it. */
export async function answerCall(
  flight: Flight,
  method: Method,
  model: SdkModelKind,
  execute: () => PromiseLike<CallResult>,
): Promise<CallResult> {
  try {
    const { replay, wait } = flight.call;
    if (wait) await wait;
    const result = replay ? replayResult(replay, method, model) : await flight.send(execute);
    flight.response.facts.baseUrl = result.request?.url;
    // Not a copy: ai 7 knows the result by its identity, and would otherwise go on with a redacted one.
    if (result.stream) result.stream = recordStream(flight, result.stream);
    else flight.end(result);
    if (flight.call.holdsReply) await holdReply(flight.call, result);
    return result;
  } catch (error) {
    flight.fail(error);
    throw error;
  }
}
