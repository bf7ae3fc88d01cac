import { isRecord, parseJson } from "@runtape/core/adapter";

const CONTEXT = 60;

/**
 * An error that DuckDB gave as JSON, in its usual words. Left to itself, it would quote the statement around the query,
 * and not the line of the query that failed.
 */
export function errorText(json: string, sql: string): string {
  const error = parseJson(json);
  if (!isRecord(error)) return json;
  const { exception_type: type, exception_message: message = "", position } = error as Record<string, string>;
  const text = `${type} Error: ${message}`;
  // That one is about the statement around the query.
  return position === undefined || message.includes("single SELECT") ? text : text + quote(sql, Number(position));
}

function quote(sql: string, byte: number): string {
  const bytes = Buffer.from(sql);
  if (!(byte <= bytes.length)) return "";
  const before = bytes.toString("utf8", 0, byte).split("\n");
  const [after = ""] = bytes.toString("utf8", byte).split(/\r?\n/, 1);
  const start = `LINE ${before.length}: ${before.at(-1)?.slice(-CONTEXT)}`;
  return `\n\n${start}${after.slice(0, CONTEXT)}\n${" ".repeat(start.length)}^`;
}
