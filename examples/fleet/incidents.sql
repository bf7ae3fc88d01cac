-- The questions of `runtape report`, on the views of views.sql.

-- failed-tools
SELECT run_id, turn_number, tool_name, input_json, error_message, timestamp
FROM tool_calls
WHERE status = 'error'
ORDER BY timestamp DESC
LIMIT 100;

-- long-runs
SELECT run_id, name, status, turns, total_tokens, cost_usd, started_at
FROM runs
WHERE turns > 10
ORDER BY turns DESC, cost_usd DESC
LIMIT 100;

-- duplicate-calls
-- This one compares inputs, so it needs otlpSink({ content: "full" }).
SELECT run_id, tool_name, input_json, count() AS calls, uniqExact(output_json) AS distinct_results,
  min(turn_number) AS first_turn, max(turn_number) AS last_turn, sum(cost_estimate) AS cost_usd
FROM tool_calls
WHERE status != 'blocked' AND input_json IS NOT NULL
GROUP BY run_id, tool_name, input_json
HAVING calls > 1
ORDER BY calls DESC, cost_usd DESC
LIMIT 100;

-- slow-tools
SELECT tool_name, count() AS calls, quantileExactInclusive(0.5)(duration_ms) AS median_ms,
  max(duration_ms) AS max_ms, sum(duration_ms) AS total_ms
FROM tool_calls
WHERE duration_ms IS NOT NULL AND status != 'blocked'
GROUP BY tool_name
ORDER BY total_ms DESC;

-- before-stop
SELECT run_id, cause, turn_number, calls.status AS status, calls.duration_ms AS duration_ms,
  calls.error_message AS error_message
FROM runtape_spans AS calls
JOIN (
  SELECT run_id, coalesce(stop_limit, if(status = 'failed', 'timeout', status)) AS cause
  FROM runs
  WHERE status IN ('stopped', 'crashed')
    OR status = 'failed' AND match(concat(error_name, ' ', ifNull(error_message, '')), '(?i)timed? ?out|deadline')
) AS cut_short USING (run_id)
WHERE kind IN ('llm', 'tool')
-- The span ids of a run rise in start order.
ORDER BY run_id, span_id DESC
LIMIT 5 BY run_id;

-- cost-by-turn
SELECT run_id, turn_number, turn_cost AS cost_usd,
  sum(turn_cost) OVER (PARTITION BY run_id ORDER BY turn_number) AS cumulative_cost_usd
FROM (
  SELECT run_id, turn_number, sum(cost_usd) AS turn_cost
  FROM runtape_spans
  WHERE kind IN ('llm', 'tool') AND status != 'blocked' OR cost_usd IS NOT NULL
  GROUP BY run_id, turn_number
)
ORDER BY run_id, turn_number
LIMIT 1000;

-- cost-by-day
SELECT toDate(started_at, 'UTC') AS day, uniqExact(run_id) AS runs, count() AS calls, sum(s.input_tokens) AS input_tokens,
  sum(s.output_tokens) AS output_tokens, sum(s.cost_usd) AS cost_usd, countIf(cost_missing) AS calls_without_cost
FROM runtape_spans AS s
WHERE kind = 'llm' AND status != 'blocked' OR s.cost_usd IS NOT NULL OR s.input_tokens IS NOT NULL
GROUP BY day
ORDER BY day DESC;

-- discarded-attempts
SELECT model, uniqExact(run_id) AS runs, count() AS attempts, sum(input_tokens) AS input_tokens,
  sum(output_tokens) AS output_tokens, sum(cost_usd) AS cost_usd, countIf(cost_missing) AS calls_without_cost
FROM llm_calls
WHERE NOT used AND status != 'blocked'
GROUP BY model
ORDER BY cost_usd DESC;

-- cache-hit-rate
SELECT model, count() AS calls, sum(cache_read_tokens) / sum(input_tokens) AS hit_rate
FROM llm_calls
WHERE input_tokens > 0 AND NOT cached AND NOT replayed
GROUP BY model
ORDER BY calls DESC;
