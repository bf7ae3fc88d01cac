import { checkedScore, type NewScore, saveScore, type ScoredRun } from "../sinks/add-score.ts";
import { findListed, RunNotFoundError, unlessNotFound } from "../store/find-run.ts";
import { redactScore } from "../store/scores.ts";
import { check, is } from "../support/rules.ts";
import { isRunId } from "../trace/ids.ts";
import type { Engine } from "./engine.ts";

const runIdRule = is(
  (id) => typeof id === "string" && isRunId(id.toLowerCase()),
  "the whole id of a run, 32 hex digits",
);

export async function scoreRun(engine: Engine, givenId: string, given: NewScore): Promise<void> {
  check(runIdRule, givenId, "runId");
  const { dir, journal, feeds } = engine;
  const runId = givenId.toLowerCase();
  const score = redactScore(checkedScore(given, engine.now()), journal.redactor, journal.content);
  const run = findRun(engine, runId);
  if (!run && !engine.takesAnyScore) {
    throw new RunNotFoundError(
      `No run in ${dir ?? "this recorder's memory"} has the id ${runId}, so it cannot be scored.`,
    );
  }
  const stored = run && dir !== undefined ? await saveScore(dir, run, score) : undefined;
  if (feeds.length === 0) return;
  journal.addScore(stored ?? { t: "score", runId, traceId: run?.traceId, score });
  engine.housekeeper.wake();
}

function findRun({ dir, journal }: Engine, id: string): ScoredRun | undefined {
  const traceId = journal.traceIdOf(id);
  if (traceId !== undefined) return { id, traceId, backlogs: [] };
  if (dir === undefined) return undefined;
  const listed = unlessNotFound(() => findListed(dir, id, { onWarning: () => {} }));
  if (!listed) return undefined;
  const { summary, sinks = [] } = listed;
  return { id, traceId: summary.traceId, backlogs: sinks.filter((backlog) => !journal.sinks.includes(backlog)) };
}
