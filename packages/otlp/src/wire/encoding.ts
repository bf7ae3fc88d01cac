import type { JsonList } from "../mapping/json-list.ts";
import type { MappedSpan } from "../mapping/map-span.ts";
import type { Attributes } from "../mapping/types.ts";
import { type Chunks, utf8 } from "./bytes.ts";

/** One of the two forms of OTLP/HTTP. Spans are encoded one by one, so that requests can be cut to size. */
export interface Encoding {
  readonly contentType: string;
  span(span: MappedSpan): Chunks;
  /** An `ExportTraceServiceRequest` of encoded spans. */
  request(resource: Attributes, spans: readonly Chunks[]): Chunks;
}

export const SCOPE_NAME = "runtape";
export const SPAN_KINDS = { INTERNAL: 1, CLIENT: 3 } as const;
export const STATUS_CODES = { UNSET: 0, OK: 1, ERROR: 2 } as const;
const SAMPLED = 0x1;
const PARENT_IS_NOT_REMOTE = 0x100;

/** A run does not record whether the span that it joined was in another process. */
export function flagsOf(span: MappedSpan): number {
  return span.parentSpanId && span.attributes["runtape.kind"] === "run" ? SAMPLED : SAMPLED | PARENT_IS_NOT_REMOTE;
}

/** Backends that store attributes by type need one type for a key, also when a value happens to be whole. */
const DOUBLE_ATTRIBUTES = new Set([
  "gen_ai.evaluation.score.value",
  "gen_ai.request.temperature",
  "gen_ai.request.top_p",
  "gen_ai.request.top_k",
  "gen_ai.request.frequency_penalty",
  "gen_ai.request.presence_penalty",
  "gen_ai.response.time_to_first_chunk",
  "runtape.cost_usd",
  "runtape.limit.maxCostUsd",
  "runtape.stop.max",
  "runtape.stop.actual",
]);

export function isInteger(key: string, value: number): boolean {
  return Number.isSafeInteger(value) && !DOUBLE_ATTRIBUTES.has(key);
}

/** Nanoseconds since the epoch, which OTLP cannot go before. */
export function timesOf(span: MappedSpan): { start: bigint; end: bigint } {
  const start = BigInt(Math.max(Date.parse(span.startedAt) || 0, 0)) * 1_000_000n;
  return { start, end: start + BigInt(Math.round(span.durationMs * 1e6)) };
}

/** Gives what stands between the brackets of a list. It encodes each item once, however many lists hold it. */
export function itemEncoder(escape: (json: string) => string): (list: JsonList) => Chunks {
  const encoded = new WeakMap<object, Uint8Array>();
  return (list) =>
    list.items.map((item, index) => {
      let bytes = encoded.get(item);
      if (!bytes) encoded.set(item, (bytes = utf8(`,${escape(list.jsonOf(item))}`)));
      return index === 0 ? bytes.subarray(1) : bytes;
    });
}
