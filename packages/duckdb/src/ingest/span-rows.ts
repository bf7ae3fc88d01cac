/** Statements that turn the staged `lines` into spans and shared values. */

/** As the core's `spanIdOf`. */
const spanIdOf = (number: string): string => `right(run_id, 8) || lpad(lower(hex(${number})), 8, '0')`;

const newHeads = (runs: string): string => `
  SELECT run, s, run_id, coalesce(id, ${spanIdOf("s")}) AS span_id, coalesce(turn, 0) AS turn_number, true AS is_new
  FROM (SELECT run, s, id, turn FROM lines WHERE t = 'start') JOIN (${runs}) USING (run)`;

/** As `FIND_SPANS`, where every run begins in the lines. */
export const FIND_FIRST_SPANS: string = `
  CREATE OR REPLACE TEMP TABLE heads AS ${newHeads("SELECT run, id AS run_id FROM new_runs")}`;

/** The spans that the lines speak of, whether they start here or started earlier. */
export const FIND_SPANS: string = `
  CREATE OR REPLACE TEMP TABLE heads AS
  WITH earlier AS MATERIALIZED (
    SELECT run, span_number AS s, run_id, span_id, turn_number FROM runtape_data.spans
    SEMI JOIN lines ON lines.run = spans.run AND lines.s = spans.span_number
  )
  SELECT *, false AS is_new FROM earlier
  UNION ALL ${newHeads("SELECT run, run_id FROM runtape_data.runs")} ANTI JOIN earlier USING (run, s)`;

/** With a WHERE on the lines, DuckDB would expect few of them, and copy their values into the join's hash table. */
export const INSERT_SHARED: string = `
  INSERT INTO runtape_data.shared
  SELECT run, run_id, message_id, span_id, turn_number, starts_with(value, '{'), value
  FROM (
    SELECT run, CASE WHEN t IN ('start', 'end') THEN s END AS s,
      coalesce(def0, 0) + generate_subscripts(defs, 1) - 1 AS message_id, unnest(defs) AS value FROM lines
  ) JOIN heads USING (run, s)`;

/** `e` is the end line, which a running span lacks. `start` is the start line or the stored row. */
function endColumns(start: string): Record<string, string> {
  const llm = (sql: string): string => `CASE WHEN ${start}.kind = 'llm' THEN ${sql} END`;
  return {
    status: "CASE WHEN e.t IS NULL THEN 'running' ELSE coalesce(e.status, 'ok') END",
    duration_ms: "e.ms",
    output_json: "if(e.result <> 'null', e.result, e.data)",
    output_ranges: llm("coalesce(e.msgs, [])"),
    error_json: "e.error",
    input_tokens: "e.usage[1]",
    cache_read_tokens: "e.usage[2]",
    cache_write_tokens: "e.usage[3]",
    output_tokens: "e.usage[4]",
    reasoning_tokens: "e.usage[5]",
    cost_usd: "e.cost",
    provider: `coalesce(e.provider, ${start}.provider)`,
    model: `coalesce(e.model, ${start}.model)`,
    used: llm("e.t IS NOT NULL AND e.undecided IS NOT true AND coalesce(e.used, e.status IS NULL)"),
    finish_reason: "e.finish",
    first_token_ms: "e.firstTokenMs",
    response_id: "e.responseId",
    service_tier: "e.tier",
    has_usage: "e.usage IS NOT NULL",
    cached: "e.cached IS true",
    replayed: "e.replayed IS true",
  };
}

const responseOf = (message: string): string => `json_extract(${message}, '$.parts[0].response')`;

/** The stored tool results that the rows of `table` point at. */
const resultsFor = (table: string): string => `(
  SELECT run, message_id AS response, ${responseOf("value")} AS result
  FROM runtape_data.shared AS m SEMI JOIN ${table} AS wanted ON wanted.run = m.run AND wanted.response = m.message_id)`;

const startColumns = {
  run: "b.run",
  s: "b.s",
  p: "nullif(b.p, 0)",
  kind: "b.kind",
  name: "coalesce(b.name, if(b.kind = 'llm', concat_ws(' ', coalesce(b.operation, 'chat'), nullif(b.model, '')), b.kind))",
  started_at: `epoch_ms(trunc(b."at")::BIGINT)`,
  input_json: "CASE WHEN b.msgs IS NULL THEN json_normalize(b.data)::JSON END",
  settings_json: "CASE WHEN b.msgs IS NOT NULL THEN b.data END",
  input_ranges: "CASE WHEN b.kind = 'llm' THEN coalesce(b.msgs, []) END",
  operation: "CASE WHEN b.kind = 'llm' THEN coalesce(b.operation, 'chat') END",
  requested_model: "b.model",
  attempt: "CASE WHEN b.kind = 'llm' THEN coalesce(b.attempt, 1) END",
  agent_id: "b.agentId",
  model_source: "b.modelSource",
  requested_tier: "b.requestedTier",
  tool_call_id: "b.toolCallId",
  inferred: "b.inferred IS true",
};

const list = (columns: Record<string, string>, format: (name: string, sql: string) => string): string =>
  Object.entries(columns)
    .map(([name, sql]) => format(name, sql))
    .join(", ");

/** Each start with its end. A tool's result is mostly on the end's own line, and otherwise `response` points at it. */
export const PAIR_LINES: string = `
  CREATE OR REPLACE TEMP TABLE pairs AS
  SELECT ${list({ ...startColumns, ...endColumns("b") }, (name, sql) => `${sql} AS ${name}`)}, e.response
  FROM lines AS b LEFT JOIN (
    SELECT * REPLACE (if(message IS NULL, response, NULL) AS response), ${responseOf("message")} AS result
    FROM (SELECT *, CASE WHEN response >= def0 THEN defs[response::BIGINT - def0 + 1] END AS message FROM lines WHERE t = 'end')
  ) AS e USING (run, s)
  WHERE b.t = 'start'
  ORDER BY b.run, b.s`;

export const INSERT_SPANS: string = `
  INSERT INTO runtape_data.spans BY NAME
  SELECT pairs.* EXCLUDE (s, p, response) REPLACE (if(result <> 'null', result, output_json) AS output_json),
    s AS span_number, run_id, span_id, turn_number, ${spanIdOf("p")} AS parent_id
  FROM pairs JOIN heads USING (run, s) LEFT JOIN ${resultsFor("pairs")} USING (run, response)
  WHERE is_new`;

export const END_EARLIER_SPANS: string = `
  UPDATE runtape_data.spans SET ${list(endColumns("spans"), (name, sql) => `${name} = ${sql}`)}
  FROM heads JOIN (FROM lines LEFT JOIN ${resultsFor("lines")} USING (run, response) WHERE t = 'end') AS e USING (run, s)
  WHERE NOT is_new AND spans.status = 'running' AND spans.run = heads.run AND spans.span_number = heads.s`;

export const APPLY_FATES: string = `
  UPDATE runtape_data.spans SET used = fates.used
  FROM (SELECT run, s, arg_max(used, line) IS true AS used FROM lines WHERE t = 'fate' GROUP BY ALL) AS fates
  WHERE spans.run = fates.run AND spans.span_number = fates.s`;

/** An imported span keeps its own id, so its children cannot work that id out from its number. */
export const LINK_IMPORTED_PARENTS: string = `
  UPDATE runtape_data.spans SET parent_id = parents.span_id
  FROM (
    SELECT run, span_id, ${spanIdOf("span_number")} AS numbered FROM runtape_data.spans
    WHERE run IN (SELECT run FROM heads) AND span_id <> numbered
  ) AS parents
  WHERE spans.run = parents.run AND spans.parent_id = numbered`;
