import { withLock } from "../journal/lock.ts";
import { chunksOf, linesOf, withFile } from "../journal/reader/bytes.ts";
import { REPLACEMENT, streamAtomically } from "../journal/replace-file.ts";
import { listFolder, makeStoreFolder, unless } from "../journal/store-dir.ts";
import type { Redactor } from "../privacy/redactor.ts";
import { parseJson } from "../support/json.ts";
import { requireDisk } from "../support/platform.ts";
import { groupBy } from "../support/values.ts";
import { newestScores } from "../trace/newest-scores.ts";
import type { ContentMode, RunSummary, Score } from "../trace/types.ts";
import { appendLines } from "./append-lines.ts";

/**
 * Scores are kept beside the journal, since they arrive at any time and from any process. Each is a line that is
 * appended to `scores/<first two digits of its run's id>.jsonl`, so one run's scores are one small read away.
 */
export interface StoredScore extends Score {
  runId: string;
  /** How the journal's line for sinks names it. */
  key?: string | undefined;
}

const fileNameOf = (runId: string): string => `${runId.slice(0, 2)}.jsonl`;
const pathOf = (dir: string, name: string): string => requireDisk().path.join(dir, "scores", name);
const fileNames = (dir: string): string[] => listFolder(pathOf(dir, "")).filter((name) => name.endsWith(".jsonl"));

/** A comment is content, like a message. */
export function redactScore(score: Score, redactor: Redactor, content: ContentMode): Score {
  const { name, value, comment, spanId, at } = score;
  return {
    name: redactor.text(name),
    value: typeof value === "string" ? redactor.text(value) : value,
    comment: comment === null || content === "none" ? null : String(redactor.value(comment, content) as string),
    spanId,
    at,
  };
}

/** Keeps an append from falling between a prune's reading of a file and its replacing it. */
export function withScoresLock<T>(dir: string, work: () => T | Promise<T>): Promise<T> {
  return withLock(dir, "scores", work);
}

/** The score must be redacted already. It needs `withScoresLock`, or the lock that a prune holds. */
export function appendScore(dir: string, score: StoredScore): void {
  makeStoreFolder(dir, "scores");
  appendLines(pathOf(dir, fileNameOf(score.runId)), JSON.stringify(score));
}

/** Erases all that was ever scored of these runs. Needs the lock on the segments. */
export async function removeScores(dir: string, runIds: readonly string[]): Promise<void> {
  const gone = new Set(runIds);
  const touched = new Set(runIds.map(fileNameOf));
  const paths = fileNames(dir)
    .filter((name) => touched.has(name))
    .map((name) => pathOf(dir, name));
  if (paths.length === 0) return;
  await withScoresLock(dir, async () => {
    for (const path of paths) {
      const kept = scoresIn(path).filter(({ runId }) => !gone.has(runId));
      if (kept.length === 0) await requireDisk().fs.promises.rm(path, { force: true });
      else await streamAtomically(path, [kept.map((score) => `${JSON.stringify(score)}\n`).join("")], REPLACEMENT);
    }
  });
}

/** The score that a line of the journal names, unless it was pruned. */
export function scoreByKey(dir: string, runId: string, key: string): Score | undefined {
  return byRun(scoresIn(pathOf(dir, fileNameOf(runId)), `"key":${JSON.stringify(key)}`)).get(runId)?.[0];
}

/** Quicker than `scoreAdder` for a few runs. */
export function scoresOfRun(dir: string, runId: string): Score[] {
  return byRun(scoresIn(pathOf(dir, fileNameOf(runId)), runId)).get(runId) ?? [];
}

/** Every score of a store, by the id of its run. */
export function readScores(dir: string): Map<string, Score[]> {
  return byRun(fileNames(dir).flatMap((name) => scoresIn(pathOf(dir, name))));
}

/** A text that changes whenever the scores of a store do. */
export function scoresStamp(dir: string): string {
  const stats = fileNames(dir).map((name) => requireDisk().fs.statSync(pathOf(dir, name), { throwIfNoEntry: false }));
  return stats.map((file) => `${file?.size} ${file?.mtimeMs}`).join();
}

/** Gives runs their scores, and reads each file at most once. */
export function scoreAdder(dir: string): <Run extends RunSummary>(run: Run) => Run {
  const files = new Map<string, Map<string, Score[]> | undefined>(fileNames(dir).map((name) => [name, undefined]));
  return (run) => {
    const name = fileNameOf(run.id);
    if (!files.has(name)) return run;
    const scores = files.get(name) ?? byRun(scoresIn(pathOf(dir, name)));
    files.set(name, scores);
    run.scores = scores.get(run.id) ?? [];
    return run;
  };
}

function byRun(stored: StoredScore[]): Map<string, Score[]> {
  const scoreOf = ({ runId: _runId, key: _key, ...score }: StoredScore): Score => score;
  return new Map([...groupBy(stored, ({ runId }) => runId)].map(([id, own]) => [id, newestScores(own.map(scoreOf))]));
}

function scoresIn(path: string, holding = ""): StoredScore[] {
  const chunks = unless("ENOENT", () => withFile(path, (file) => [...chunksOf(file, 0, file.size)])) ?? [];
  return chunks.flatMap((bytes) =>
    [...linesOf(bytes)].flatMap((line) => (line.includes(holding) && parseScore(line)) || []),
  );
}

function parseScore(line: string): StoredScore | undefined {
  const score = parseJson(line) as StoredScore | null | undefined;
  return score && [score.runId, score.name, score.at].every((field) => typeof field === "string") ? score : undefined;
}
