import { fromOpenAIMessage, type ModelCall, type ModelResult } from "@runtape/core/adapter";
import { replayCompaction, replayResponse, replayResponseStream } from "../replay/responses.ts";
import type { Body } from "../sdk.ts";
import { fromItems, type Item, replyOf } from "./responses-items.ts";
import { settingsOf, toolsOf } from "./settings.ts";
import type { Api, ChunkReader, Prompt, StreamSetup } from "./types.ts";

interface ResponseBody {
  id?: string;
  model?: string;
  status?: string;
  service_tier?: string | null;
  incomplete_details?: { reason?: string } | null;
  output?: Item[] | null;
  usage?: unknown;
  error?: unknown;
}

interface Event {
  type?: string;
  delta?: string;
  output_index?: number;
  item?: Item;
  response?: ResponseBody;
}

export const responses: Api = {
  operation: "chat",
  prompt: promptOf,
  result: resultOf,
  reader: (setup) => new ResponsesReader(setup),
  replay: replayResponse,
  replayStream: replayResponseStream,
};

/** Its output is a whole conversation, to be sent in place of the input. */
export const compaction: Api = {
  operation: "compact",
  prompt: promptOf,
  result: (response: ResponseBody) => ({ ...factsOf(response), messages: fromItems(response.output ?? []) }),
  replay: replayCompaction,
};

function promptOf(body: Body): Prompt {
  const { input, instructions } = body;
  const messages = Array.isArray(input) ? fromItems(input as Item[]) : input ? [fromOpenAIMessage(input)] : [];
  if (instructions) messages.unshift(fromOpenAIMessage({ role: "system", content: instructions }));
  return { messages, tools: toolsOf(body), settings: settingsOf(body) };
}

function factsOf({ id, model, service_tier, usage }: ResponseBody): ModelResult {
  return { responseId: id, model, serviceTier: service_tier, usage };
}

function resultOf(response: ResponseBody): ModelResult {
  const reply = replyOf(response.output ?? []);
  const { status = "completed", incomplete_details } = response;
  const reason = incomplete_details?.reason === "max_output_tokens" ? "length" : (incomplete_details?.reason ?? status);
  const result = factsOf(response);
  result.messages = reply.parts.length > 0 ? [reply] : [];
  result.finishReason = reason !== "completed" ? reason : reply.parts.some(isToolCall) ? "tool_call" : "stop";
  return result;
}

function isToolCall(part: { type: string }): boolean {
  return part.type === "tool_call";
}

/** The last event repeats the whole response. The deltas matter for timing, and for a stream that breaks off. */
class ResponsesReader implements ChunkReader {
  answered = false;
  hasUsage = false;
  readonly #call: ModelCall;
  readonly #fail: StreamSetup["fail"];
  readonly #items: Item[] = [];
  #error: unknown;

  constructor({ call, fail }: StreamSetup) {
    this.#call = call;
    this.#fail = fail;
  }

  read(event: Event): void {
    const call = this.#call;
    const { delta = "", item, output_index = 0 } = event;
    switch (event.type) {
      case "response.output_text.delta":
        return call.text(delta);
      case "response.reasoning_text.delta":
      case "response.reasoning_summary_text.delta":
        return call.reasoning(delta);
      case "response.function_call_arguments.delta":
      case "response.custom_tool_call_input.delta":
        return call.toolCall(output_index, { arguments: delta });
      case "response.output_item.added":
        if (item?.call_id && item.name) call.toolCall(output_index, { id: item.call_id, name: item.name });
        return;
      case "response.output_item.done":
        if (item) this.#items.push(item);
        return;
      case "response.created":
        return call.note(factsOf(event.response ?? {}));
      case "error":
        this.#error = event;
        this.answered = true;
        return;
      case "response.completed":
      case "response.incomplete":
      case "response.failed":
        return this.#finish(event.response ?? {}, event.type === "response.failed");
    }
  }

  end(): void {
    if (this.#error) this.#fail(this.#error);
  }

  #finish(response: ResponseBody, failed: boolean): void {
    this.answered = this.hasUsage = true;
    if (failed) {
      this.#call.note(factsOf(response));
      return this.#fail(response.error ?? this.#error ?? { message: "The response failed." });
    }
    // Some servers leave the output out of the last event.
    const result = resultOf(response.output?.length ? response : { ...response, output: this.#items });
    if (result.messages?.length === 0) result.messages = undefined;
    this.#call.end(result);
  }
}
