import type { Codec } from "../../types.ts";
import { buildOpenAIError } from "../build.ts";
import { buildChatEvents, buildChatResponse } from "./build.ts";
import { readChatRequest, readChatResponse, readCompletionRequest } from "./read.ts";
import { readChatStream } from "./stream.ts";

export const chatCodec: Codec = {
  operation: "chat",
  provider: "openai",
  hasUsageOption: true,
  facts: /finish_reason"\s*:\s*"|usage"\s*:\s*\{|"error"|\[DONE\]/g,
  accepts: (body) => Array.isArray(body.messages),
  readRequest: readChatRequest,
  readResponse: readChatResponse,
  readStream: readChatStream,
  buildResponse: buildChatResponse,
  buildEvents: buildChatEvents,
  buildError: buildOpenAIError,
};

export const completionsCodec: Codec = {
  operation: "text_completion",
  provider: "openai",
  hasUsageOption: true,
  accepts: (body) => typeof body.model === "string" && body.prompt != null,
  readRequest: readCompletionRequest,
  readResponse: readChatResponse,
  readStream: readChatStream,
  buildResponse: buildChatResponse,
  buildEvents: buildChatEvents,
  buildError: buildOpenAIError,
};
