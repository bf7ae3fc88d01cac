import type { ErrorInfo } from "@runtape/core";
import {
  buildSdkResult,
  buildSdkStream,
  type RecordedAnswer,
  type SdkModelKind,
  vectorsOf,
} from "@runtape/core/adapter";
import type { CallResult, Method } from "./sdk-types.ts";
import { streamOf } from "./stream-of.ts";

/** Gives a recorded answer as a model of that kind would, or throws the recorded error. */
export function replayResult(answer: RecordedAnswer, method: Method, model: SdkModelKind): CallResult {
  const result = buildSdkResult(answer, model);
  const error = answer.error && toSdkError(answer.error);
  if (error && (method !== "doStream" || (result.content.length === 0 && "statusCode" in error))) throw error;

  if (method === "doEmbed") {
    const tokens = answer.usage?.inputTokens;
    return { embeddings: vectorsOf(answer), usage: tokens == null ? undefined : { tokens }, warnings: [] };
  }

  if (method === "doGenerate") return result;

  return { stream: streamOf(buildSdkStream(result, error)) };
}

/** The SDK knows its errors by these symbols, so `APICallError.isInstance` holds in whichever copy the app has. */
function toSdkError({ name, message, stack, status, code }: ErrorInfo): object {
  // Some providers put their plain error object in the stream.
  if (name === "Error" && stack === null && status === undefined) return { message, code: Number(code) || code };
  const error = Object.assign(new Error(message), { name, code });
  if (status === undefined && name !== "AI_APICallError") return error;
  return Object.assign(error, {
    [Symbol.for("vercel.ai.error")]: true,
    [Symbol.for("vercel.ai.error.AI_APICallError")]: true,
    name: "AI_APICallError",
    url: "",
    requestBodyValues: {},
    statusCode: status,
    isRetryable: status === undefined || status >= 500 || [408, 409, 429].includes(status),
    // The next attempt is in the recording too, so there is nothing to wait for.
    responseHeaders: { "retry-after-ms": "0" },
  });
}
