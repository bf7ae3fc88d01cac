import { CREATED, halves, sseEvent, words } from "./answer.ts";
import type { FullAnswer, ProviderRequest } from "./types.ts";

type Event = { type: string } & Record<string, unknown>;

interface Output {
  item: { id: string } & Record<string, unknown>;
  /** What differs in the item when it is first announced. */
  empty: object;
  events: Event[];
}

/** A reply of the Responses API: one body, or the events of a stream. */
export function responsesReply(answer: FullAnswer, request: ProviderRequest): object | string[] {
  const head = { id: answer.id, object: "response", created_at: CREATED, usage: usageOf(answer) };
  if (request.path.includes("/compact")) {
    const item = { type: "compaction", id: `cmp_${answer.id}`, encrypted_content: `sealed-${answer.id}` };
    return { ...head, object: "response.compaction", output: [item] };
  }
  const outputs = outputsOf(answer);
  const cut = { length: "max_output_tokens", content_filter: "content_filter" }[answer.finishReason];
  const response = {
    ...head,
    model: answer.model,
    service_tier: answer.serviceTier,
    status: cut ? "incomplete" : "completed",
    error: null,
    incomplete_details: cut ? { reason: cut } : null,
    output: outputs.map((output) => output.item),
  };
  if (!request.stream) return response;
  const started = { ...response, status: "in_progress", incomplete_details: null, output: [], usage: null };
  const events = [
    { type: "response.created", response: started },
    ...outputs.flatMap(({ item, empty, events: inner }, output_index) => [
      { type: "response.output_item.added", output_index, item: { ...item, ...empty } },
      ...inner.map((event) => ({ ...event, item_id: item.id, output_index })),
      { type: "response.output_item.done", output_index, item },
    ]),
    { type: `response.${response.status}`, response },
  ];
  return events.map((event, sequence_number) => sseEvent({ ...event, sequence_number }, event.type));
}

function outputsOf({ id, text, reasoning, toolCalls }: FullAnswer): Output[] {
  const outputs: Output[] = [];
  if (reasoning) {
    const part = { type: "summary_text", text: reasoning };
    outputs.push({
      item: { type: "reasoning", id: `rs_${id}`, summary: [part], encrypted_content: `sealed-${id}` },
      empty: { summary: [] },
      events: partEvents("reasoning_summary_part", "reasoning_summary_text", part, { summary_index: 0 }),
    });
  }
  if (text || toolCalls.length === 0) {
    const part = { type: "output_text", text, annotations: [] };
    outputs.push({
      item: { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content: [part] },
      empty: { status: "in_progress", content: [] },
      events: partEvents("content_part", "output_text", part, { content_index: 0 }),
    });
  }
  for (const { id: call_id, ...call } of toolCalls) {
    outputs.push({
      item: { type: "function_call", id: `fc_${call_id}`, call_id, ...call, status: "completed" },
      empty: { status: "in_progress", arguments: "" },
      events: [
        ...halves(call.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
        { type: "response.function_call_arguments.done", ...call },
      ],
    });
  }
  return outputs;
}

function partEvents(partName: string, textName: string, part: { text: string }, place: object): Event[] {
  return [
    { type: `response.${partName}.added`, part: { ...part, text: "" } },
    ...words(part.text).map((delta) => ({ type: `response.${textName}.delta`, delta })),
    { type: `response.${textName}.done`, text: part.text },
    { type: `response.${partName}.done`, part },
  ].map((event) => ({ ...event, ...place }));
}

function usageOf({ usage }: FullAnswer): object | null {
  if (!usage) return null;
  return {
    input_tokens: usage.inputTokens,
    input_tokens_details: { cached_tokens: usage.cacheReadTokens ?? 0 },
    output_tokens: usage.outputTokens,
    output_tokens_details: { reasoning_tokens: usage.reasoningTokens ?? 0 },
    total_tokens: usage.inputTokens + usage.outputTokens,
  };
}
