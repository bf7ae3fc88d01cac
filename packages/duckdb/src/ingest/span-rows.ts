/** Statements that turn the staged `lines` into spans and shared values. */

/** As the core's `spanIdOf`. */
const spanIdOf = (number: string): string => `right(run_id, 8) || lpad(lower(hex(${number})), 8, '0')`;

/** The spans that the lines speak of, whether they start here or started earlier. */
export const FIND_SPANS: string = `
  CREATE OR REPLACE TEMP TABLE heads AS
  WITH earlier AS MATERIALIZED (
    SELECT run, span_number AS s, run_id, span_id, turn_number FROM runtape_data.spans
    SEMI JOIN lines ON lines.run = spans.run AND lines.s = spans.span_number
  )
  SELECT *, false AS is_new FROM earlier
  UNION ALL
  SELECT run, s, run_id, coalesce(id, ${spanIdOf("s")}), coalesce(turn, 0), true
  FROM (SELECT run, s, id, turn FROM lines WHERE t = 'start')
  JOIN (SELECT run, run_id FROM runtape_data.runs) USING (run) ANTI JOIN earlier USING (run, s)`;

export const INSERT_SHARED: string = `
  INSERT INTO runtape_data.shared
  SELECT run, run_id, message_id, span_id, turn_number, starts_with(value, '{'), value
  FROM (
    SELECT run, s, coalesce(def0, 0) + generate_subscripts(defs, 1) - 1 AS message_id, unnest(defs) AS value
    FROM lines WHERE defs IS NOT NULL AND t IN ('start', 'end')
  ) JOIN heads USING (run, s)`;

/** `e` is the end line, which a running span lacks. `start` is the start line or the stored row. */
function endColumns(start: string): Record<string, string> {
  const llm = (sql: string): string => `CASE WHEN ${start}.kind = 'llm' THEN ${sql} END`;
  return {
    status: "CASE WHEN e.t IS NULL THEN 'running' ELSE coalesce(e.status, 'ok') END",
    duration_ms: "e.ms",
    output_json: "coalesce(e.result, e.data)",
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

const ENDS = `(
  SELECT lines.*, result FROM lines LEFT JOIN (
    SELECT run, message_id AS response, nullif(json_extract(value, '$.parts[0].response'), 'null') AS result
    FROM runtape_data.shared SEMI JOIN lines ON lines.run = shared.run AND lines.response = shared.message_id
  ) USING (run, response) WHERE t = 'end')`;

const startColumns = {
  run: "b.run",
  run_id: "run_id",
  span_number: "b.s",
  span_id: "span_id",
  parent_id: spanIdOf("nullif(b.p, 0)"),
  kind: "b.kind",
  name: "coalesce(b.name, if(b.kind = 'llm', concat_ws(' ', coalesce(b.operation, 'chat'), nullif(b.model, '')), b.kind))",
  turn_number: "turn_number",
  started_at: `epoch_ms(trunc(b."at")::BIGINT)`,
  input_json: "CASE WHEN b.msgs IS NULL THEN json_normalize(b.data) END",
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

export const INSERT_SPANS: string = `
  INSERT INTO runtape_data.spans BY NAME
  SELECT ${list({ ...startColumns, ...endColumns("b") }, (name, sql) => `${sql} AS ${name}`)}
  FROM lines AS b JOIN heads USING (run, s) LEFT JOIN ${ENDS} AS e USING (run, s)
  WHERE b.t = 'start' AND is_new
  ORDER BY b.run, b.s`;

export const END_EARLIER_SPANS: string = `
  UPDATE runtape_data.spans SET ${list(endColumns("spans"), (name, sql) => `${name} = ${sql}`)}
  FROM heads JOIN ${ENDS} AS e USING (run, s)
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
