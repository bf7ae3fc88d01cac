import { isObject } from "../../support/values.ts";
import type { Codec } from "../types.ts";
import { buildGeminiError, buildGeminiEvents, buildGeminiResponse } from "./build.ts";
import { readGeminiRequest } from "./request.ts";
import { readGeminiResponse, readGeminiStream } from "./response.ts";

export const geminiCodec: Codec = {
  operation: "chat",
  provider: "gcp.gemini",
  accepts: (body) => isObject(body.contents),
  readRequest: readGeminiRequest,
  readResponse: readGeminiResponse,
  readStream: readGeminiStream,
  buildResponse: buildGeminiResponse,
  buildEvents: buildGeminiEvents,
  buildError: buildGeminiError,
};
