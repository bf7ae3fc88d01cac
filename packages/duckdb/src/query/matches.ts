import { escapeRegExp } from "@runtape/core/adapter";
import { listLiteral, literal } from "../database/literals.ts";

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

type Source = { table: string; place: string; fields: Field[] };

const MESSAGE: Field = ["message", "value", MESSAGE_TEXT];
const MESSAGES: Source = { table: "messages", place: "span_id, turn_number", fields: [MESSAGE] };

/** Planning a scan of every shard takes longer than most scans, so each table has one for all its fields. */
const PLAIN_SOURCES: Source[] = [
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
  { table: "scores", place: "span_id, NULL AS turn_number", fields: [["comment", "comment"]] },
];

/** The stored column is tested first, so that JSON is parsed only where it may match. */
const bodyOf = ([, stored, body]: Field, pattern: string): string =>
  body ? `CASE WHEN regexp_matches(${stored}, ${pattern}) THEN (${body})::VARCHAR END` : `${stored}::VARCHAR`;

function matchesIn(sources: Source[], pattern: string, scope: string): string {
  const matches = (text: string): string => `regexp_matches(${text}, ${pattern})`;
  const selects = sources.map(
    ({ table, place, fields }) => `
      FROM (
        SELECT run_id, ${place}, unnest(${listLiteral(fields.map(([field]) => field))}) AS field,
          unnest([${fields.map((field) => bodyOf(field, pattern)).join(", ")}]) AS body
        FROM runtape_data.${table} WHERE ${scope} AND (${fields.map(([, stored]) => matches(stored)).join(" OR ")})
      ) WHERE ${matches("body")}`,
  );
  return selects.join(" UNION ALL ");
}

/** SQL for every place that holds any of these texts: `run_id, span_id, turn_number, field, body`. */
export function matchesOf(forms: string[], scope: string): string {
  return matchesIn([...PLAIN_SOURCES, MESSAGES], patternOf(forms), scope);
}

/** SQL for the `run_id` of each run that holds any of these texts. Messages are parsed only where nothing else does. */
export function runsHolding(forms: string[]): string {
  const pattern = patternOf(forms);
  return `WITH found AS MATERIALIZED (SELECT DISTINCT run_id FROM (${matchesIn(PLAIN_SOURCES, pattern, "true")}))
    FROM found UNION ALL
    SELECT any_value(run_id) FROM runtape_data.messages ANTI JOIN found USING (run_id)
    GROUP BY run HAVING bool_or(regexp_matches(${bodyOf(MESSAGE, pattern)}, ${pattern}))`;
}
