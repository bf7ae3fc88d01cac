import type { MappedAttributes } from "../mapping/content.ts";
import { JsonList } from "../mapping/json-list.ts";
import type { MappedSpan } from "../mapping/map-span.ts";
import type { Attributes, AttributeValue } from "../mapping/types.ts";
import { type Chunks, utf8 } from "./bytes.ts";
import {
  type Encoding,
  flagsOf,
  isInteger,
  itemEncoder,
  SCOPE_NAME,
  SPAN_KINDS,
  STATUS_CODES,
  timesOf,
} from "./encoding.ts";

export const COMMA: Uint8Array = utf8(",");
const END_OF_LIST = utf8(']"}}');
const END_OF_SPAN = utf8("]}");

export function jsonEncoding(): Encoding {
  const itemsOf = itemEncoder((json) => JSON.stringify(json).slice(1, -1));
  return {
    contentType: "application/json",
    span: (span) => encodeSpan(span, itemsOf),
    request(resource, spans) {
      const { open, close } = envelopeOf(resource);
      return [open].concat(...spans.flatMap((span) => [COMMA, span]).slice(1), close);
    },
  };
}

/** What stands before and after the spans of a document. */
export function envelopeOf(resource: Attributes): { open: Uint8Array; close: Uint8Array } {
  const head = `"resource":{"attributes":${JSON.stringify(keyValuesOf(resource))}}`;
  return {
    open: utf8(`{"resourceSpans":[{${head},"scopeSpans":[{"scope":{"name":"${SCOPE_NAME}"},"spans":[`),
    close: utf8("]}]}]}"),
  };
}

function encodeSpan(span: MappedSpan, itemsOf: (list: JsonList) => Chunks): Chunks {
  const { start, end } = timesOf(span);
  const events = span.events.map(({ name, attributes }) => ({
    timeUnixNano: String(end),
    name,
    attributes: keyValuesOf(attributes),
  }));
  const text = JSON.stringify({
    traceId: span.traceId,
    spanId: span.spanId,
    parentSpanId: span.parentSpanId ?? undefined,
    name: span.name.toWellFormed(),
    kind: SPAN_KINDS[span.kind],
    startTimeUnixNano: String(start),
    endTimeUnixNano: String(end),
    events: events.length > 0 ? events : undefined,
    status: { code: STATUS_CODES[span.status.code] || undefined, message: span.status.message?.toWellFormed() },
    flags: flagsOf(span),
    attributes: keyValuesOf(span.attributes),
  });
  const lists = Object.entries(span.attributes).flatMap(([key, value]) =>
    value instanceof JsonList
      ? [utf8(`,{"key":"${key}","value":{"stringValue":"[`), ...itemsOf(value), END_OF_LIST]
      : [],
  );
  if (lists.length === 0) return [utf8(text)];
  // The attributes come last and are never empty, so more can be appended to them.
  return [utf8(text.slice(0, -END_OF_SPAN.length)), ...lists, END_OF_SPAN];
}

function keyValuesOf(attributes: MappedAttributes): object[] {
  const pairs: object[] = [];
  for (const [key, value] of Object.entries(attributes)) {
    if (!(value instanceof JsonList)) pairs.push({ key: key.toWellFormed(), value: anyValueOf(key, value) });
  }
  return pairs;
}

function anyValueOf(key: string, value: AttributeValue): object {
  // A receiver refuses the whole request over one lone surrogate.
  if (typeof value === "string") return { stringValue: value.toWellFormed() };
  if (typeof value === "boolean") return { boolValue: value };
  if (typeof value === "number") return isInteger(key, value) ? { intValue: String(value) } : { doubleValue: value };
  return { arrayValue: { values: value.map((item) => anyValueOf(key, item)) } };
}
