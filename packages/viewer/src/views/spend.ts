import { query } from "@runtape/duckdb";

export interface Spend {
  /** The width of each bar. */
  stepMs: number;
  /** One cell per bar and model. `model` is `null` for what tools spent. */
  cells: { atMs: number; model: string | null; costUsd: number | null; calls: number; unpriced: number }[];
}

const MINUTE = 60_000;
const STEPS = [1, 5, 15, 60, 360, 1440, 7 * 1440, 30 * 1440].map((minutes) => minutes * MINUTE);
const MOST_BARS = 72;

const SPEND_SQL = `
  WITH calls AS (
    SELECT epoch_ms(started_at) AS ms, model, cost_usd, status FROM spans
    WHERE (kind = 'llm' OR cost_usd IS NOT NULL) AND status <> 'blocked' AND epoch_ms(started_at) >= $since::BIGINT
  ), steps AS (
    SELECT coalesce(min(step), ${STEPS.at(-1)}) AS step FROM unnest([${STEPS.join(", ")}]::BIGINT[]) AS t(step)
    WHERE step * ${MOST_BARS} > (SELECT max(ms) - min(ms) FROM calls)
  )
  SELECT step, ms - (ms - $offset::BIGINT) % step AS "atMs", model, sum(cost_usd) AS "costUsd", count(*) AS calls,
    count(*) FILTER (cost_usd IS NULL AND status = 'ok') AS unpriced
  FROM calls, steps GROUP BY ALL ORDER BY 2, 3`;

/** Cost by time and model. `offsetMinutes` is the reader's `getTimezoneOffset()`, so that a day starts at their midnight. */
export async function spendOf(dir: string, sinceMs: number, offsetMinutes: number): Promise<Spend> {
  const { rows } = await query(dir, SPEND_SQL, { params: { since: sinceMs, offset: offsetMinutes * MINUTE } });
  return { stepMs: Number(rows[0]?.step ?? MINUTE), cells: rows as Spend["cells"] };
}
