import { readFileSync } from "node:fs";
import { calcPrice, waitForUpdate } from "@pydantic/genai-prices";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { renderPriceData } from "../../scripts/render-price-data.ts";
import { listRates } from "../../src/money/list-rates.ts";
import { costOfTokens } from "../../src/money/rates.ts";

const providers = await waitForUpdate();
const namesIn = (match) => (match.or ?? match.and)?.flatMap(namesIn) ?? (match.regex ? [] : Object.values(match));
const listings = providers.flatMap((provider) => {
  const resold = providers.filter(({ id }) => provider.fallback_model_providers?.includes(id));
  const models = [provider, ...resold].flatMap((seller) => seller.models);
  const names = new Set(models.flatMap((model) => [model.id, ...namesIn(model.match)]));
  return [...names].map((model) => ({ providerId: provider.id, model }));
});

test("the price data is that of the installed library", async () => {
  const stored = readFileSync(new URL("../../src/money/price-data.ts", import.meta.url), "utf8");
  const isCurrent = stored.replaceAll("\r\n", "\n") === (await renderPriceData());
  expect(isCurrent, "run: node packages/core/scripts/update-prices.ts").toBe(true);
});

test("every listed name costs what the library says, at any date, size and listed tier", async () => {
  const tokens = fc.oneof(fc.nat(3000), fc.nat(200_000));
  const calls = await fc.sample(
    fc.record({
      counts: fc.tuple(tokens, tokens, tokens, tokens, tokens, tokens, tokens, tokens),
      minute: fc.nat(3 * 365 * 1440),
      tier: fc.constantFrom("flex", "priority", "batch"),
    }),
    { seed: 1, numRuns: listings.length, unbiased: true },
  );
  const compared = { standard: 0, tiered: 0 };
  for (const [index, { providerId, model }] of listings.entries()) {
    const { counts, minute, tier } = calls[index];
    const [fresh, read, written, writtenForHour, audio, answer, reasoning, image] = counts;
    const at = Date.parse("2027-06-01") - minute * 60_000;
    const usage = {
      inputTokens: fresh + read + written + writtenForHour + audio,
      cacheReadTokens: read,
      cacheWriteTokens: written + writtenForHour,
      outputTokens: answer + reasoning + image,
      reasoningTokens: reasoning,
    };
    const media = [
      { medium: "audio", input: audio, cached: 0, output: 0 },
      { medium: "image", input: 0, cached: 0, output: image },
    ];
    const theirUsage = {
      input_tokens: usage.inputTokens,
      cache_read_tokens: read,
      cache_write_tokens: usage.cacheWriteTokens,
      cache_write_1h_tokens: writtenForHour,
      input_audio_tokens: audio,
      cache_audio_read_tokens: 0,
      cache_image_read_tokens: 0,
      output_tokens: usage.outputTokens,
      output_reasoning_tokens: reasoning,
      output_image_tokens: image,
    };
    const theirs = (priceContext?) =>
      calcPrice(theirUsage, model, { providerId, timestamp: new Date(at), priceContext });
    const ours = (serviceTier) => {
      const rates = listRates(providerId, model, serviceTier, at);
      return rates && costOfTokens(rates, { usage, media, hourCacheWriteTokens: writtenForHour }) + rates.perRequest;
    };

    const standard = theirs();
    if (!standard || (standard.total_price === 0 && Object.keys(standard.model_price).length > 0)) continue;
    expect(ours(""), `${providerId} ${model}`).toBeCloseTo(standard.total_price, 9);
    compared.standard++;

    const tiered = theirs(tier === "batch" ? { processing: tier } : { service_tier: tier }).total_price;
    if (tiered === standard.total_price) expect(ours(tier), `${providerId} ${model} ${tier}`).toBeNull();
    else {
      expect(ours(tier), `${providerId} ${model} ${tier}`).toBeCloseTo(tiered, 9);
      compared.tiered++;
    }
  }
  expect(compared.standard).toBeGreaterThan(2000);
  expect(compared.tiered).toBeGreaterThan(20);
});
