import type { Usage } from "../../trace/types.ts";
import { fieldsOf, isObject } from "../../support/values.ts";
import { ANTHROPIC_FIELDS, readAnthropicUsage } from "./anthropic.ts";
import { GEMINI_FIELDS, INTERACTION_FIELDS, readGeminiUsage, readInteractionUsage } from "./gemini.ts";
import { hasUnknownCounts, type KnownFields } from "./known-fields.ts";
import { OPENAI_FIELDS, readOpenAIUsage } from "./openai.ts";
import {
  BEDROCK_FIELDS,
  COHERE_FIELDS,
  FLAT_FIELDS,
  NESTED_FIELDS,
  readBedrockUsage,
  readCohereUsage,
  readFlatUsage,
  readNestedUsage,
} from "./other-shapes.ts";
import { addHostedTool, cachedTokens, reconcile, type Fields, type Reading } from "./reading.ts";
import { addStatedCost, statesCost } from "./stated-cost.ts";

export type { Reading } from "./reading.ts";

interface Shape {
  read: (raw: Fields) => Reading;
  fields: KnownFields;
}

const OPENAI: Shape = { read: readOpenAIUsage, fields: OPENAI_FIELDS };
const ANTHROPIC: Shape = { read: readAnthropicUsage, fields: ANTHROPIC_FIELDS };
const GEMINI: Shape = { read: readGeminiUsage, fields: GEMINI_FIELDS };
const INTERACTION: Shape = { read: readInteractionUsage, fields: INTERACTION_FIELDS };
const NESTED: Shape = { read: readNestedUsage, fields: NESTED_FIELDS };
const BEDROCK: Shape = { read: readBedrockUsage, fields: BEDROCK_FIELDS };
const COHERE: Shape = { read: readCohereUsage, fields: COHERE_FIELDS };
const FLAT: Shape = { read: readFlatUsage, fields: FLAT_FIELDS };

const COUNTS = ["inputTokens", "cacheReadTokens", "cacheWriteTokens", "outputTokens", "reasoningTokens"] as const;

/** Reads any provider's or framework's usage object, telling them apart by shape. `null` when it says nothing. */
export function readUsage(raw: unknown): Reading | null {
  try {
    return readLayers(fieldsOf(raw));
  } catch {
    // A getter or a proxy of the app's threw, or `raw` holds itself.
    return null;
  }
}

/** The AI SDK keeps the provider's usage as `raw` inside its own, and a gateway adds one more such layer. */
function readLayers(fields: Fields): Reading | null {
  const outer = readShape(fields);
  if (!fields.raw) return outer;
  const inner = readLayers(fieldsOf(fields.raw));
  if (outer && !inner && hasUnknownCounts(fields.raw)) outer.hasUnknownCounts = true;
  if (!inner || !outer) return inner ?? outer;
  // The SDK sums the requests of a continued answer. `raw` then has the details of only the last one.
  const isSum = exceeds(outer.usage, inner.usage, "inputTokens") && exceeds(outer.usage, inner.usage, "outputTokens");
  if (isSum && inner.costUsd === undefined) return { ...inner, usage: outer.usage, isIncomplete: true };
  // The AI SDK's own figures drop tokens and turn unknown into 0, so they serve only where `raw` lacks a count.
  const lacksCount = COUNTS.some((key) => inner.usage[key] === null && outer.usage[key]);
  return lacksCount ? { ...inner, usage: fillIn(inner.usage, outer.usage) } : inner;
}

function exceeds(usage: Usage, other: Usage, key: keyof Usage): boolean {
  return (usage[key] ?? 0) > (other[key] ?? Infinity);
}

function fillIn(usage: Usage, from: Usage): Usage {
  // Cache counts that `raw` keeps under an unknown name may be missing from its input count too.
  if (cachedTokens(from) > cachedTokens(usage)) return from;
  for (const key of COUNTS) usage[key] ??= from[key] || null;
  return reconcile(usage, null);
}

function readShape(raw: Fields): Reading | null {
  const shape = shapeOf(raw);
  const reading = shape.read(raw);
  if (statesCost(raw)) addStatedCost(reading, raw);
  if (reading.costUsd !== undefined) return reading;
  const { usage } = reading;
  const counted =
    usage.inputTokens ?? usage.outputTokens ?? usage.cacheReadTokens ?? usage.cacheWriteTokens ?? usage.reasoningTokens;
  if (counted === null) return null;
  if (raw.server_tool_use) addServerTools(reading, fieldsOf(raw.server_tool_use));
  if (hasUnknownCounts(raw, shape.fields)) reading.hasUnknownCounts = true;
  return reading;
}

/** Anthropic's counts, which routers copy into other shapes. Fetching a page costs only its tokens. */
function addServerTools(reading: Reading, uses: Fields): void {
  for (const name in uses) {
    if (name !== "web_fetch_requests") addHostedTool(reading, name.replace(/_requests$/, ""), uses[name]);
  }
}

function shapeOf(raw: Fields): Shape {
  if (raw.prompt_tokens !== undefined || raw.completion_tokens !== undefined) return OPENAI;
  if (raw.input_tokens !== undefined || raw.output_tokens !== undefined) {
    // Anthropic alone sends no total. With only the two plain counts, both readers agree.
    const details = raw.total_tokens ?? raw.input_tokens_details ?? raw.input_token_details ?? raw.output_token_details;
    return details === undefined ? ANTHROPIC : OPENAI;
  }
  if ((raw.promptTokenCount ?? raw.candidatesTokenCount ?? raw.totalTokenCount) !== undefined) return GEMINI;
  if (isObject(raw.inputTokens)) return NESTED;
  if ((raw.total_input_tokens ?? raw.total_output_tokens) !== undefined) return INTERACTION;
  if ((raw.cacheReadInputTokens ?? raw.cacheWriteInputTokens) !== undefined) return BEDROCK;
  return raw.billed_units === undefined ? FLAT : COHERE;
}
