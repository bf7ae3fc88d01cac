import type { Message } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { type CallFacts, LOST_MESSAGE, MainCalls, type RunTexts, textsIn } from "@runtape/core/store";
import { type Connection, select } from "../database/connect.ts";
import { hasKeyIn } from "../schema/storage.ts";
import { expand } from "../schema/tables.ts";

/** `run` is the key of the stored rows, as text. */
type Call = CallFacts & { run: string; number: number };

/** Gives the `input` and `output` of each of these runs. SQL only fetches: the core's rules choose. */
export async function loadRunTexts(db: Connection, runs: string[]): Promise<(run: string) => RunTexts> {
  const spans = runs.length > 0 ? await select<Call>(db, candidatesIn(runs)) : [];
  const mainCalls = new Map([...groupBy(spans, ({ run }) => run)].map(([run, own]) => [run, MainCalls.of(own)]));
  const chosen = [...mainCalls.values()];
  const prompts = await messagesOf(
    db,
    "input_ranges",
    chosen.flatMap(({ first }) => first ?? []),
  );
  const replies = await messagesOf(
    db,
    "output_ranges",
    chosen.flatMap(({ last }) => last ?? []),
  );
  return (run) => textsIn({ messages: prompts.get(run) }, { messages: replies.get(run) });
}

/** The spans that hold others, and the first and last of each set of calls that are alike, so that a long run is cheap. */
const candidatesIn = (runs: string[]): string => `
  WITH own AS MATERIALIZED (
    SELECT run, span_number, span_id, parent_id, kind, status, operation, used FROM runtape_data.spans WHERE ${hasKeyIn(runs.map(Number))}
  )
  SELECT run::VARCHAR AS run, span_number AS number, span_id AS id, parent_id AS parentId, kind, status, operation, used
  FROM own
  WINDOW alike AS (PARTITION BY own.run, parent_id, kind, operation, used)
  QUALIFY span_id IN (SELECT parent_id FROM own)
    OR kind = 'llm' AND span_number IN (min(span_number) OVER alike, max(span_number) OVER alike)
  ORDER BY span_number`;

/** The messages that a column of ranges names, for at most one call of each run. */
async function messagesOf(db: Connection, ranges: string, calls: Call[]): Promise<Map<string, Message[]>> {
  if (calls.length === 0) return new Map();
  const where = hasKeyIn(calls.map(({ run }) => Number(run)));
  const rows = await select<{ run: string; messages: (string | null)[] }>(
    db,
    `SELECT run::VARCHAR AS run, list(value ORDER BY place) AS messages
    FROM (
      SELECT run, unnest(ids) AS message_id, generate_subscripts(ids, 1) AS place
      FROM (
        SELECT run, ${expand(ranges)} AS ids FROM (SELECT * FROM runtape_data.spans WHERE ${where})
        SEMI JOIN (VALUES ${calls.map(({ run, number }) => `(${run}, ${number})`).join(", ")}) AS calls (run, span_number)
        USING (run, span_number)
      )
    ) LEFT JOIN (SELECT * FROM runtape_data.messages WHERE ${where}) USING (run, message_id)
    GROUP BY ALL`,
  );
  const parse = (json: string | null): Message => (json === null ? LOST_MESSAGE : (JSON.parse(json) as Message));
  return new Map(rows.map(({ run, messages }) => [run, messages.map(parse)]));
}
