import { isObject } from "../../../support/values.ts";
import type { Body, Codec } from "../../types.ts";
import { buildOpenAIError } from "../build.ts";
import { buildCompactionResponse, buildResponsesEvents, buildResponsesResponse } from "./build.ts";
import { readCompactionRequest, readCompactionResponse, readResponsesRequest, readResponsesResponse } from "./read.ts";
import { readResponsesStream } from "./stream.ts";

export const responsesCodec: Codec = {
  operation: "chat",
  provider: "openai",
  accepts,
  readRequest: readResponsesRequest,
  readResponse: readResponsesResponse,
  readStream: readResponsesStream,
  buildResponse: buildResponsesResponse,
  buildEvents: buildResponsesEvents,
  buildError: buildOpenAIError,
};

export const compactionCodec: Codec = {
  operation: "compact",
  provider: "openai",
  accepts,
  readRequest: readCompactionRequest,
  readResponse: readCompactionResponse,
  buildResponse: buildCompactionResponse,
  buildError: buildOpenAIError,
};

/** A stored prompt names its own model, and needs no input. */
function accepts({ model, input, prompt, previous_response_id, conversation }: Body): boolean {
  if (isObject(prompt)) return "id" in prompt;
  return typeof model === "string" && (input ?? previous_response_id ?? conversation) != null;
}
