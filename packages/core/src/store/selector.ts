import type { Hints } from "../journal/reader/choose-runs.ts";
import { idsOf, mayHaveTag, sealTagOf } from "../journal/tags.ts";
import type { RunSummary } from "../trace/types.ts";
import { type Located, type ReadOptions, readSummaries } from "./read-segment.ts";
import { scoreAdder } from "./scores.ts";
import { storedForms } from "./stored-forms.ts";

/** Which runs to read. A run must match all that is given. The ids are as the app knows them. */
export interface RunSelection extends ReadOptions {
  userId?: string | undefined;
  conversationId?: string | undefined;
  where?: ((run: RunSummary) => boolean) | undefined;
  /** The same for a test that needs no `totals`, `input` or `output`. It is several times quicker. */
  whereLabels?: ((run: RunSummary) => boolean) | undefined;
  /** Bounds on a run's start, in milliseconds since the epoch. `since` is included, and `until` is not. */
  since?: number | undefined;
  until?: number | undefined;
}

interface Selector {
  selectsAll: boolean;
  hints: Hints;
  /** Gives the selected runs of a segment, with their scores and without their spans. */
  select: (located: Located) => RunSummary[];
}

/** With a `limit`, it may leave out all but that many of a segment's runs, those that started last. */
export function selector(dir: string, selection: RunSelection, limit: number = Infinity): Selector {
  const { where, whereLabels, since = -Infinity, until = Infinity, onWarning } = selection;
  const withScores = scoreAdder(dir);
  const ids = (["conversationId", "userId"] as const).flatMap((key) => {
    const forms = selection[key] === undefined ? undefined : storedForms(dir, selection[key]);
    return forms ? { key, forms, tags: forms.map(sealTagOf) } : [];
  });
  function matches(run: RunSummary): boolean {
    const at = Date.parse(run.startedAt);
    const hasIds = ids.every(({ key, forms }) => idsOf(run, key).some((id) => forms.includes(id)));
    return hasIds && at >= since && at < until && (whereLabels?.(withScores(run)) ?? true);
  }
  function mayMatch({ state }: Located): boolean {
    const { earliest = -Infinity, latest = Infinity } = state.seal ?? {};
    return latest >= since && earliest < until && ids.every(({ tags }) => mayHaveTag(state, tags));
  }
  const testsLabels = ids.length > 0 || whereLabels !== undefined || since !== -Infinity || until !== Infinity;
  const selectsAll = !testsLabels && !where;
  const hints: Hints = {
    texts: ids[0]?.forms.flatMap(spellingsInJson),
    matches: testsLabels ? matches : undefined,
    newest: selectsAll && limit < Infinity ? limit : undefined,
  };
  const select = (located: Located): RunSummary[] =>
    (mayMatch(located) ? readSummaries(located, { onWarning, hints }) : [])
      .map(({ summary }) => summary)
      .filter(matches)
      .map(withScores)
      .filter((run) => where?.(run) ?? true);
  return { selectsAll, hints, select };
}

/** Metadata may hold an id as a number. */
const spellingsInJson = (id: string): string[] => [JSON.stringify(id), ...(Number.isNaN(Number(id)) ? [] : [`:${id}`])];
