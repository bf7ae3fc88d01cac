import { literal } from "./database/connect.ts";
import type { Report, ReportParameter } from "./types.ts";

const run: ReportParameter = { name: "run", description: "Only runs whose id starts with this", default: "" };
const limit: ReportParameter = { name: "limit", description: "The most rows to show, or 0 for all", default: 0 };

/** In `template`, `$name` stands for a parameter, and a line that holds `$run` or `$limit` is left out when it has no value. */
function report(name: string, description: string, own: ReportParameter[], template: string): Report {
  const parameters = [...own, run, limit];
  const sql: Report["sql"] = (values = {}) => {
    const unknown = Object.keys(values).find((key) => values[key] != null && !parameters.some((p) => p.name === key));
    if (unknown) throw new RangeError(`The report ${name} has no parameter "${unknown}".`);
    const literals = new Map(parameters.map((p) => [p.name, literalOf(p, values[p.name] ?? p.default)]));
    const applies = (line: string): boolean =>
      Boolean((values.run || !line.includes("$run")) && (Number(values.limit) || !line.includes("$limit")));
    const lines = `${template.trim()}\nLIMIT $limit`.split("\n").filter(applies);
    return lines.join("\n").replaceAll(/\$(\w+)/g, (match, key: string) => literals.get(key) ?? match);
  };
  return { name, description, parameters, sql };
}

function literalOf(parameter: ReportParameter, value: string | number): string {
  if (typeof parameter.default === "string") return literal(String(value).toLowerCase());
  if (/^\d{1,15}$/.test(String(value))) return String(value);
  throw new RangeError(`${parameter.name} must be a whole number, not "${value}".`);
}

/** Tools may spend money too, so what is broken down by `group` is every span that was paid for. */
const costBy = (group: string, column: string, from: string, order = "cost_usd DESC"): string => `
SELECT ${group} AS ${column}, count(DISTINCT run_id) AS runs, count(*) AS calls,
  sum(calls.input_tokens) AS input_tokens, sum(calls.output_tokens) AS output_tokens,
  sum(calls.cost_usd) AS cost_usd, count_if(calls.cost_missing) AS calls_without_cost
FROM spans AS calls${from}
WHERE (kind = 'llm' AND calls.status <> 'blocked' OR calls.cost_usd IS NOT NULL OR calls.input_tokens IS NOT NULL)
  AND starts_with(run_id, $run)
GROUP BY 1
ORDER BY ${order}, 1`;

/** Ready-made questions about a store. */
export const reports: Report[] = [
  report(
    "failed-tools",
    "Tool calls that failed, newest first",
    [],
    `
SELECT run_id, turn_number, tool_name, input_json, error_message, timestamp
FROM tool_calls
WHERE status = 'error'
  AND starts_with(run_id, $run)
ORDER BY timestamp DESC, run_id, turn_number DESC`,
  ),
  report(
    "long-runs",
    "Runs of more than N turns, with their cost",
    [{ name: "turns", description: "Runs with more turns than this", default: 10 }],
    `
SELECT run_id, name, status, turns, total_tokens, cost_usd, started_at
FROM runs
WHERE turns > $turns
  AND starts_with(run_id, $run)
ORDER BY turns DESC, cost_usd DESC, run_id`,
  ),
  report(
    "duplicate-calls",
    "The same tool called with the same input more than once in a run",
    [],
    `
SELECT run_id, tool_name, input_json, count(*) AS calls, count(DISTINCT output_json) AS distinct_results,
  min(turn_number) AS first_turn, max(turn_number) AS last_turn, sum(cost_estimate) AS cost_usd
FROM tool_calls
WHERE status <> 'blocked' AND run_id NOT IN (SELECT run_id FROM runs WHERE content = 'none')
  AND starts_with(run_id, $run)
GROUP BY run_id, tool_name, input_json
HAVING calls > 1
ORDER BY calls DESC, cost_usd DESC, run_id, first_turn`,
  ),
  report(
    "slow-tools",
    "Tools by how long their slow calls take",
    [],
    `
SELECT tool_name, count(*) AS calls, median(duration_ms) AS median_ms,
  quantile_disc(duration_ms, 0.95) AS p95_ms, max(duration_ms) AS max_ms, sum(duration_ms) AS total_ms
FROM tool_calls
WHERE duration_ms IS NOT NULL AND status <> 'blocked'
  AND starts_with(run_id, $run)
GROUP BY tool_name
ORDER BY p95_ms DESC, tool_name`,
  ),
  report(
    "before-stop",
    "The last calls of runs that were stopped, timed out or crashed",
    [{ name: "calls", description: "How many calls to show for each run", default: 5 }],
    `
WITH cut_short AS (
  SELECT run_id, started_at AS run_started_at,
    coalesce(stop_limit, CASE status WHEN 'failed' THEN 'timeout' ELSE status END) AS cause
  FROM runs
  WHERE (status IN ('stopped', 'crashed')
      OR status = 'failed' AND regexp_matches(concat(error_name, ' ', error_message), '(?i)timed? ?out|deadline'))
    AND starts_with(run_id, $run)
)
SELECT run_id, cause, turn_number, name, status, duration_ms, input_json, error_message
FROM spans JOIN cut_short USING (run_id)
WHERE kind <> 'step'
QUALIFY row_number() OVER (PARTITION BY run_id ORDER BY span_number DESC) <= $calls
ORDER BY run_started_at DESC, run_id, span_number`,
  ),
  report(
    "cost-by-turn",
    "What each turn cost and the running total, newest run first",
    [],
    `
SELECT run_id, turn_number, sum(spans.input_tokens) AS input_tokens, sum(spans.output_tokens) AS output_tokens,
  sum(spans.cost_usd) AS cost_usd,
  sum(sum(spans.cost_usd)) OVER (PARTITION BY run_id ORDER BY turn_number) AS cumulative_cost_usd
FROM spans JOIN runs USING (run_id)
WHERE (kind <> 'step' AND spans.status <> 'blocked' OR spans.cost_usd IS NOT NULL)
  AND starts_with(run_id, $run)
GROUP BY runs.started_at, run_id, turn_number
ORDER BY runs.started_at DESC, run_id, turn_number`,
  ),
  report(
    "cost-by-model",
    "Tokens and cost by model, and by tool for tools that spend money",
    [],
    costBy("coalesce(model, CASE kind WHEN 'llm' THEN 'unknown' ELSE kind || ' ' || name END)", "model", ""),
  ),
  report(
    "cost-by-agent",
    "Tokens and cost by the agent that a dispatch names, or else by the run's name",
    [],
    costBy(
      "coalesce(agent_id, runs.name)",
      "agent",
      " JOIN runs USING (run_id) LEFT JOIN llm_calls USING (run_id, span_id)",
    ),
  ),
  report("cost-by-day", "Tokens and cost by day, in UTC", [], costBy("started_at::DATE", "day", "", "day DESC")),
  report(
    "discarded-attempts",
    "Money spent on attempts whose answer was not used",
    [],
    `
SELECT model, count(DISTINCT run_id) AS runs, count(*) AS attempts, sum(input_tokens) AS input_tokens,
  sum(output_tokens) AS output_tokens, sum(cost_usd) AS cost_usd, count_if(cost_missing) AS calls_without_cost
FROM llm_calls
WHERE NOT used AND status NOT IN ('running', 'blocked')
  AND starts_with(run_id, $run)
GROUP BY model
ORDER BY cost_usd DESC, model`,
  ),
  report(
    "cache-hit-rate",
    "The share of input tokens that was read from the provider's cache, by model",
    [],
    `
SELECT model, count(*) AS calls, sum(input_tokens) AS input_tokens, sum(cache_read_tokens) AS cache_read_tokens,
  sum(cache_write_tokens) AS cache_write_tokens, sum(cache_read_tokens) / sum(input_tokens) AS hit_rate
FROM llm_calls
WHERE input_tokens > 0 AND NOT cached AND NOT replayed
  AND starts_with(run_id, $run)
GROUP BY model
ORDER BY input_tokens DESC, model`,
  ),
];
