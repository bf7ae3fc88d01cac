import type { ErrorInfo, Part, Usage } from "@runtape/core";
import type { RecordedAnswer } from "@runtape/core/adapter";
import type { CallResult, Finish, Method, ProviderMetadata, SdkPart, StreamPart } from "./sdk-types.ts";

/** Gives a recorded answer as a model of that specification would, or throws the recorded error. */
export function replayResult(answer: RecordedAnswer, method: Method, specificationVersion: string): CallResult {
  const content = answer.messages.flatMap(({ parts }) => parts.map(toSdkPart));
  const error = answer.error && toSdkError(answer.error);
  if (error && (method !== "doStream" || (content.length === 0 && "statusCode" in error))) throw error;

  if (method === "doEmbed") {
    if (!answer.embeddings)
      throw new Error("runtape cannot replay these embeddings: the recording lacks their vectors.");
    const tokens = answer.usage?.inputTokens;
    return { embeddings: answer.embeddings, usage: tokens == null ? undefined : { tokens }, warnings: [] };
  }

  const response = { id: answer.responseId ?? undefined, modelId: answer.model ?? undefined };
  const finish = toFinish(answer, specificationVersion);
  if (method === "doGenerate") return { ...finish, content, response, warnings: [] };

  const parts: StreamPart[] = [
    { type: "stream-start", warnings: [] },
    { type: "response-metadata", ...response },
    ...content.flatMap(toStreamParts),
    ...(error ? [{ type: "error", error }] : []),
    { type: "finish", ...finish },
  ];
  return {
    stream: new ReadableStream({
      start(controller) {
        for (const part of parts) controller.enqueue(part);
        controller.close();
      },
    }),
  };
}

function toSdkPart(part: Part): SdkPart {
  const signature = "providerData" in part && { providerMetadata: part.providerData as ProviderMetadata };
  switch (part.type) {
    case "text":
    case "reasoning":
      return { type: part.type, text: part.content, ...signature };
    case "tool_call": {
      const input = typeof part.arguments === "string" ? part.arguments : JSON.stringify(part.arguments ?? {});
      return { type: "tool-call", toolCallId: part.id, toolName: part.name, input, ...signature };
    }
    case "other":
      return part.value as SdkPart;
    default:
      throw new Error("runtape cannot replay an answer that holds a file.");
  }
}

function toStreamParts(part: SdkPart, index: number): StreamPart[] {
  const { type, text: delta, providerMetadata, toolCallId, toolName, providerExecuted } = part;
  if (type === "text" || type === "reasoning") {
    const id = String(index);
    return [
      { type: `${type}-start`, id, providerMetadata },
      { type: `${type}-delta`, id, delta },
      { type: `${type}-end`, id, providerMetadata },
    ];
  }
  if (type !== "tool-call") return [part];
  return [
    { type: "tool-input-start", id: toolCallId, toolName, providerExecuted },
    { type: "tool-input-delta", id: toolCallId, delta: part.input as string },
    { type: "tool-input-end", id: toolCallId },
    part,
  ];
}

const FINISH_REASONS = new Map([
  ["stop", "stop"],
  ["length", "length"],
  ["tool_call", "tool-calls"],
  ["content_filter", "content-filter"],
  ["error", "error"],
  ["interrupted", "interrupted"],
]);

function toFinish({ usage, finishReason, error }: RecordedAnswer, specificationVersion: string): Finish {
  const unified = error ? "error" : (FINISH_REASONS.get(finishReason ?? "") ?? "other");
  const count = (name: keyof Usage): number | undefined => usage?.[name] ?? undefined;
  const [input, output] = [count("inputTokens"), count("outputTokens")];
  const [cacheRead, cacheWrite] = [count("cacheReadTokens"), count("cacheWriteTokens")];
  const reasoning = count("reasoningTokens");

  if (specificationVersion === "v2") {
    const totalTokens = input === undefined ? undefined : input + (output ?? 0);
    return {
      finishReason: unified,
      usage: {
        inputTokens: input,
        outputTokens: output,
        totalTokens,
        cachedInputTokens: cacheRead,
        reasoningTokens: reasoning,
      },
    };
  }
  return {
    finishReason: { unified, raw: finishReason ?? undefined },
    usage: {
      inputTokens: {
        total: input,
        noCache: input && input - (cacheRead ?? 0) - (cacheWrite ?? 0),
        cacheRead,
        cacheWrite,
      },
      outputTokens: { total: output, text: output && output - (reasoning ?? 0), reasoning },
    },
  };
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
