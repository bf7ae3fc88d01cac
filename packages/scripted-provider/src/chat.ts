import { CREATED, halves, sseEvent, words } from "./answer.ts";
import type { FullAnswer, ProviderRequest } from "./types.ts";

/** A chat or legacy completion: one body, or the events of a stream. */
export function chatReply(answer: FullAnswer, request: ProviderRequest): object | string[] {
  const legacy = request.api === "completions";
  const kind = request.stream ? "chat.completion.chunk" : "chat.completion";
  const head = {
    id: answer.id,
    object: legacy ? "text_completion" : kind,
    created: CREATED,
    model: answer.model,
    service_tier: answer.serviceTier,
  };
  const choice = (content: object, finish_reason: string | null = null): object => ({
    ...head,
    choices: [{ index: 0, ...content, logprobs: null, finish_reason }],
  });
  const usage = usageOf(answer);
  if (!request.stream) {
    return { ...choice(legacy ? { text: answer.text } : { message: messageOf(answer) }, answer.finishReason), usage };
  }
  const chunks = legacy
    ? words(answer.text).map((text) => choice({ text }))
    : deltasOf(answer).map((delta) => choice({ delta }));
  chunks.push(choice(legacy ? { text: "" } : { delta: {} }, answer.finishReason));
  const options = request.body.stream_options as { include_usage?: boolean } | undefined;
  const sent =
    options?.include_usage && usage
      ? [...chunks.map((chunk) => ({ ...chunk, usage: null })), { ...head, choices: [], usage }]
      : chunks;
  return [...sent.map((chunk) => sseEvent(chunk)), "data: [DONE]\n\n"];
}

function messageOf({ text, reasoning, toolCalls }: FullAnswer): object {
  const calls = toolCalls.map(({ id, ...call }) => ({ id, type: "function", function: call }));
  return {
    role: "assistant",
    content: text === "" && calls.length > 0 ? null : text,
    refusal: null,
    reasoning_content: reasoning || undefined,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
}

function deltasOf({ text, reasoning, toolCalls }: FullAnswer): object[] {
  const [first, ...rest] = [
    ...words(reasoning).map((word) => ({ reasoning_content: word })),
    ...words(text).map((word) => ({ content: word })),
    ...toolCalls.flatMap(({ id, name, arguments: json }, index) => [
      { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] },
      ...halves(json).map((half) => ({ tool_calls: [{ index, function: { arguments: half } }] })),
    ]),
  ];
  return [{ role: "assistant", ...first }, ...rest];
}

function usageOf({ usage }: FullAnswer): object | undefined {
  if (!usage) return undefined;
  return {
    prompt_tokens: usage.inputTokens,
    completion_tokens: usage.outputTokens,
    total_tokens: usage.inputTokens + usage.outputTokens,
    prompt_tokens_details: { cached_tokens: usage.cacheReadTokens ?? 0 },
    completion_tokens_details: { reasoning_tokens: usage.reasoningTokens ?? 0 },
  };
}
