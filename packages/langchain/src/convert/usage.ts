import type { AIMessage, UsageMetadata } from "@langchain/core/messages";

interface RawUsage {
  prompt_tokens?: number;
  input_tokens?: number;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
}

interface LlmOutput {
  tokenUsage?: { promptTokens?: number };
  estimatedTokenUsage?: { promptTokens?: number };
}

/** The best account of a call's tokens that LangChain passes on, in a shape that the core reads. */
export function usageOf(message: AIMessage | undefined, llmOutput: LlmOutput | undefined): unknown {
  const counted: Partial<UsageMetadata> | undefined = message?.usage_metadata;
  // The provider's own figures hold what LangChain's leave out: reasoning, compaction, a second model, the cost.
  const raw = message?.response_metadata.usage as RawUsage | undefined;
  if (raw && isWhole(raw, counted)) return raw;
  if (raw && counted && ("cache_read_input_tokens" in raw || "cache_creation_input_tokens" in raw)) {
    return restoreAnthropicCounts(raw, counted);
  }
  if (counted?.input_tokens || counted?.output_tokens) return counted;
  // Several models fill in zeros for a response with no usage. Only the Responses API shows when they are real.
  if (counted) return llmOutput?.estimatedTokenUsage?.promptTokens === 0 ? counted : undefined;
  // Text models and older chat models report nowhere else.
  return llmOutput?.tokenUsage?.promptTokens ? llmOutput.tokenUsage : undefined;
}

function isWhole(raw: RawUsage, counted: Partial<UsageMetadata> | undefined): boolean {
  if (raw.prompt_tokens === undefined) return raw.input_tokens !== undefined;
  // In a merged stream, a count that the provider sent twice has been added up.
  return raw.prompt_tokens === (counted?.input_tokens ?? raw.prompt_tokens);
}

/** `ChatAnthropic` takes the two main counts out of a stream's raw usage. */
function restoreAnthropicCounts(raw: RawUsage, { input_tokens = 0, output_tokens }: Partial<UsageMetadata>): object {
  const cached = (raw.cache_read_input_tokens ?? 0) + (raw.cache_creation_input_tokens ?? 0);
  return { ...raw, input_tokens: input_tokens - cached, output_tokens };
}

/** `ChatGoogleGenerativeAI` passes on three counts and the cache. The rest shows only as a gap in the total. */
export function geminiUsageOf(
  counted: UsageMetadata | undefined,
  chunkCount: number,
  candidate: Record<string, unknown> = {},
): object | undefined {
  if (!counted?.total_tokens) return undefined;
  const { input_tokens: input, output_tokens: output, total_tokens: total } = counted;
  const gap = total - input - output;
  // Of a stream it keeps the highest input count, and Gemini's early ones can be too high.
  if (gap < 0) return { outputTokens: output };
  // The gap is thinking, unless one of Google's own tools has added input to it.
  if (gap > 0 && (candidate.groundingMetadata || candidate.urlContextMetadata)) return undefined;
  const cacheRead = counted.input_token_details?.cache_read ?? 0;
  // A stream's chunks may each repeat this count, and LangChain adds them up.
  const mayBeSum = cacheRead > input || (chunkCount > 1 && cacheRead % chunkCount === 0);
  return {
    inputTokens: input,
    cacheReadTokens: cacheRead === 0 || mayBeSum ? undefined : cacheRead,
    outputTokens: output + gap,
    reasoningTokens: gap || counted.output_token_details?.reasoning,
  };
}
