import { compareGroups, type GroupMeasure, type Share, type Spread } from "@runtape/analysis";
import { groupBy } from "@runtape/core/adapter";
import type { Connection } from "../database/connect.ts";
import { readStore } from "../store-index/read-store.ts";
import type { Comparison, ComparedMeasure, IndexOptions, RunFilter, RunGroup } from "../types.ts";
import { conditionOf, IS_REAL_RUN, metadataValue } from "./filter.ts";
import { readAll } from "./trusted.ts";

/** Each further measure makes a change in the others harder to tell from noise. */
const MOST_PROBLEMS = 10;
const MOST_WORDS = 10;
const VALUES_SUGGESTED = 10;
const FIELDS = new Map<string, keyof RunFilter>([
  ["user", "userId"],
  ["conversation", "conversationId"],
  ["model", "modelId"],
  ["agent", "agent"],
]);

type Side = "a" | "b";
/** One side's figures for one measure. */
type Figures = Pick<ComparedMeasure, "name" | "topic" | "unit"> & Share & Spread & { side: Side };

/** Each query gives `name, topic, unit, side` and a `figure` for each run that has one, from `sides`. */
const OBSERVATIONS = [
  ...[
    ["failed", "ending", "share", "status IN ('failed', 'crashed')"],
    ["stopped", "ending", "share", "status = 'stopped'"],
    ["any problem", "problem", "share", "run_id IN (SELECT run_id FROM problems)"],
    ["cost", "size", "usd", "CASE WHEN calls_without_cost = 0 THEN cost_usd END"],
    ["time", "size", "ms", "duration_ms"],
    ["turns", "size", "number", "turns"],
  ].map(([name, topic, unit, sql]) => `SELECT '${name}', '${topic}', '${unit}', side, (${sql})::DOUBLE FROM sides`),
  `SELECT signature, 'problem', 'share', side, (problems.run_id IS NOT NULL)::DOUBLE
  FROM sides CROSS JOIN (
    SELECT signature FROM problems GROUP BY ALL ORDER BY count(*) DESC, signature LIMIT ${MOST_PROBLEMS}
  ) LEFT JOIN problems USING (run_id, signature)`,
  `SELECT name, 'score', CASE WHEN bool_and(number IN (0, 1)) OVER (PARTITION BY name) THEN 'share' ELSE 'number' END,
    side, number
  FROM scored WHERE number IS NOT NULL`,
  `SELECT name || '=' || word, 'score', 'share', side, (value = word)::DOUBLE
  FROM scored JOIN (
    SELECT name, value AS word FROM scored WHERE number IS NULL GROUP BY ALL
    ORDER BY count(*) DESC, name, word LIMIT ${MOST_WORDS}
  ) USING (name)`,
];

const FIGURES = `
  WITH problems AS MATERIALIZED (
    SELECT DISTINCT run_id, signature FROM findings SEMI JOIN sides USING (run_id) WHERE severity = 'problem'
  ), scored AS MATERIALIZED (SELECT name, value, number, side FROM scores JOIN sides USING (run_id))
  SELECT name, topic, unit, side, count(figure) AS count, coalesce(sum(figure), 0) AS hits,
    avg(figure) AS mean, stddev_samp(figure) AS stddev
  FROM (${OBSERVATIONS.join(" UNION ALL ")}) AS observations (name, topic, unit, side, figure)
  GROUP BY name, topic, unit, side
  ORDER BY list_position(['ending', 'problem', 'score', 'size'], topic), name <> 'any problem', name, unit`;

/**
 * What got better or worse from group A to group B, among the matching runs that have ended.
 *
 * @example
 * await compareRuns(".runtape", { key: "release", value: "2.3.0" }, { key: "release", value: "2.4.0" });
 */
export function compareRuns(
  dir: string,
  a: RunGroup,
  b: RunGroup,
  options: RunFilter & IndexOptions = {},
): Promise<Comparison> {
  return readStore(dir, options, async (db) => {
    // The tests of significance take the groups to be independent, so a run that is in both is in neither.
    const { rows } = await readAll(
      db,
      `CREATE TEMP TABLE members AS
      SELECT run_id, status, cost_usd, calls_without_cost, duration_ms, turns,
        coalesce(${membership(dir, a)}, false) AS in_a, coalesce(${membership(dir, b)}, false) AS in_b
      FROM runs WHERE status <> 'running' AND ${IS_REAL_RUN} AND ${conditionOf(dir, options)};
      CREATE TEMP VIEW sides AS SELECT *, CASE WHEN in_a THEN 'a' ELSE 'b' END AS side FROM members WHERE in_a <> in_b;
      SELECT count(*) FILTER (in_a AND NOT in_b) AS a, count(*) FILTER (in_b AND NOT in_a) AS b,
        count(*) FILTER (in_a AND in_b) AS runsInBoth FROM members`,
    );
    const sizes = rows[0] as Record<Side | "runsInBoth", number>;
    const empty = sizes.a === 0 ? a : sizes.b === 0 ? b : undefined;
    if (empty) throw new RangeError(await whyEmpty(db, empty, sizes.runsInBoth));
    const measures = judged((await readAll(db, FIGURES)).rows as unknown as Figures[]);
    return { a: { ...a, runs: sizes.a }, b: { ...b, runs: sizes.b }, runsInBoth: sizes.runsInBoth, measures };
  });
}

const metadataKeyOf = (key: string): string => key.replace(/^metadata\./, "");

function membership(dir: string, { key, value }: RunGroup): string {
  const field = FIELDS.get(key);
  const inMetadata = conditionOf(dir, { metadata: { [metadataKeyOf(key)]: value } });
  return field && value ? `${inMetadata} OR ${conditionOf(dir, { [field]: value })}` : inMetadata;
}

async function whyEmpty(db: Connection, { key, value }: RunGroup, runsInBoth: number): Promise<string> {
  if (runsInBoth > 0)
    return `Every run with ${key}=${value} is in the other group too, so there is nothing to compare.`;
  const { rows } = await readAll(
    db,
    `SELECT ${metadataValue(metadataKeyOf(key))} AS known FROM runs WHERE known IS NOT NULL
    GROUP BY known ORDER BY max(started_at) DESC LIMIT ${VALUES_SUGGESTED}`,
  );
  const known = rows.map((row) => row.known as string).join(", ");
  return `No matching run that has ended has ${key}=${value}.${known && ` The store's newest values of ${key} are ${known}.`}`;
}

function judged(figures: Figures[]): ComparedMeasure[] {
  const byMeasure = [...groupBy(figures, ({ name, topic, unit }) => `${topic} ${unit} ${name}`).values()];
  const measures = byMeasure.map((sides) => {
    const [{ name, topic, unit }] = sides;
    const groupOf = (side: Side): Share | Spread => {
      const { count = 0, hits = 0, mean = null, stddev = null } = sides.find((each) => each.side === side) ?? {};
      return unit === "share" ? { count, hits } : { count, mean, stddev };
    };
    // Only its user knows whether more of a score is good: it may be `helpful`, or `hallucinated`.
    return { name, better: topic === "score" ? undefined : "lower", a: groupOf("a"), b: groupOf("b") } as GroupMeasure;
  });
  return compareGroups(measures).map((change, at) => {
    const { topic, unit } = (byMeasure[at] as [Figures])[0];
    const { a, b } = measures[at] as GroupMeasure;
    return { ...change, topic, unit, runsA: a.count, runsB: b.count };
  });
}
