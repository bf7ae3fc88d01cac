import { storedForms } from "@runtape/core/store";
import { readStore } from "../store-index/read-store.ts";
import type { SearchHit, SearchOptions } from "../types.ts";
import { conditionOf, inRuns, isAnyOf } from "./filter.ts";
import { matchesOf, patternOf } from "./matches.ts";
import { page } from "./page.ts";
import { readAll } from "./trusted.ts";

const CONTEXT = 80;
const DEFAULT_LIMIT = 20;
const RECENT_RUNS = 200;

/** Finds text, in any letter case, in names, metadata, payloads, errors and messages. Newest runs come first. */
export async function search(dir: string, text: string, options: SearchOptions = {}): Promise<SearchHit[]> {
  if (text === "") return [];
  const filter = { ...options, idPrefix: options.run ?? options.idPrefix };
  const forms = storedForms(dir, text);
  const length = Math.max(...forms.map((form) => form.length));
  const hitsIn = (scope: string): string => `
    SELECT runId, runName, spanId, turn, field,
      substr(body, greatest(1, position - ${CONTEXT}), least(position - 1, ${CONTEXT}) + ${length + CONTEXT}) AS snippet
    FROM (
      SELECT run_id AS runId, name AS runName, started_at, span_id AS spanId, turn_number AS turn, field, body,
        instr(body, regexp_extract(body, ${patternOf(forms)})) AS position
      FROM (${matchesOf(forms, scope)}) JOIN runtape_data.runs USING (run_id)
    )
    ORDER BY started_at DESC, runId, turn NULLS FIRST, spanId, field, snippet ${page(options, DEFAULT_LIMIT)}`;
  const newest = `SELECT run_id FROM runs WHERE ${conditionOf(dir, filter)} ORDER BY started_at DESC, run_id LIMIT ${RECENT_RUNS}`;
  return readStore(dir, options, async (db) => {
    // A common word fills the page from the newest runs, which spares parsing its matches in all the others.
    const ids = (await readAll(db, newest)).rows.map((row) => row.run_id as string);
    let { rows } = await readAll(db, hitsIn(isAnyOf(ids)));
    if (ids.length === RECENT_RUNS && rows.length < (options.limit ?? DEFAULT_LIMIT)) {
      ({ rows } = await readAll(db, hitsIn(inRuns(dir, filter))));
    }
    return rows as unknown as SearchHit[];
  });
}
