import type { Redactor } from "../privacy/redactor.ts";
import type { RunScore } from "../sinks/types.ts";
import type { RunSummary } from "../trace/types.ts";
import { appendScore, readScores, redactScore } from "./scores.ts";

export function scoresOf(runs: readonly RunSummary[]): RunScore[] {
  return runs.flatMap(({ id, scores }) => scores.map((score) => ({ ...score, runId: id })));
}

/** Adds each score that is newer than the store's of that name, and gives those that it added. */
export function addNewerScores(dir: string, scores: readonly RunScore[], redactor: Redactor): RunScore[] {
  if (scores.length === 0) return [];
  const stored = readScores(dir);
  return scores.filter(({ runId, ...given }) => {
    const score = redactScore(given, redactor, "full");
    const known = stored.get(runId) ?? [];
    // An export without content has the same score with no comment.
    const addsComment = (at: string, comment: string | null): boolean => at === score.at && !comment && !!score.comment;
    const isOld = known.some(
      ({ name, at, comment }) => name === score.name && at >= score.at && !addsComment(at, comment),
    );
    if (isOld) return false;
    appendScore(dir, { runId, ...score });
    stored.set(runId, [...known, score]);
    return true;
  });
}
