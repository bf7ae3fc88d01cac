import type { Span, Usage } from "@runtape/core";
import { providerOf, readUsage, UNKNOWN_USAGE } from "@runtape/core/adapter";
import { USAGE_ATTRIBUTES } from "../mapping/conventions.ts";
import type { AttributeMap } from "./attribute-map.ts";
import { choicesOf } from "./events.ts";
import type { RawSpan } from "./raw-spans.ts";
import { fieldsOf, listOf, parsed, textOf } from "./values.ts";

/** The spellings that older conventions, OpenLLMetry, OpenInference and the AI SDK have for each count. */
const OTHER_USAGE_ATTRIBUTES: Record<keyof Usage, string[]> = {
  inputTokens: [
    "gen_ai.usage.prompt_tokens",
    "llm.token_count.prompt",
    "ai.usage.inputTokens",
    "ai.usage.promptTokens",
    "ai.usage.tokens",
  ],
  outputTokens: [
    "gen_ai.usage.completion_tokens",
    "llm.token_count.completion",
    "ai.usage.outputTokens",
    "ai.usage.completionTokens",
  ],
  cacheReadTokens: [
    "gen_ai.usage.cache_read_input_tokens",
    "gen_ai.usage.details.cache_read_tokens",
    "llm.token_count.prompt_details.cache_read",
    "ai.usage.inputTokenDetails.cacheReadTokens",
    "ai.usage.cachedInputTokens",
  ],
  cacheWriteTokens: [
    "gen_ai.usage.cache_creation_input_tokens",
    "gen_ai.usage.cache_write_input_tokens",
    "gen_ai.usage.details.cache_write_tokens",
    "llm.token_count.prompt_details.cache_write",
    "ai.usage.inputTokenDetails.cacheWriteTokens",
  ],
  reasoningTokens: [
    "gen_ai.usage.reasoning_tokens",
    "gen_ai.usage.details.reasoning_tokens",
    "llm.usage.reasoning_tokens",
    "llm.token_count.completion_details.reasoning",
    "ai.usage.outputTokenDetails.reasoningTokens",
    "ai.usage.reasoningTokens",
  ],
};

const TOTAL_ATTRIBUTES = [
  "gen_ai.usage.total_tokens",
  "llm.usage.total_tokens",
  "llm.token_count.total",
  "ai.usage.totalTokens",
];

export function usageOf(attributes: AttributeMap): Usage | null {
  const counts = { ...UNKNOWN_USAGE };
  for (const [name, key] of USAGE_ATTRIBUTES)
    counts[name] ??= attributes.amount(key, ...OTHER_USAGE_ATTRIBUTES[name]) ?? null;
  // A total shows whether the cache or the reasoning was left out of the counts. Any other surplus has no known price.
  const total = attributes.amount(...TOTAL_ATTRIBUTES) ?? 0;
  const surplus = total - (counts.inputTokens ?? 0) - (counts.outputTokens ?? 0);
  const isExplained = [counts.reasoningTokens, (counts.cacheReadTokens ?? 0) + (counts.cacheWriteTokens ?? 0)].includes(
    surplus,
  );
  return readUsage({ ...counts, ...(isExplained && { totalTokens: total }) })?.usage ?? null;
}

export function costOf(attributes: AttributeMap): number | null {
  return attributes.amount("runtape.cost_usd", "gen_ai.usage.cost", "llm.cost.total", "operation.cost") ?? null;
}

export function modelFactsOf(span: RawSpan): Partial<Span> {
  const { attributes } = span;
  const invocation = attributes.fields("llm.invocation_parameters");
  const named = attributes.text("llm.model_name", "embedding.model_name");
  const requestedModel = attributes.text("gen_ai.request.model", "ai.model.id") ?? textOf(invocation.model) ?? named;
  const provider =
    attributes.text("gen_ai.provider.name", "llm.provider", "gen_ai.system", "llm.system", "ai.model.provider") ??
    textOf(attributes.fields("metadata").ls_provider);
  const finishReason =
    textOf(listOf(parsed(attributes.get("gen_ai.response.finish_reasons")))[0]) ??
    attributes.text("ai.response.finishReason", "llm.finish_reason", "gen_ai.completion.0.finish_reason") ??
    choicesOf(span)[0]?.text("finish_reason") ??
    (attributes.has("runtape.kind")
      ? undefined
      : textOf(fieldsOf(listOf(parsed(attributes.get("gen_ai.output.messages")))[0]).finish_reason)) ??
    openAiFinishReasonOf(attributes);
  const firstChunkSeconds = attributes.amount("gen_ai.response.time_to_first_chunk");
  const serviceTier = attributes.text("openai.response.service_tier", "gen_ai.openai.response.service_tier");
  return {
    provider:
      (attributes.has("runtape.kind") ? provider : providerOf(attributes.text("gen_ai.openai.api_base"), provider)) ??
      null,
    requestedModel: requestedModel ?? null,
    model: attributes.text("gen_ai.response.model", "ai.response.model") ?? named ?? requestedModel ?? null,
    responseId: attributes.text("gen_ai.response.id", "ai.response.id") ?? null,
    finishReason: finishReason ?? null,
    firstTokenMs:
      firstChunkSeconds === undefined
        ? (attributes.amount("ai.response.msToFirstChunk") ?? null)
        : Math.round(firstChunkSeconds * 1e9) / 1e6,
    ...(serviceTier && { serviceTier }),
  };
}

/** Older OpenInference has it only in the raw response. */
function openAiFinishReasonOf(attributes: AttributeMap): string | undefined {
  const { choices } = attributes.fields("output.value");
  return textOf(fieldsOf(listOf(choices)[0]).finish_reason);
}
