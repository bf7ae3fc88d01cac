// The only module that knows the price library. It fetches only through `updatePrices`, which is never called.
import { calcPrice, type ModelPrice, type PriceCalculation, type PriceContext } from "@pydantic/genai-prices";
import type { Medium } from "./reading.ts";
import type { Rates, TokenRates } from "./rates.ts";

const TABLE_IDS: Readonly<Record<string, string>> = { "azure.ai.openai": "azure", x_ai: "x-ai" };
/** Providers with models of their own that the library does not recognise by name. */
const OTHER_MAKERS = ["openai", "perplexity", "groq", "aws", "cohere"];
const STANDARD_TIER = /^(|default|auto|standard|on_demand|.*unspecified)$/;

/** The list prices of a model at a time, or `null` where the table lacks the model or its service tier. */
export function listRates(provider: string, model: string, serviceTier: string, at: number): Rates | null {
  const timestamp = new Date(at);
  const standard = findListing(provider, model.trim().toLowerCase(), timestamp);
  if (!standard) return null;
  const tier = serviceTier.toLowerCase();
  if (STANDARD_TIER.test(tier)) return toRates(standard.listing.model_price);

  const priceContext: PriceContext = tier === "batch" ? { processing: tier } : { service_tier: tier };
  const providerId = standard.listing.provider.id;
  const prices = calcPrice({}, standard.name, { providerId, timestamp, priceContext })?.model_price;
  // The library answers a tier that it lacks with the standard prices.
  if (!prices || JSON.stringify(prices) === JSON.stringify(standard.listing.model_price)) return null;
  return toRates(prices);
}

function findListing(
  provider: string,
  model: string,
  timestamp: Date,
): { name: string; listing: PriceCalculation } | null {
  for (const [providerId, name] of placesToLook(provider, model)) {
    const listing = calcPrice({}, name, { providerId, timestamp });
    if (listing) return { name, listing };
  }
  return null;
}

/** Pairs of provider and model name, best first. With no provider, the library picks the maker by the name. */
function* placesToLook(provider: string, model: string): Generator<[string | undefined, string]> {
  // A model run on the user's own machine does not cost what its maker charges.
  if (provider === "ollama") return;
  if (provider) yield [Object.hasOwn(TABLE_IDS, provider) ? TABLE_IDS[provider] : provider, model];
  if (model.endsWith(":free")) return yield ["openrouter", model];
  if (/^([a-z-]+\.)?(anthropic|amazon|meta)\./.test(model)) yield ["aws", model];
  yield [undefined, model];
  const slash = model.indexOf("/");
  if (slash > 0) {
    yield [model.slice(0, slash), model.slice(slash + 1)];
    yield [undefined, model.slice(model.lastIndexOf("/") + 1)];
    yield ["openrouter", model];
  }
  for (const maker of OTHER_MAKERS) yield [maker, model];
}

function toRates(prices: ModelPrice): Rates | null {
  const listed = Object.values(prices);
  // No prices at all means free. Prices by the hour or the page alone cannot be worked out from tokens.
  if (listed.length > 0 && (prices.input_mtok ?? prices.output_mtok ?? prices.requests_kcount) === undefined)
    return null;
  const starts = listed.flatMap((price) => (typeof price === "object" ? price.tiers.map((tier) => tier.start) : []));
  return {
    bands: [...new Set([-1, ...starts])]
      .sort((a, b) => b - a)
      .map((aboveTokens) => ({ aboveTokens, rates: ratesAbove(prices, aboveTokens) })),
    perRequest: (priceAbove(prices.requests_kcount, -1) ?? 0) / 1000,
    perWebSearch: (priceAbove(prices.web_searches_kcount, -1) ?? 0) / 1000,
  };
}

function ratesAbove(prices: ModelPrice, tokens: number): TokenRates {
  const rate = (unit: string): number | undefined => priceAbove(prices[`${unit}_mtok`], tokens);
  const input = rate("input") ?? 0;
  const output = rate("output") ?? 0;
  const cacheWrite = rate("cache_write") ?? input;
  const ratesOf = (medium: Medium): { input: number; cached: number; output: number } => ({
    input: rate(`input_${medium}`) ?? input,
    cached: rate(`cache_${medium}_read`) ?? rate("cache_read") ?? rate(`input_${medium}`) ?? input,
    output: rate(`output_${medium}`) ?? output,
  });
  return {
    input,
    cacheRead: rate("cache_read") ?? input,
    cacheWrite,
    hourCacheWrite: rate("cache_write_1h") ?? cacheWrite,
    output,
    reasoning: rate("output_reasoning") ?? output,
    media: { audio: ratesOf("audio"), image: ratesOf("image"), video: ratesOf("video") },
  };
}

function priceAbove(price: ModelPrice[string], tokens: number): number | undefined {
  if (typeof price !== "object") return price;
  return price.tiers.findLast((tier) => tier.start <= tokens)?.price ?? price.base;
}
