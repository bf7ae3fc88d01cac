import type { Problem, ProblemOptions, ProblemPage } from "../types.ts";
import { conditionOf, IS_REAL_RUN, metadataValue } from "./filter.ts";
import { localDay } from "./local-day.ts";
import { page } from "./page.ts";
import { query } from "./trusted.ts";

const EXAMPLES = 3;
const ORDERS = { runs: "runs DESC, wastedUsd DESC", cost: "wastedUsd DESC, runs DESC" };

/**
 * The problems that recur in the matching runs: findings of severity `problem`, grouped by their kind and signature.
 * Replays and evaluations are left out.
 *
 * @example
 * const { problems } = await findProblems(".runtape", { metadata: { release: "2.4.0" }, orderBy: "cost" });
 */
export async function findProblems(dir: string, options: ProblemOptions = {}): Promise<ProblemPage> {
  const { orderBy = "runs", daily, timeZone } = options;
  if (!Object.hasOwn(ORDERS, orderBy)) throw new RangeError(`orderBy must be ${Object.keys(ORDERS).join(" or ")}.`);
  const order = `ORDER BY ${ORDERS[orderBy]}, kind, title`;
  const days = `, list_transform(map_entries(histogram(${localDay("started_at", timeZone)})),
    lambda entry: { day: entry.key::VARCHAR, runs: entry.value }) AS days`;
  const sql = `
    WITH matching AS NOT MATERIALIZED (FROM runtape_data.runs WHERE ${IS_REAL_RUN} AND ${conditionOf(dir, options)}),
    sightings AS MATERIALIZED (
      SELECT run_id, started_at, metadata_json, found.* FROM matching JOIN (
        SELECT run, kind, signature, sum(wasted_usd) AS wasted_usd, bool_or(estimated) AS estimated,
          first(message) AS message, first(advice) AS advice
        FROM runtape_data.findings WHERE severity = 'problem' GROUP BY ALL
      ) AS found USING (run)
    ), problems AS MATERIALIZED (
      SELECT kind, signature AS title, count(*) AS runs, sum(wasted_usd) AS wastedUsd, bool_or(estimated) AS estimated,
        count(*) - count(wasted_usd) AS runsWithoutCost, min(started_at) AS firstSeen, max(started_at) AS lastSeen,
        ${metadataValue("release", "arg_min(metadata_json, started_at)")} AS firstRelease,
        arg_max(run_id, (started_at, run_id), ${EXAMPLES}) AS exampleRunIds,
        arg_max(message, (started_at, run_id)) AS message, arg_max(advice, (started_at, run_id)) AS advice
        ${daily ? days : ""}
      FROM sightings GROUP BY kind, signature
    )
    SELECT (SELECT count(*) FROM problems) AS total, (SELECT count(*) FROM matching) AS runs,
      (SELECT count(DISTINCT run) FROM sightings) AS runsWithProblem,
      (SELECT list(shown ${order}) FROM (FROM problems ${order} ${page(options, Number.MAX_SAFE_INTEGER)}) AS shown) AS problems`;
  const [row] = (await query(dir, sql, options)).rows;
  return { ...row, problems: (row?.problems ?? []) as unknown as Problem[] } as ProblemPage;
}
