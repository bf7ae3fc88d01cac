import type { RunSummary } from "@runtape/core";
import { type RunTexts, scoreAdder } from "@runtape/core/store";
import { select } from "../database/connect.ts";
import { TOTALS } from "../rows/columns.ts";
import { readStore } from "../store-index/read-store.ts";
import type { FindRunsOptions, IndexOptions, RunFilter, RunPage } from "../types.ts";
import { conditionOf } from "./filter.ts";
import { page } from "./page.ts";
import { loadRunTexts } from "./run-texts.ts";

const ORDERS = {
  startedAt: "started_at",
  costUsd: "cost_usd",
  durationMs: "duration_ms",
  turns: "turns",
  tokens: "coalesce(input_tokens, 0) + coalesce(output_tokens, 0)",
};

const billed = TOTALS.map(([field, column]) => `${field}: ${column}`).join(", ");
const used = TOTALS.map(([field, , column]) => `${field}: ${column}`).join(", ");

const SUMMARY = `to_json({
  id: run_id, traceId: trace_id, parentSpanId: parent_span_id, name: name, status: status,
  startedAt: strftime(started_at, '%Y-%m-%dT%H:%M:%S.%gZ'), durationMs: duration_ms, error: error_json, stop: stop_json,
  metadata: metadata_json, conversationId: conversation_id, userId: user_id,
  totals: { turns: turns, billed: { ${billed} }, used: { ${used} } },
  limits: limits_json, content: content, replayOf: replay_of, resumes: resumes })`;

const OPTIONAL_FIELDS = ["parentSpanId", "limits", "content", "replayOf", "resumes"] as const;

/** One page of the runs that match every filter given. */
export async function findRuns(dir: string, options: FindRunsOptions = {}): Promise<RunPage> {
  const { orderBy = "startedAt" } = options;
  if (!Object.hasOwn(ORDERS, orderBy))
    throw new RangeError(`orderBy must be one of ${Object.keys(ORDERS).join(", ")}.`);
  const order = `ORDER BY ${ORDERS[orderBy]} DESC, started_at DESC, run DESC`;
  const sql = `
    WITH matching AS MATERIALIZED (
      SELECT run, run_id, started_at, ${ORDERS[orderBy]} AS rank FROM runtape_data.runs WHERE ${conditionOf(dir, options)}
    )
    SELECT (SELECT count(*)::DOUBLE FROM matching) AS total,
      list({ key: run::VARCHAR, summary: ${SUMMARY}, segment: segment } ${order}) AS runs
    FROM runtape_data.runs
    WHERE run_id IN (SELECT run_id FROM matching ORDER BY rank DESC, started_at DESC, run DESC ${page(options, 50)})`;
  type Found = { total: number; runs: { key: string; summary: string; segment: string }[] | null };
  return readStore(dir, options, async (db) => {
    const [found] = await select<Found>(db, sql);
    const rows = found?.runs ?? [];
    const textsOf = await loadRunTexts(
      db,
      rows.map(({ key }) => key),
    );
    const withScores = scoreAdder(dir);
    const runs = rows.map(({ key, summary, segment }) => ({
      run: withScores({ ...parseSummary(summary), scores: [], ...textsOf(key) }),
      segment,
    }));
    return { runs, total: found?.total ?? 0 };
  });
}

/** The ids of all runs that match, in no order. As the filter `runIds`, they spare later questions the same search. */
export function findRunIds(dir: string, options: RunFilter & IndexOptions = {}): Promise<string[]> {
  const sql = `SELECT to_json(coalesce(list(run_id), []))::VARCHAR AS ids FROM runs WHERE ${conditionOf(dir, options)}`;
  return readStore(dir, options, async (db) => {
    const [found] = await select<{ ids: string }>(db, sql);
    return JSON.parse(found?.ids ?? "[]") as string[];
  });
}

function parseSummary(json: string): Omit<RunSummary, keyof RunTexts | "scores"> {
  const run = JSON.parse(json) as RunSummary;
  for (const key of OPTIONAL_FIELDS) if (run[key] == null) delete run[key];
  return run;
}
