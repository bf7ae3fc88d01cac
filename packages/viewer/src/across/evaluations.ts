import type { Cost } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { findRuns, query } from "@runtape/duckdb";
import { paged, type Page, type Paged } from "./paging.ts";

/** From the worst to the best. A trial has none until it has been judged. */
const OUTCOMES = ["failed", "diverged", "unjudged", "reworded", "same"] as const;
export type EvalOutcome = (typeof OUTCOMES)[number];

export interface EvaluationSummary extends Cost {
  id: string;
  /** The name of its first run. */
  name: string;
  startedAt: string;
  cases: number;
  trials: number;
  /** How many cases have each outcome as their worst, the worst first. */
  outcomes: { outcome: EvalOutcome; cases: number }[];
}

export interface Trial {
  name: string;
  trial: string;
  outcome: EvalOutcome;
  run: RunSummary;
  /** `null` if this store does not hold it, as when the cases came from another machine. */
  recording: RunSummary | null;
}

/** Its trials come the worst first. */
export interface Evaluation extends Paged<Trial> {
  summary: EvaluationSummary;
}

const RANKED = `['${OUTCOMES.join("', '")}']`;

/** `runtape eval` marks each trial with `metadata.eval`, and gives it a score named `outcome`. */
const WITH_TRIALS = `WITH trials AS (
  SELECT run_id, replay_of, name, started_at, cost_usd, calls_without_cost, metadata_json ->> '/eval/id' AS id,
    metadata_json ->> '/eval/case' AS case_name, metadata_json ->> '/eval/trial' AS trial,
    coalesce(list_position(${RANKED}, value), ${OUTCOMES.indexOf("unjudged") + 1}) AS rank
  FROM (FROM runs WHERE replay_of IS NOT NULL)
  LEFT JOIN (SELECT run_id, value FROM scores WHERE name = 'outcome') USING (run_id)
  WHERE case_name IS NOT NULL AND id = coalesce($id::VARCHAR, id)
)`;

const SUMMARIES = `${WITH_TRIALS}, cases AS (
  SELECT id, arg_min(name, started_at) AS name, min(started_at) AS started_at, min(rank) AS rank, count(*) AS trials,
    sum(cost_usd) AS cost_usd, sum(calls_without_cost) AS calls_without_cost
  FROM trials GROUP BY id, case_name
)
SELECT id, arg_min(name, started_at) AS name, min(started_at) AS startedAt, count(*) AS cases, sum(trials) AS trials,
  sum(cost_usd) AS costUsd, sum(calls_without_cost) AS callsWithoutCost,
  list_transform(map_entries(histogram(rank)), lambda entry: { outcome: ${RANKED}[entry.key], cases: entry.value }) AS outcomes
FROM cases GROUP BY id ORDER BY startedAt DESC, id`;

const TRIALS = `${WITH_TRIALS}
SELECT run_id AS runId, replay_of AS recordingId, case_name AS name, trial, ${RANKED}[rank] AS outcome
FROM trials ORDER BY rank, case_name, started_at, run_id`;

function select<Row>(dir: string, sql: string, id: string | null, page: Page): Promise<Paged<Row>> {
  return paged(page, async (bounds) => {
    const { rows } = await query(dir, `${sql} LIMIT $limit OFFSET $offset`, { params: { id, ...bounds } });
    return rows as Row[];
  });
}

/** The newest first. */
export function listEvaluations(dir: string, page: Page): Promise<Paged<EvaluationSummary>> {
  return select(dir, SUMMARIES, null, page);
}

export async function evaluationOf(dir: string, id: string, page: Page): Promise<Evaluation> {
  type Found = Pick<Trial, "name" | "trial" | "outcome"> & { runId: string; recordingId: string };
  const [summaries, { rows, hasMore }] = await Promise.all([
    select<EvaluationSummary>(dir, SUMMARIES, id, { limit: 1, offset: 0 }),
    select<Found>(dir, TRIALS, id, page),
  ]);
  const [summary] = summaries.rows;
  if (!summary) throw new Error(`This store has no evaluation "${id}".`);
  const runIds = rows.flatMap(({ runId, recordingId }) => [runId, recordingId]);
  const { runs } = await findRuns(dir, { runIds, limit: runIds.length });
  const byId = new Map(runs.map(({ run }) => [run.id, run]));
  const trials = rows.flatMap(({ runId, recordingId, ...trial }) => {
    const run = byId.get(runId);
    return run ? { ...trial, run, recording: byId.get(recordingId) ?? null } : [];
  });
  return { summary, rows: trials, hasMore };
}
