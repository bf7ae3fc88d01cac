import { IMPORTED, MAX_RUNS_PER_SEGMENT, newSegmentName } from "../journal/lines.ts";
import type { LockOptions } from "../journal/lock.ts";
import type { Redactor } from "../privacy/redactor.ts";
import { packStore } from "../retention/pack.ts";
import { removeRuns } from "../retention/remove-runs.ts";
import { withSegmentsLock } from "../retention/replace-segments.ts";
import type { RunScore } from "../sinks/types.ts";
import { addNewerScores, scoresOf } from "../store/newer-scores.ts";
import { storeRedactor } from "../store/store-redactor.ts";
import { writeRuns } from "../store/write-runs.ts";
import { randomId } from "../trace/ids.ts";
import type { Run } from "../trace/types.ts";
import { type Extent, extentOf, KnownRuns } from "./known-runs.ts";
import { tidyRun } from "./tidy.ts";

/**
 * `updated`: it took the place of an earlier import that held less of it, or brought new scores. `known`: the store has
 * all of it. `conflict`: an earlier import has other spans under this id, and stays.
 */
export type ImportOutcome = "added" | "updated" | "known" | "conflict";

/** A file that says `running` this long after its last step was left by a process that died. */
const ABANDONED_AFTER_MS = 86_400_000;

/** Adds runs to a store, redacted and each once, also beside other imports. */
export class Importer {
  readonly #dir: string;
  readonly #options: LockOptions;
  readonly #known: KnownRuns;
  readonly #redactor: Redactor;

  constructor(dir: string, options: LockOptions = {}) {
    this.#dir = dir;
    this.#options = options;
    this.#known = new KnownRuns(dir);
    this.#redactor = storeRedactor(dir);
  }

  /** Gives each run's outcome, in order. The runs share a segment, so give a few megabytes of them at a time. */
  async add(runs: readonly Run[]): Promise<ImportOutcome[]> {
    const outcomes: ImportOutcome[] = [];
    for (let from = 0; from < runs.length; from += MAX_RUNS_PER_SEGMENT) {
      const batch = runs.slice(from, from + MAX_RUNS_PER_SEGMENT);
      outcomes.push(...(await withSegmentsLock(this.#dir, this.#options, () => this.#addBatch(batch))));
    }
    await packStore(this.#dir, Infinity, this.#options);
    return outcomes;
  }

  /** Adds scores that came without their runs. Gives the ids of the runs that gained one, and of those that are not here. */
  addScores(scores: readonly RunScore[]): Promise<{ updated: Set<string>; missing: Set<string> }> {
    return withSegmentsLock(this.#dir, this.#options, async () => {
      const ids = [...new Set(scores.map(({ runId }) => runId))];
      const stored = await this.#known.find(ids);
      const updated = this.#addScores(scores.filter(({ runId }) => stored.has(runId)));
      return { updated, missing: new Set(ids.filter((id) => !stored.has(id))) };
    });
  }

  #addScores(scores: readonly RunScore[]): Set<string> {
    return new Set(addNewerScores(this.#dir, scores, this.#redactor).map(({ runId }) => runId));
  }

  async #addBatch(runs: Run[]): Promise<ImportOutcome[]> {
    const stored = await this.#known.find(runs.map(({ id }) => id));
    const accepted = new Map<string, Run>();
    const outcomes = runs.map((run) => {
      const [earlier, inStore] = [accepted.get(run.id), stored.get(run.id)];
      // What the store recorded itself is the original, of which any file is a copy.
      if (inStore && !inStore.file.isImported) return "known";
      const outcome = compare(extentOf(run), earlier ? extentOf(earlier) : inStore);
      if (outcome === "added" || outcome === "updated") accepted.set(run.id, run);
      return outcome;
    });
    const ready = [...accepted.values()].map((run) => tidyRun(crashedIfSilent(run), this.#redactor));

    // The old copy goes first: if this is killed in between, importing again mends it, and nothing is doubled.
    for (const file of new Set(ready.flatMap(({ id }) => stored.get(id)?.file ?? []))) {
      const outdated = (await file.runs()).filter(({ id }) => accepted.has(id));
      await removeRuns(file, outdated);
    }
    writeRuns(this.#dir, ready, { segmentName: newSegmentName(randomId()).replace(".jsonl", IMPORTED) });
    // A run is often scored after it was first exported, so a known one may bring news too.
    const scored = this.#addScores(scoresOf(runs.filter((_, at) => outcomes[at] !== "conflict")));
    return outcomes.map((outcome, at) => {
      const id = runs[at]?.id ?? "";
      return outcome === "known" && !accepted.has(id) && scored.delete(id) ? "updated" : outcome;
    });
  }
}

function compare(next: Extent, stored: Extent | undefined): ImportOutcome {
  if (!stored) return "added";
  const idsOf = ({ spanIds }: Extent): Set<string> => new Set(spanIds.split(" ").filter(Boolean));
  const [theirs, ours] = [idsOf(next), idsOf(stored)];
  const hasNew = [...theirs].some((id) => !ours.has(id));
  const lacksOld = [...ours].some((id) => !theirs.has(id));
  if (lacksOld) return hasNew ? "conflict" : "known";
  const goesFurther = (a: Extent, b: Extent): boolean => a.endedSpans > b.endedSpans || (a.hasEnded && !b.hasEnded);
  const addsContent = next.content > stored.content && !goesFurther(stored, next);
  return hasNew || goesFurther(next, stored) || addsContent ? "updated" : "known";
}

function crashedIfSilent(run: Run): Run {
  if (run.status !== "running") return run;
  const lastSeen = run.spans.reduce(
    (latest, span) => Math.max(latest, Date.parse(span.startedAt) + (span.durationMs ?? 0)),
    Date.parse(run.startedAt),
  );
  return Date.now() - lastSeen > ABANDONED_AFTER_MS ? { ...run, status: "crashed" } : run;
}
