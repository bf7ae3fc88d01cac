import type { ResponseFacts } from "@runtape/core/adapter";
import type { Finish } from "./sdk-types.ts";

/** A provider's own response body, or a chunk of its stream. */
interface Wire {
  model?: unknown;
  modelVersion?: unknown;
  service_tier?: unknown;
  usage?: object | null;
  usageMetadata?: object | null;
  /** OpenAI's Responses events, Anthropic's first event and Groq's last chunk each nest these facts. */
  response?: Wire | null;
  message?: Wire | null;
  x_groq?: Wire | null;
}

/** Gathers what a response says of itself. The provider's own words win, since the SDK drops and invents figures. */
export class FactCollector {
  readonly facts: ResponseFacts = {};
  #rawUsage: object | undefined;

  /** Says whether it brought news of the usage. */
  readWire(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    const wire: Wire = (value as Wire).response ?? (value as Wire).message ?? value;
    const model = wire.model ?? wire.modelVersion;
    if (typeof model === "string" && model !== "") this.facts.model = model;
    if (typeof wire.service_tier === "string") this.facts.serviceTier = wire.service_tier;

    const usage = wire.usage ?? wire.usageMetadata ?? wire.x_groq?.usage;
    if (usage == null) return false;
    // Anthropic's later events repeat only some of the counts.
    this.facts.usage = this.#rawUsage = this.#rawUsage ? { ...this.#rawUsage, ...withoutNulls(usage) } : usage;
    return true;
  }

  readMetadata(id: string | undefined, modelId: string | undefined): void {
    this.facts.responseId = id;
    this.facts.model ||= modelId || undefined;
  }

  readFinish({ usage, finishReason, providerMetadata }: Finish): void {
    const { facts } = this;
    facts.finishReason = typeof finishReason === "object" ? nameOf(finishReason) : finishReason;
    for (const provider in providerMetadata) {
      const { serviceTier } = providerMetadata[provider] ?? {};
      if (typeof serviceTier === "string") facts.serviceTier ??= serviceTier;
    }
    const raw = this.#rawUsage ?? (usage as { raw?: object } | undefined)?.raw;
    facts.usage = usage && hasTokens(usage) ? { ...usage, raw } : raw;
  }
}

/** A chat stream of OpenAI's own names its model and tier at once, and keeps its usage where the SDK reads it. */
export function isOpenAIChatChunk(value: unknown): boolean {
  const chunk = value as (Wire & { object?: unknown }) | null;
  return chunk?.object === "chat.completion.chunk" && /^(?:gpt-|o)\d/.test(String(chunk.model));
}

function nameOf({ unified, raw }: { unified: string; raw?: string | undefined }): string {
  return unified === "other" ? (raw ?? unified) : unified;
}

function withoutNulls(usage: object): object {
  return Object.fromEntries(Object.entries(usage).filter(([, count]) => count !== null));
}

type Count = number | { total?: number } | undefined;

/** Where a provider reports no usage, the SDK gives zeros or NaN. No real call has no tokens at all. */
function hasTokens(usage: { tokens?: Count; inputTokens?: Count; outputTokens?: Count }): boolean {
  const counts = [usage.tokens, usage.inputTokens, usage.outputTokens];
  return counts.some((count) => Boolean(typeof count === "object" ? count?.total : count));
}
