import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { JsonList } from "../mapping/json-list.ts";
import type { MappedSpan } from "../mapping/map-span.ts";
import type { Attributes, AttributeValue } from "../mapping/types.ts";
import { type Chunks, sizeOf, utf8 } from "./bytes.ts";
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

// Field numbers of opentelemetry/proto/{collector/trace,trace,resource,common}/v1.
const REQUEST = { resourceSpans: 1 };
const RESOURCE_SPANS = { resource: 1, scopeSpans: 2 };
const RESOURCE = { attributes: 1 };
const SCOPE_SPANS = { scope: 1, spans: 2 };
const SCOPE = { name: 1 };
const SPAN = {
  traceId: 1,
  spanId: 2,
  parentSpanId: 4,
  name: 5,
  kind: 6,
  start: 7,
  end: 8,
  attributes: 9,
  events: 11,
  status: 15,
  flags: 16,
};
const EVENT = { time: 1, name: 2, attributes: 3 };
const STATUS = { message: 2, code: 3 };
const KEY_VALUE = { key: 1, value: 2 };
const ANY_VALUE = { string: 1, bool: 2, int: 3, double: 4, array: 5 };
const ARRAY_VALUE = { values: 1 };

const { LengthDelimited, Varint, Bit32, Bit64 } = WireType;
const OPEN = utf8("[");
const CLOSE = utf8("]");

export function protobufEncoding(): Encoding {
  const writer = new BinaryWriter();
  const itemsOf = itemEncoder((json) => json);
  return {
    contentType: "application/x-protobuf",
    span: (span) => nest(writer, SCOPE_SPANS.spans, encodeSpan(writer, span, itemsOf)),
    request(attributes, spans) {
      writeAttributes(begin(writer, RESOURCE_SPANS.resource), RESOURCE.attributes, attributes);
      const resource = writer.join().finish();
      const scope = writeString(begin(writer, SCOPE_SPANS.scope), SCOPE.name, SCOPE_NAME).join().finish();
      const scopeSpans = nest(writer, RESOURCE_SPANS.scopeSpans, ([scope] as Chunks).concat(...spans));
      return nest(writer, REQUEST.resourceSpans, ([resource] as Chunks).concat(scopeSpans));
    },
  };
}

function encodeSpan(writer: BinaryWriter, span: MappedSpan, itemsOf: (list: JsonList) => Chunks): Chunks {
  const { start, end } = timesOf(span);
  writeId(writer, SPAN.traceId, span.traceId);
  writeId(writer, SPAN.spanId, span.spanId);
  if (span.parentSpanId) writeId(writer, SPAN.parentSpanId, span.parentSpanId);
  writeString(writer, SPAN.name, span.name);
  writer.tag(SPAN.kind, Varint).uint32(SPAN_KINDS[span.kind]);
  writer.tag(SPAN.start, Bit64).fixed64(start).tag(SPAN.end, Bit64).fixed64(end);
  let chunks: Chunks = [];
  for (const key in span.attributes) {
    const value = span.attributes[key]!;
    if (value instanceof JsonList) chunks = chunks.concat(writeList(writer, key, itemsOf(value)));
    else writeAttribute(writer, SPAN.attributes, key, value);
  }
  for (const event of span.events) {
    begin(writer, SPAN.events).tag(EVENT.time, Bit64).fixed64(end);
    writeAttributes(writeString(writer, EVENT.name, event.name), EVENT.attributes, event.attributes);
    writer.join();
  }
  begin(writer, SPAN.status);
  if (span.status.message) writeString(writer, STATUS.message, span.status.message);
  if (span.status.code !== "UNSET") writer.tag(STATUS.code, Varint).uint32(STATUS_CODES[span.status.code]);
  chunks.push(writer.join().tag(SPAN.flags, Bit32).fixed32(flagsOf(span)).finish());
  return chunks;
}

/** An attribute whose text is these items in brackets. Gives all up to the last item, and the writer keeps the rest. */
function writeList(writer: BinaryWriter, key: string, items: Chunks): Chunks {
  const text = OPEN.length + sizeOf(items) + CLOSE.length;
  const value = fieldSize(text);
  writer.tag(SPAN.attributes, LengthDelimited).uint32(fieldSize(key.length) + fieldSize(value));
  writeString(writer, KEY_VALUE.key, key).tag(KEY_VALUE.value, LengthDelimited).uint32(value);
  items.unshift(writer.tag(ANY_VALUE.string, LengthDelimited).uint32(text).raw(OPEN).finish());
  writer.raw(CLOSE);
  return items;
}

/** The size of a field with this many bytes: a tag of one byte, the length at 7 bits a byte, and the bytes. */
function fieldSize(bytes: number): number {
  return 1 + Math.ceil((32 - Math.clz32(bytes)) / 7) + bytes;
}

/** Makes a field of bytes that are already encoded, without copying them. The writer must be empty. */
function nest(writer: BinaryWriter, field: number, chunks: Chunks): Chunks {
  chunks.unshift(writer.tag(field, LengthDelimited).uint32(sizeOf(chunks)).finish());
  return chunks;
}

function writeAttributes(writer: BinaryWriter, field: number, attributes: Attributes): void {
  for (const key in attributes) writeAttribute(writer, field, key, attributes[key]!);
}

function writeAttribute(writer: BinaryWriter, field: number, key: string, value: AttributeValue): void {
  begin(writeString(begin(writer, field), KEY_VALUE.key, key), KEY_VALUE.value);
  if (typeof value === "boolean") writer.tag(ANY_VALUE.bool, Varint).bool(value);
  else if (typeof value === "number") writeNumber(writer, key, value);
  else if (Array.isArray(value)) writeStrings(writer, value);
  else writeString(writer, ANY_VALUE.string, value);
  writer.join().join();
}

function writeNumber(writer: BinaryWriter, key: string, value: number): void {
  if (!isInteger(key, value)) writer.tag(ANY_VALUE.double, Bit64).double(value);
  // The same bytes as int64 gives, without its BigInt.
  else if (value >>> 0 === value) writer.tag(ANY_VALUE.int, Varint).uint32(value);
  else writer.tag(ANY_VALUE.int, Varint).int64(value);
}

function writeStrings(writer: BinaryWriter, values: string[]): void {
  begin(writer, ANY_VALUE.array);
  for (const value of values) writeString(begin(writer, ARRAY_VALUE.values), ANY_VALUE.string, value).join();
  writer.join();
}

function writeId(writer: BinaryWriter, field: number, hex: string): void {
  const bytes = new Uint8Array(hex.length >> 1);
  for (let at = 0; at < bytes.length; at++) bytes[at] = (digitAt(hex, 2 * at) << 4) | digitAt(hex, 2 * at + 1);
  writer.tag(field, LengthDelimited).bytes(bytes);
}

function digitAt(hex: string, index: number): number {
  const code = hex.charCodeAt(index);
  return (code & 15) + (code > 57 ? 9 : 0);
}

function writeString(writer: BinaryWriter, field: number, value: string): BinaryWriter {
  return writer.tag(field, LengthDelimited).string(value);
}

/** Opens a nested message, which `join` closes. */
function begin(writer: BinaryWriter, field: number): BinaryWriter {
  return writer.tag(field, LengthDelimited).fork();
}
