/** Statements that turn the staged `lines` into runs. */
import { SEGMENT_KEY } from "../schema/storage.ts";
import { IS_BILLABLE, IS_COST_MISSING } from "../schema/tables.ts";

/** Earlier copies of the new runs, as a second import or a copied segment leaves. The latest copy stands. */
export const SUPERSEDED_RUNS = `
  SELECT run FROM (SELECT run, run_id FROM runtape_data.runs UNION ALL SELECT run, id FROM lines WHERE t = 'run')
  WHERE run_id IN (SELECT id FROM new_runs) AND run NOT IN (SELECT run FROM new_runs)`;

export const NOTE_SUPERSEDED: string = `
  INSERT INTO runtape_data.superseded SELECT DISTINCT ${SEGMENT_KEY} FROM (${SUPERSEDED_RUNS})`;

export const FIND_NEW_RUNS = `
  CREATE OR REPLACE TEMP TABLE new_runs AS
  SELECT run, key, id, traceId, parentSpanId, name, "at", metadata, limits, replayOf
  FROM lines ANTI JOIN runtape_data.runs USING (run) WHERE t = 'run'
  QUALIFY row_number() OVER (PARTITION BY id ORDER BY run DESC) = 1`;

export const INSERT_RUNS = `
  INSERT INTO runtape_data.runs BY NAME
  SELECT run, segments.name AS segment, new_runs.id AS run_id, coalesce(traceId, new_runs.id) AS trace_id,
    parentSpanId AS parent_span_id, new_runs.name, epoch_ms(trunc("at")::BIGINT) AS started_at,
    coalesce(metadata, '{}') AS metadata_json, limits AS limits_json, replayOf AS replay_of,
    'running' AS status
  FROM new_runs JOIN runtape_data.segments USING (key) ORDER BY run`;

/** The last `done` or `trip` counts. A start after it reopens the run, unless that was stopped. */
export const UPDATE_STATES = `
  UPDATE runtape_data.runs SET
    status = if(reopened, 'running', outcome.status), duration_ms = if(reopened, NULL, outcome.ms),
    error_json = if(reopened, NULL, outcome.error), stop_json = outcome.stop, content = states.content
  FROM (
    SELECT run, coalesce(stored.content, news.content) AS content,
      coalesce(last_outcome, { status: status, ms: duration_ms, error: error_json, stop: stop_json }) AS outcome,
      starts_last AND if(last_outcome IS NULL, stop_json, last_outcome.stop) IS NULL AS reopened
    FROM runtape_data.runs AS stored JOIN (
      SELECT run, arg_min(content, line) AS content,
        arg_max(t, line) FILTER (t IN ('start', 'trip', 'done')) IS NOT DISTINCT FROM 'start' AS starts_last,
        arg_max({ status: if(t = 'trip', 'stopped', coalesce(status, 'completed')), ms: ms, error: error, stop: stop }, line)
          FILTER (t IN ('trip', 'done')) AS last_outcome
      FROM lines WHERE t IS NOT NULL GROUP BY run
    ) AS news USING (run)
  ) AS states WHERE runs.run = states.run`;

/** After an end that cannot be undone, a span that is still running has lost its end. */
export const CRASH_LEFT_OVER = `
  UPDATE runtape_data.spans SET status = 'crashed' WHERE status = 'running' AND run IN (
    SELECT run FROM lines WHERE t IN ('start', 'done') GROUP BY run HAVING arg_max(t = 'done' AND until IS NULL, line))`;

/** A sum of nothing is 0, unless a call's figure is missing: then it is unknown. */
function totals(prefix: string, counted: string): string[][] {
  const sum = (name: string): string => `sum(${name}) FILTER (${counted})`;
  const withoutUsage = `count(*) FILTER (${counted} AND usage_missing)`;
  const withoutCost = `count(*) FILTER (${counted} AND cost_missing)`;
  const noTokens = `${withoutUsage} = 0 AND ${sum("input_tokens")} IS NULL AND ${sum("output_tokens")} IS NULL`;
  return [
    ...["input_tokens", "output_tokens"].map((name) => [name, `if(${noTokens}, 0, ${sum(name)})`]),
    ...["cache_read_tokens", "cache_write_tokens", "reasoning_tokens"].map((name) => [name, sum(name)]),
    ["cost_usd", `coalesce(${sum("cost_usd")}, if(${withoutCost} = 0, 0, NULL))`],
    ["calls_without_usage", withoutUsage],
    ["calls_without_cost", withoutCost],
  ].map(([name, sql]) => [`${prefix}${name}`, `${sql}`]);
}

const TOTALS = [
  ["turns", "coalesce(max(turn_number) FILTER (kind <> 'step' AND status <> 'blocked'), 0)"],
  ["llm_calls", "count(*) FILTER (kind = 'llm')"],
  ["tool_calls", "count(*) FILTER (kind = 'tool')"],
  ...totals("", "true"),
  ...totals("used_", "used IS NOT false"),
];

/** As the core's `totalsOf`, for the runs that `touched` selects. */
export const updateTotals = (touched: string): string => `
  UPDATE runtape_data.runs SET ${TOTALS.map(([name]) => `${name} = totals.${name}`).join(", ")}
  FROM (
    SELECT run, ${TOTALS.map(([name, sql]) => `${sql} AS ${name}`).join(", ")}
    FROM (SELECT DISTINCT run FROM (${touched})) LEFT JOIN (
      SELECT *, NOT has_usage AND ${IS_BILLABLE} AS usage_missing, ${IS_COST_MISSING} AS cost_missing
      FROM runtape_data.spans WHERE run IN (${touched})
    ) USING (run) GROUP BY run
  ) AS totals WHERE runs.run = totals.run`;

/** SQL for the rows of these segments. The lower bound lets DuckDB skip older blocks. */
export const inSegments = (keys: number[]): string =>
  `run >= (${Math.min(...keys)}::BIGINT << 32) AND ${SEGMENT_KEY} IN (${keys.join(", ")})`;

/** What is unfinished in a segment that will not grow has crashed. */
export const markCrashed = (keys: number[]): string => `
  UPDATE runtape_data.spans SET status = 'crashed' WHERE status = 'running' AND ${inSegments(keys)};
  UPDATE runtape_data.runs SET status = 'crashed' WHERE status = 'running' AND ${inSegments(keys)}`;
