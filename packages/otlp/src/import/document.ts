import { isRecord, memoise } from "@runtape/core/adapter";
import { printable } from "../printable.ts";
import { type Fields, fieldsOf, snakeCase } from "./values.ts";

const snakeCaseOf = /* @__PURE__ */ memoise(snakeCase);

/** The resource spans of one export. Tempo and Jaeger wrap them, and older tools call them batches. */
export function resourceSpansOf(document: unknown): unknown {
  const outer = fieldsOf(document);
  const inner = fieldsOf(outer.trace ?? outer.result ?? outer);
  return field(inner, "resourceSpans") ?? inner.batches;
}

/** Python's and Go's generic protobuf printers keep the schema's own names, such as `trace_id`. */
export function field(fields: Fields, name: string): unknown {
  return fields[name] ?? fields[snakeCaseOf(name)];
}

/** Takes parsed JSON, JSON text, the JSON Lines of the Collector's file exporter, or an array of any of these. */
export function documentsOf(input: unknown): unknown[] {
  return [input].flat().flatMap((item) => (typeof item === "string" ? parseText(item) : [item]));
}

function parseText(text: string): unknown[] {
  // To `trim`, a byte order mark is white space.
  if (text.trim() === "") throw invalid("it is empty");
  try {
    return [JSON.parse(text.trim()) as unknown].flat();
  } catch (error) {
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    const first = lines.find(Boolean) ?? "";
    if (!first.startsWith("{") || !first.endsWith("}")) throw invalid(`it is not JSON (${(error as Error).message})`);
    return lines.flatMap((line, index) => (line ? [parseLine(line, index + 1)] : []));
  }
}

function parseLine(line: string, number: number): unknown {
  try {
    return JSON.parse(line) as unknown;
  } catch (error) {
    throw invalid(`line ${number} is not JSON (${(error as Error).message})`);
  }
}

/** An absent list is empty, as in all of protobuf's JSON. */
export function objectsAt(value: unknown, path: string): Fields[] {
  if (value == null) return [];
  if (!Array.isArray(value)) throw invalid(`${path} is not a list`);
  const bad = value.findIndex((item) => !isRecord(item));
  if (bad >= 0) throw invalid(`${path}[${bad}] is not an object`);
  return value as Fields[];
}

class OtlpFormatError extends Error {
  override name = "OtlpFormatError";
}

export function invalid(cause: string): Error {
  return new OtlpFormatError(`Not a valid OTLP/JSON trace: ${printable(cause)}.`);
}
