import { headerOf, lineOf, newSegmentName } from "../journal/lines.ts";
import type { ScoreRecord } from "../journal/records.ts";
import { writeAtomically } from "../journal/replace-file.ts";
import { sealOf } from "../journal/seal.ts";
import { journalOf, resolveStoreDir } from "../journal/store-dir.ts";
import { findListed, storedRun } from "../store/find-run.ts";
import { appendScore, redactScore, withScoresLock } from "../store/scores.ts";
import { storeRedactor } from "../store/store-redactor.ts";
import { requireDisk } from "../support/platform.ts";
import { check, fields, is, text } from "../support/rules.ts";
import { randomId } from "../trace/ids.ts";
import type { Score } from "../trace/types.ts";
import { AT_START, CursorFile } from "./cursor-file.ts";
import type { RunScore } from "./types.ts";

/** A score as the app gives it to `recorder.score`. */
export interface NewScore {
  /** What is judged, such as `helpful`. A later score of one name replaces the earlier. */
  name: string;
  /** A number, a boolean or a word. */
  value: number | boolean | string;
  comment?: string | null | undefined;
  /** The span that it is about, if not the whole run. */
  spanId?: string | null | undefined;
}

const LONGEST_WORD = 200;
const isWord = (value: unknown): boolean =>
  typeof value === "string" && value.trim() !== "" && value.length <= LONGEST_WORD;
const WORD = `a text of 1 to ${LONGEST_WORD} characters`;

const scoreRule = fields(
  {
    name: is(isWord, WORD),
    value: is(
      (value) => typeof value === "boolean" || Number.isFinite(value) || isWord(value),
      `a finite number, a boolean or ${WORD}`,
    ),
    comment: text,
    spanId: text,
  },
  ["name", "value"],
);

/** Throws a `TypeError` that names what is wrong. */
export function checkedScore(given: NewScore, at: number): Score {
  check(scoreRule, given, "score");
  const { name, value, comment, spanId } = given;
  return { name, value, comment: comment || null, spanId: spanId ?? null, at: new Date(at).toISOString() };
}

/** The run that a score is for, and the backlogs that must hear of it beside those of the caller's own sinks. */
export interface ScoredRun {
  id: string;
  traceId: string;
  backlogs: string[];
}

/** Stores a redacted score. Gives the line that tells a sink of it. */
export async function saveScore(
  dir: string,
  { id: runId, traceId, backlogs }: ScoredRun,
  score: Score,
): Promise<ScoreRecord> {
  if (score.spanId !== null && !storedRun(dir, runId)?.spans.some(({ id }) => id === score.spanId)) {
    throw new RangeError(`The run ${runId} has no span with the id "${score.spanId}".`);
  }
  const key = randomId().slice(0, 12);
  await withScoresLock(dir, () => appendScore(dir, { runId, key, ...score }));
  const record: ScoreRecord = { t: "score", runId, traceId, key };
  if (backlogs.length > 0) leaveInBacklogs(dir, record, backlogs);
  return record;
}

/** Whichever process has those sinks then sends it, like a segment that a dead process left. */
function leaveInBacklogs(dir: string, record: ScoreRecord, backlogs: string[]): void {
  const id = randomId();
  const name = newSegmentName(id);
  const cursors = backlogs.map((backlog) => new CursorFile(dir, backlog, name));
  // The cursors come first, or the segment could be packed as one that no sink is owed.
  for (const cursor of cursors) cursor.save(AT_START);
  writeAtomically(requireDisk().path.join(journalOf(dir), name), [headerOf(id), record, sealOf([])].map(lineOf));
  for (const cursor of cursors) cursor.release();
}

/** Scores a run of a store, by a prefix of its id or `last`, without a recorder. The run's sinks get the score too. */
export async function addScore(dir: string | undefined, run: string, given: NewScore): Promise<RunScore> {
  const store = resolveStoreDir(dir);
  const checked = checkedScore(given, Date.now());
  const { summary, sinks = [] } = findListed(store, run);
  const score = redactScore(checked, storeRedactor(store), "full");
  await saveScore(store, { id: summary.id, traceId: summary.traceId, backlogs: sinks }, score);
  return { runId: summary.id, ...score };
}
