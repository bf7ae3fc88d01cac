/** Statements for a damaged journal. They recover what the core's reader does, so that a bad line costs only itself. */

/** Only a damaged or edited journal repeats these lines. The first stands. */
export const DROP_REPEATS = `DELETE FROM lines WHERE rowid IN (
  SELECT rowid FROM lines JOIN (
    SELECT run, t, coalesce(s, 0) AS number, min(line) AS first FROM lines WHERE t IN ('run', 'start', 'end')
    GROUP BY ALL HAVING count(*) > 1
  ) USING (run, t) WHERE coalesce(s, 0) = number AND line > first)`;

export const FIND_DAMAGE = `
  SELECT key, count(*)::DOUBLE AS count, min(line)::DOUBLE AS firstLine FROM lines WHERE t IS NULL GROUP BY key`;

export const LOST_RUNS = "SELECT run FROM news ANTI JOIN runtape_data.runs USING (run) WHERE NOT begins";

/** A run whose first line was lost gets the id and the name that the core gives it. */
export const STAND_IN_RUNS = `
  INSERT INTO lines BY NAME
  SELECT run, key, line, 'run' AS t, left(sha256(segments.name || ':' || r), 32) AS id, '(name lost)' AS name,
    coalesce(last_time, 0) AS "at"
  FROM (
    SELECT run, key, r, line, t, last("at" IGNORE NULLS) OVER (PARTITION BY key ORDER BY line) AS last_time
    FROM lines WHERE t IS NOT NULL AND run IS NOT NULL
    QUALIFY row_number() OVER (PARTITION BY run ORDER BY line) = 1
  ) JOIN runtape_data.segments USING (key) ANTI JOIN runtape_data.runs USING (run)
  WHERE t <> 'run'`;

/** A call whose start was lost still counts, in the latest turn that had finished a call. */
export const STAND_IN_STARTS = `
  INSERT INTO lines BY NAME
  WITH ended AS (
    SELECT run, line, turn_number FROM lines JOIN heads USING (run, s)
    WHERE t = 'end' AND kind <> 'step' AND status IS DISTINCT FROM 'blocked'
  )
  SELECT run, key, line, s, kind, 'start' AS t, epoch_ms(started_at) AS "at",
    greatest(turns, (SELECT max(turn_number) FROM ended WHERE ended.run = lost.run AND ended.line < lost.line), 0) AS turn
  FROM (SELECT run, key, line, s, kind FROM lines ANTI JOIN heads USING (run, s) WHERE t = 'end') AS lost
  JOIN (SELECT run, started_at, turns FROM runtape_data.runs) USING (run)`;
