import { RUN_STATUSES } from "@runtape/core";
import type { ConversationPage, IndexOptions, PageOptions, RunFilter, RunsTotal } from "../types.ts";
import { readStore } from "../store-index/read-store.ts";
import { conditionOf, IS_REAL_RUN } from "./filter.ts";
import { page } from "./page.ts";
import { loadRunTexts } from "./run-texts.ts";
import { query, readAll } from "./trusted.ts";

const HAS_PROBLEM = `${IS_REAL_RUN} AND run_id IN (SELECT run_id FROM findings WHERE severity = 'problem')`;
const FIGURES = `count(*) AS runs, count(*) FILTER (${HAS_PROBLEM}) AS runsWithProblem, sum(cost_usd) AS costUsd,
  coalesce(sum(calls_without_cost), 0) AS callsWithoutCost`;

/** How many runs match, and what they cost together. */
export async function countRuns(dir: string, options: RunFilter & IndexOptions = {}): Promise<RunsTotal> {
  const statuses = RUN_STATUSES.map((status) => `${status}: count(*) FILTER (status = '${status}')`);
  const sql = `
    SELECT ${FIGURES}, sum(total_tokens) AS tokens, count(DISTINCT user_id) AS users,
      count(DISTINCT conversation_id) AS conversations, { ${statuses.join(", ")} } AS statuses
    FROM runs WHERE ${conditionOf(dir, options)}`;
  return (await query(dir, sql, options)).rows[0] as unknown as RunsTotal;
}

/** One page of the conversations that have a matching run, the most recently active first. Figures are of all their runs. */
export function findConversations(
  dir: string,
  options: RunFilter & PageOptions & IndexOptions = {},
): Promise<ConversationPage> {
  const matching = `SELECT conversation_id FROM runs WHERE ${conditionOf(dir, options)}`;
  const sql = `
    SELECT conversation_id AS id, arg_min(user_id, started_at) AS userId, min(started_at) AS firstAt,
      max(started_at) AS lastAt, ${FIGURES}, arg_min(run, started_at)::VARCHAR AS firstRun
    FROM runtape_data.runs WHERE conversation_id IN (${matching})
    GROUP BY conversation_id ORDER BY lastAt DESC, id ${page(options, 50)}`;
  return readStore(dir, options, async (db) => {
    const { rows } = await readAll(db, sql);
    const counted = await readAll(db, `SELECT count(DISTINCT conversation_id) AS total FROM (${matching})`);
    const textsOf = await loadRunTexts(
      db,
      rows.map(({ firstRun }) => firstRun as string),
    );
    const conversations = rows.map(({ firstRun, ...row }) => ({ ...row, input: textsOf(firstRun as string).input }));
    return { conversations, total: counted.rows[0]?.total } as ConversationPage;
  });
}
