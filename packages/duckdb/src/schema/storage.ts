/** The rows behind the documented tables, as a shard of the index and the sink's file store them. */

/** Any change to the stored rows, the views or what `explainRun` finds adds one, and an upgrade for the sink's file. */
export const SCHEMA_VERSION = 5;

const SPEND = `input_tokens BIGINT, cache_read_tokens BIGINT, cache_write_tokens BIGINT, output_tokens BIGINT,
  reasoning_tokens BIGINT, cost_usd DOUBLE`;
const TOTALS = `${SPEND}, calls_without_usage INTEGER, calls_without_cost INTEGER`;
const HOLDER = "run BIGINT, run_id VARCHAR, message_id INTEGER, span_id VARCHAR, turn_number INTEGER";

export type StoredTable = "runs" | "spans" | "shared" | "repeats" | "outputs" | "scores" | "findings";

/**
 * `run` tells two copies of a run apart. It grows as rows are added, so a statement about a few runs skips the other
 * blocks, and no table needs an index. A table that is added here, and to the views, is created, filled and mounted.
 */
const COLUMNS: Record<StoredTable, string> = {
  runs: `run BIGINT, segment VARCHAR, run_id VARCHAR, trace_id VARCHAR, parent_span_id VARCHAR, name VARCHAR,
    started_at TIMESTAMP, metadata_json JSON, limits_json JSON, replay_of VARCHAR, resumes VARCHAR,
    conversation_id VARCHAR, user_id VARCHAR, status VARCHAR, duration_ms DOUBLE, error_json JSON, stop_json JSON,
    content VARCHAR, turns INTEGER, llm_calls INTEGER, tool_calls INTEGER,
    ${TOTALS}, ${TOTALS.replaceAll(/\w+ [A-Z]+/g, "used_$&")}`,
  // A tool's result is also the message `result_message_id` of its run.
  spans: `run BIGINT, run_id VARCHAR, span_number INTEGER, span_id VARCHAR, parent_id VARCHAR, kind VARCHAR,
    name VARCHAR, turn_number INTEGER, started_at TIMESTAMP, input_json JSON, settings_json JSON,
    input_ranges INTEGER[], operation VARCHAR, requested_model VARCHAR, attempt INTEGER, agent_id VARCHAR,
    model_source VARCHAR, requested_tier VARCHAR, tool_call_id VARCHAR, inferred BOOLEAN, status VARCHAR,
    duration_ms DOUBLE, output_json JSON, output_id BIGINT, output_ranges INTEGER[], result_message_id INTEGER, error_json JSON,
    ${SPEND}, cost_missing BOOLEAN, provider VARCHAR, model VARCHAR, used BOOLEAN, finish_reason VARCHAR,
    first_token_ms DOUBLE, response_id VARCHAR, service_tier VARCHAR, cached BOOLEAN, replayed BOOLEAN,
    failure VARCHAR, failure_kind VARCHAR`,
  // Each other message, with the first run that held it.
  shared: `${HOLDER}, text_id BIGINT, value JSON`,
  // A later run's `length` messages from `message_id` on are those of `shared` from `text_id` on.
  repeats: `${HOLDER}, text_id BIGINT, length INTEGER`,
  // In the index, a span with an `output_id` has its `output_json` here.
  outputs: "output_id BIGINT, value JSON",
  scores: `run_id VARCHAR, name VARCHAR, value_json JSON, comment VARCHAR, span_id VARCHAR, scored_at TIMESTAMP`,
  findings: `run BIGINT, run_id VARCHAR, kind VARCHAR, severity VARCHAR, signature VARCHAR, title VARCHAR,
    message VARCHAR, advice VARCHAR, turn_number INTEGER, last_turn_number INTEGER, span_ids VARCHAR[],
    wasted_usd DOUBLE, estimated BOOLEAN`,
};

export const STORED_TABLES = Object.keys(COLUMNS) as StoredTable[];

export function columnsOf(table: StoredTable): [name: string, type: string][] {
  return COLUMNS[table].split(",").map((column) => column.trim().split(" ") as [string, string]);
}

/** SQL that is true of the rows whose `run` is in a list that is not empty. The bounds let DuckDB skip blocks. */
export function hasKeyIn(keys: readonly number[]): string {
  const sorted = keys.toSorted((a, b) => a - b);
  return `run BETWEEN ${sorted[0]} AND ${sorted.at(-1)} AND run IN (${sorted.join(", ")})`;
}

export function createTable(table: StoredTable): string {
  // Left to itself, DuckDB compresses text of this length far less.
  const columns = COLUMNS[table].replaceAll(" JSON", " JSON USING COMPRESSION zstd");
  return `CREATE TABLE runtape_data.${table} (${columns});`;
}

export const CREATE_TABLES: string = `CREATE SCHEMA runtape_data; ${STORED_TABLES.map(createTable).join("\n")}`;

/**
 * SQL for each message of each run, wherever its text is stored. `texts` holds the rows of `shared`, with those of the
 * runs that are hidden.
 */
export const messagesIn = (texts: string): string => `
  SELECT run, run_id, message_id, span_id, turn_number, value::VARCHAR AS value FROM runtape_data.shared
  UNION ALL
  SELECT run, run_id, result_message_id, span_id, turn_number,
    '{"role":"tool","parts":[{"type":"tool_call_response","id":' || to_json(tool_call_id) || ',"response":'
      || output_json || '}]}'
  FROM runtape_data.spans WHERE result_message_id IS NOT NULL
  UNION ALL
  SELECT run, run_id, (message_id + place)::INTEGER, span_id, turn_number, value::VARCHAR
  FROM (SELECT text_id, value FROM ${texts}) AS texts
  JOIN (SELECT *, unnest(range(length)) AS place FROM runtape_data.repeats) AS repeats
    ON texts.text_id = repeats.text_id + place`;
