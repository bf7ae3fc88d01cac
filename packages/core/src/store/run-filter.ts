import { resolveStoreDir } from "../journal/store-dir.ts";
import type { RunStatus, RunSummary, Score } from "../trace/types.ts";
import type { RunSelection } from "./selector.ts";
import { storedForms } from "./stored-forms.ts";

/** A run must match every field that is given. Values are as the app knows them, e-mail addresses included. */
export interface RunFilter {
  status?: RunStatus | readonly RunStatus[] | undefined;
  /** Part of the run's name, in any letter case. */
  name?: string | undefined;
  /** Part of its id, name, error or metadata, in any letter case. */
  summaryText?: string | undefined;
  userId?: string | undefined;
  conversationId?: string | undefined;
  /** Whole values. One that is not text is compared as JSON. */
  metadata?: Readonly<Record<string, string>> | undefined;
  /** Values by the name of the score. They are compared as text, so `"true"` finds `true`. */
  scores?: Readonly<Record<string, Score["value"]>> | undefined;
  /** Bounds on the run's start: `since` is included, and `until` is not. A number is milliseconds since the epoch. */
  since?: Date | string | number | undefined;
  until?: Date | string | number | undefined;
  minCostUsd?: number | undefined;
  minTurns?: number | undefined;
}

/** The options with which `listRuns` and `readRuns` give the runs that match. */
export function selectionOf(dir: string | undefined, filter: RunFilter): RunSelection {
  const store = resolveStoreDir(dir);
  const { status = [], name, summaryText, userId, conversationId, metadata = {}, scores = {} } = filter;
  const { minCostUsd = 0, minTurns = 0 } = filter;
  const statuses = [status].flat();
  const [since, until] = [filter.since, filter.until].map((time) =>
    time === undefined ? time : new Date(time).getTime(),
  );
  const holds = (part: string, textOf: (run: RunSummary) => string): Test => {
    const forms = storedForms(store, part).map((form) => form.toLowerCase());
    return (run) => forms.some((form) => textOf(run).toLowerCase().includes(form));
  };

  const tests: Test[] = [
    ...Object.entries(metadata).map(([key, value]) => hasMetadata(key, storedForms(store, value))),
    ...Object.entries(scores).map(([key, value]) => hasScore(key, storedForms(store, String(value)))),
  ];
  if (statuses.length > 0) tests.push((run) => statuses.includes(run.status));
  if (name) tests.push(holds(name, (run) => run.name));
  if (summaryText) tests.push(holds(summaryText, summaryTextOf));
  const whereLabels: Test = (run) => tests.every((test) => test(run));
  const where: Test = ({ totals }) => (totals.billed.costUsd ?? 0) >= minCostUsd && totals.turns >= minTurns;
  return {
    userId,
    conversationId,
    since,
    until,
    whereLabels: tests.length > 0 ? whereLabels : undefined,
    where: minCostUsd !== 0 || minTurns !== 0 ? where : undefined,
  };
}

type Test = (run: RunSummary) => boolean;

function summaryTextOf({ id, name, error, metadata }: RunSummary): string {
  return [id, name, error?.name, error?.message, JSON.stringify(metadata)].join("\n");
}

function hasMetadata(key: string, forms: string[]): Test {
  return ({ metadata }) => forms.some((form) => metadata[key] === form || JSON.stringify(metadata[key]) === form);
}

function hasScore(name: string, forms: string[]): Test {
  return ({ scores }) => scores.some((score) => score.name === name && forms.includes(String(score.value)));
}
