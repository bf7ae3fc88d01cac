import { fieldsOf } from "@runtape/core/adapter";
import { isTraceFile, parseJson } from "@runtape/core/store";
import { isOtlp } from "@runtape/otlp";

const FORMATS = "runtape reads OTLP/JSON, its own JSON trace files, and OpenJCK's.";

export interface Document {
  json: unknown;
  /** Where it is in a file of several, such as `line 3`. */
  place: string | undefined;
  length: number;
}

/**
 * The JSON values in a file: one, an array of them, or one a line. A line that is not JSON costs only itself, since a
 * Collector that is killed leaves half of one.
 */
export function* documentsIn(text: string, onBadLine: (error: Error, place: string) => void): Generator<Document> {
  if (text.trim() === "") throw new Error("It is empty.");
  if (!isJsonLines(text)) {
    const json = parse(text);
    if (!Array.isArray(json)) yield { json, place: undefined, length: text.length };
    else if (json.length === 0) throw new Error("It is an empty list.");
    else
      for (const [at, item] of json.entries())
        yield { json: item, place: `item ${at + 1}`, length: text.length / json.length };
    return;
  }
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    const place = `line ${at + 1}`;
    try {
      yield { json: parse(line), place, length: line.length };
    } catch (error) {
      onBadLine(error as Error, place);
    }
  }
}

/** The first line looks like a whole object, and another begins on the next. */
function isJsonLines(text: string): boolean {
  const trimmed = text.trimStart();
  const end = trimmed.search(/[\n\r]/);
  const first = trimmed.slice(0, Math.max(0, end)).trimEnd();
  return first.startsWith("{") && first.endsWith("}") && trimmed.slice(end).trimStart().startsWith("{");
}

function parse(text: string): unknown {
  try {
    return parseJson(text);
  } catch (cause) {
    throw new Error(`It is not JSON: ${(cause as Error).message}. ${FORMATS}`, { cause });
  }
}

/** A Collector's file may have metrics and logs between its traces. Throws for runtape's files that are no traces. */
export function kindOf(json: unknown): "otlp" | "no spans" | "trace file" | "unknown" {
  const fields = fieldsOf(json);
  const { resourceSpans, resourceMetrics, resourceLogs } = fields;
  if (Array.isArray(resourceSpans) && resourceSpans.length === 0) return "no spans";
  if (isOtlp(json)) return "otlp";
  if (resourceMetrics ?? resourceLogs) return "no spans";
  if (fields["t"] === "journal") throw new Error("It is a store's journal. Export that store, and import the result.");
  if (fields["spans"] && fields["totals"]) {
    throw new Error("It is the output of `show --json`. `runtape export` writes a trace file.");
  }
  return isTraceFile(json) ? "trace file" : "unknown";
}

export function unknownFormat(): Error {
  return new Error(`It is neither OTLP nor a trace file, which has a trace_id and steps. ${FORMATS}`);
}
