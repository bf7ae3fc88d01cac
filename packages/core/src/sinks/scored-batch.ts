import type { ScoreRecord } from "../journal/records.ts";
import { storedRun } from "../store/find-run.ts";
import { scoreByKey, scoresOfRun } from "../store/scores.ts";
import type { RunScore, RunUpdate, Sink, SinkBatch } from "./types.ts";

/** A batch of these updates and scores. A sink that keeps whole runs gets each with its scores, and again when they change. */
export function withScores(
  updates: RunUpdate[],
  records: ScoreRecord[],
  dir: string | undefined,
  sink: Sink,
): SinkBatch {
  const scores = records.flatMap(({ runId, traceId, key, score }): RunScore[] => {
    const found = key === undefined || dir === undefined ? score : scoreByKey(dir, runId, key);
    return found ? [{ ...found, runId, traceId }] : [];
  });
  if (sink.spansOnly || dir === undefined) return { updates, scores };
  const rescored = new Set(records.filter(({ key }) => key !== undefined).map(({ runId }) => runId));
  for (const { run } of updates) {
    run.scores = scoresOfRun(dir, run.id);
    rescored.delete(run.id);
  }
  // One that is still running comes with its next news.
  const over = [...rescored].flatMap((id) => storedRun(dir, id) ?? []).filter(({ status }) => status !== "running");
  return { updates: [...updates, ...over.map((run) => ({ run, finished: [], ended: false }))], scores };
}
