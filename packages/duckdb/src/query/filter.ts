import { storedForms, TEST_RUN } from "@runtape/core/store";
import { listLiteral, literal } from "../database/literals.ts";
import type { RunFilter } from "../types.ts";
import { runsHolding } from "./matches.ts";
import { callsWithAgents, IS_PAID, PAID_MODEL } from "./paid-calls.ts";
import { wordsOf } from "./words.ts";

const EVERY_RUN = "true";
const SUMMARY_TEXT = "concat_ws(chr(10), run_id, name, error_json ->> 'name', error_json ->> 'message', metadata_json)";
const IDS_AND_ENDING = `concat_ws(chr(10), user_id, conversation_id, status, 'stopped by ' || stop_limit,
  CASE status WHEN 'interrupted' THEN 'paused' END)`;

/** What goes wrong in a replay or a test did not happen to a user. Searching the metadata is quicker than parsing it. */
export const IS_REAL_RUN: string = `replay_of IS NULL
  AND NOT contains(coalesce(metadata_json::VARCHAR, ''), ${literal(JSON.stringify(TEST_RUN).slice(1, -1))})`;

/** A JSON pointer, in which a key with dots or quotes is still one key. */
const pointerTo = (key: string): string => literal(`/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`);

/** SQL for a run's metadata of one key, as text. */
export const metadataValue = (key: string, json = "metadata_json"): string => `(${json} ->> ${pointerTo(key)})`;

/** SQL that is true of the rows of these runs. A list of literals is slow to parse, and is planned again for each shard. */
export const isAnyOf = (runIds: readonly string[]): string =>
  `run_id IN (SELECT unnest(from_json(${literal(JSON.stringify(runIds))}, '["VARCHAR"]')))`;

const idStartsWith = (prefix: string): string => `starts_with(run_id, lower(${literal(prefix)}))`;

/** SQL that is true of the rows of `runs` that match. It agrees with the core's `selectionOf`. */
export function conditionOf(dir: string, filter: RunFilter): string {
  const { status = [], name, summaryText, userId, conversationId, metadata = {}, scores = {}, since, until } = filter;
  const { minCostUsd, minTurns, idPrefix, runIds, text, words, model, modelId, paidModel, tool, agent, problem } =
    filter;
  const forms = (value: string): string => listLiteral(storedForms(dir, value));
  const holds = (column: string, part: string): string =>
    `(${storedForms(dir, part)
      .map((form) => `contains(lower(${column}), lower(${literal(form)}))`)
      .join(" OR ")})`;
  const having = (rows: string): string => `run_id IN (SELECT run_id FROM ${rows})`;
  const hasMetadata = ([key, value]: [string, string]): string =>
    `(${metadataValue(key)} IN ${forms(value)} OR (metadata_json -> ${pointerTo(key)})::VARCHAR IN ${forms(value)})`;
  // A batch lists its ids in the metadata, which is parsed only where it has that key.
  const serves = (column: string, list: string, id: string): string =>
    `(${column} IN ${forms(id)} OR CASE WHEN contains(metadata_json::VARCHAR, '"${list}"')
      THEN list_has_any(metadata_json ->> '$.${list}[*]', ${forms(id)}) ELSE false END)`;
  const hasScore = ([key, value]: [string, string | number | boolean]): string =>
    having(`scores WHERE name = ${literal(key)} AND value IN ${forms(String(value))}`);
  const hasText = (part: string): string =>
    `(${idStartsWith(part)} OR ${having(`(${runsHolding(storedForms(dir, part))})`)})`;
  const hasWord = (word: string): string => `(${hasText(word)} OR ${having(`runs WHERE ${holds(IDS_AND_ENDING, word)}`)}
    OR ${having(`findings WHERE severity = 'problem' AND ${holds("title", word)}`)})`;
  const hasWords = (typed: string): string => {
    // Else `user-1` would find `user-12` too.
    const isId = `(user_id IN ${forms(typed)} OR conversation_id IN ${forms(typed)}
      OR ${/\d/.test(typed) && `list_has_any(metadata_json ->> '$.*', ${forms(typed)})`})`;
    return `CASE WHEN EXISTS (FROM runs WHERE ${isId}) THEN ${isId} ELSE ${wordsOf(typed).map(hasWord).join(" AND ")} END`;
  };

  const conditions = [
    status.length > 0 && `status IN ${listLiteral([status].flat())}`,
    name && holds("name", name),
    summaryText && holds(SUMMARY_TEXT, summaryText),
    userId !== undefined && serves("user_id", "userIds", userId),
    conversationId !== undefined && serves("conversation_id", "conversationIds", conversationId),
    ...Object.entries(metadata).map(hasMetadata),
    ...Object.entries(scores).map(hasScore),
    since && `started_at >= epoch_ms(${finite("since", new Date(since).getTime())})`,
    (until || until === 0) && `started_at < epoch_ms(${finite("until", new Date(until).getTime())})`,
    minCostUsd != null && `coalesce(cost_usd, 0) >= ${finite("minCostUsd", minCostUsd)}`,
    minTurns != null && `turns >= ${finite("minTurns", minTurns)}`,
    idPrefix && idStartsWith(idPrefix),
    runIds && isAnyOf(runIds),
    text && hasText(text),
    words?.trim() && hasWords(words.trim()),
    model && having(`spans WHERE ${holds("model", model)}`),
    modelId && having(`llm_calls WHERE ${literal(modelId)} IN (model, requested_model)`),
    paidModel && having(`spans WHERE ${IS_PAID} AND ${PAID_MODEL} = ${literal(paidModel)}`),
    tool && having(`spans WHERE kind = 'tool' AND name = ${literal(tool)}`),
    agent && having(`(${callsWithAgents()}) WHERE agent IN ${forms(agent)}`),
    problem && IS_REAL_RUN,
    problem &&
      having(`findings WHERE severity = 'problem' AND kind = ${literal(problem.kind)}
        AND signature = ${literal(problem.title)}`),
  ];
  return conditions.filter(Boolean).join(" AND ") || EVERY_RUN;
}

/** The same for the rows of any table with a `run_id`. */
export function inRuns(dir: string, filter: RunFilter): string {
  const condition = conditionOf(dir, filter);
  return condition === EVERY_RUN ? condition : `run_id IN (SELECT run_id FROM runs WHERE ${condition})`;
}

function finite(name: string, value: number): number {
  if (Number.isFinite(value)) return value;
  throw new RangeError(`The filter ${name} is not a valid ${name.startsWith("min") ? "number" : "time"}.`);
}
