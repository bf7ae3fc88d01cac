import { listLiteral, literal } from "../database/connect.ts";

const escapeRegExp = (text: string): string => text.replaceAll(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Payloads are stored as JSON, where quotes, backslashes and line breaks are escaped. */
export function patternOf(forms: string[]): string {
  const spellings = new Set(forms.flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]));
  return literal(`(?i)${[...spellings].map(escapeRegExp).join("|")}`);
}

/** The keys and type names that every message has are not its text. */
const MESSAGE_TEXT = `array_to_string(list_transform(json_extract(value, '$.parts[*]'), lambda part:
  concat_ws(' ', part ->> 'content', part ->> 'name', part ->> 'arguments', part ->> 'response', part ->> 'uri',
    part ->> 'value')), chr(10))`;
const ERROR_TEXT = "concat_ws(': ', error_json ->> 'name', error_json ->> 'message')";

/** `stored` is a column, and `body` is its text where that differs. */
type Field = [field: string, stored: string, body?: string];

/** Planning a scan of every shard takes longer than most scans, so each table has one for all its fields. */
const SOURCES: { table: string; place: string; fields: Field[] }[] = [
  {
    table: "runs",
    place: "NULL AS span_id, NULL AS turn_number",
    fields: [
      ["name", "name"],
      ["metadata", "metadata_json"],
      ["error", "error_json", ERROR_TEXT],
    ],
  },
  {
    table: "spans",
    place: "span_id, turn_number",
    fields: [
      ["name", "name"],
      ["input", "input_json"],
      ["output", "output_json"],
      ["error", "error_json", ERROR_TEXT],
    ],
  },
  { table: "messages", place: "span_id, turn_number", fields: [["message", "value", MESSAGE_TEXT]] },
  { table: "scores", place: "span_id, NULL AS turn_number", fields: [["comment", "comment"]] },
];

/** SQL for every place that holds any of these texts: `run_id, span_id, turn_number, field, body`. */
export function matchesOf(forms: string[], scope = "true"): string {
  const pattern = patternOf(forms);
  const matches = (text: string): string => `regexp_matches(${text}, ${pattern})`;
  // The stored column is tested first, so that JSON is parsed only where it may match.
  const bodyOf = ([, stored, body]: Field): string =>
    body ? `CASE WHEN ${matches(stored)} THEN (${body})::VARCHAR END` : `${stored}::VARCHAR`;
  return SOURCES.map(
    ({ table, place, fields }) => `
      FROM (
        SELECT run_id, ${place}, unnest(${listLiteral(fields.map(([field]) => field))}) AS field,
          unnest([${fields.map(bodyOf).join(", ")}]) AS body
        FROM runtape_data.${table} WHERE ${scope} AND (${fields.map(([, stored]) => matches(stored)).join(" OR ")})
      ) WHERE ${matches("body")}`,
  ).join(" UNION ALL ");
}
