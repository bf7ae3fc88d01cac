import { fieldsOf } from "../../../support/values.ts";
import { normaliseFinishReason } from "../../../trace/finish-reason.ts";
import { recordsOf, textOf } from "../../fields.ts";
import type { Body, DecodedRequest, DecodedResponse, Prompt, WireRequest } from "../../types.ts";
import { fromOpenAIMessage } from "../chat/messages.ts";
import { modelOf, settingsOf, toolsOf } from "../settings.ts";
import { hostedToolsOf, type ToolFacts } from "./hosted-tools.ts";
import { fromItems, type Item, replyOf } from "./items.ts";

export interface ResponseBody extends ToolFacts {
  id?: string;
  model?: string;
  status?: string;
  service_tier?: string | null;
  incomplete_details?: { reason?: string } | null;
  output?: Item[] | null;
  usage?: unknown;
  error?: unknown;
}

export function readResponsesRequest(request: WireRequest): DecodedRequest {
  const { body } = request;
  const { input, instructions } = body;
  const messages = Array.isArray(input) ? fromItems(input as Item[]) : input ? [fromOpenAIMessage(input)] : [];
  if (instructions) messages.unshift(fromOpenAIMessage({ role: "system", content: instructions }));
  return {
    operation: "chat",
    model: modelOf(request),
    stream: Boolean(body.stream),
    messages,
    tools: toolsOf(body),
    settings: settingsOf(body),
    ...historyOf(body),
  };
}

export function historyOf({
  previous_response_id,
  conversation,
}: Readonly<Body>): Pick<Prompt, "previousResponseId" | "providerConversationId"> {
  return {
    previousResponseId: textOf(previous_response_id),
    providerConversationId: textOf(conversation) ?? textOf(fieldsOf(conversation).id),
  };
}

export function readCompactionRequest(request: WireRequest): DecodedRequest {
  return { ...readResponsesRequest(request), operation: "compact", stream: false };
}

/** Its output is a whole conversation, to be sent in place of the input. */
export function readCompactionResponse(response: ResponseBody): DecodedResponse {
  return { ...factsOf(response), messages: fromItems(recordsOf(response.output)), error: response.error };
}

export function factsOf(response: ResponseBody): DecodedResponse {
  const { id, model, service_tier, usage, output } = response;
  const hostedTools = hostedToolsOf(recordsOf(output), response);
  return { responseId: textOf(id), model: textOf(model), serviceTier: textOf(service_tier), usage, hostedTools };
}

export function readResponsesResponse(response: ResponseBody): DecodedResponse {
  const reply = replyOf(recordsOf(response.output));
  const said = textOf(response.incomplete_details?.reason ?? response.status) ?? "completed";
  const result = factsOf(response);
  result.messages = reply.parts.length > 0 ? [reply] : [];
  result.finishReason = normaliseFinishReason(said, reply.parts.some(isToolCall));
  result.error = response.error;
  return result;
}

function isToolCall(part: { type: string }): boolean {
  return part.type === "tool_call";
}
