import { isPack } from "../journal/reader/segments.ts";
import { mayHaveRun } from "../journal/seal.ts";
import { resolveStoreDir } from "../journal/store-dir.ts";
import { importedIdPrefix } from "../trace/ids.ts";
import type { Run, RunSummary } from "../trace/types.ts";
import { eachSegment } from "./each-segment.ts";
import {
  assemble,
  type Listed,
  type Located,
  type ReadOptions,
  readSummaries,
  type Selection,
} from "./read-segment.ts";
import { idOf, newest, withFiles } from "./read.ts";
import { meansLast } from "./run-name.ts";
import { scoreAdder } from "./scores.ts";

/** The store has no run with the given id, or several whose ids begin with it. */
export class RunNotFoundError extends Error {
  override readonly name = "RunNotFoundError";
}

/** Damage in other runs is no concern of someone who asked for one. */
const newestQuietly = (dir: string, limit: number): RunSummary[] => newest(dir, { limit, onWarning: () => {} });

/** The one run whose id starts so, as `read` gives it from a segment. */
function findRun<T>(
  dir: string,
  given: string,
  read: (located: Located, prefix: string) => T[],
  id: (run: T) => string,
  options: ReadOptions,
  list: (limit: number) => RunSummary[] = (limit) => newestQuietly(dir, limit),
): T {
  const name = given.trim().toLowerCase();
  const isLast = meansLast(name);
  const last = isLast ? list(1)[0] : undefined;
  if (isLast && !last) {
    // Damage may be the reason, and the search above was silent about it.
    newest(dir, { onWarning: options.onWarning });
    throw new RunNotFoundError(`There are no runs in ${dir}.`);
  }
  const prefix = last?.id ?? importedIdPrefix(name);
  const mayHave = ({ state }: Located): boolean => mayHaveRun(state, prefix);
  const search = (keeps: (located: Located) => boolean): T[] =>
    [
      ...eachSegment(dir, { read: (located) => read(located, prefix), idOf: id, arrange: (all) => all.filter(keeps) }),
    ].flatMap((runs) => (last ? runs.filter((run) => id(run) === last.id) : runs));
  let matches = search(mayHave);
  // A run whose first line was lost or damaged has an id that only a pack's seal lists.
  if (matches.length === 0 && (last || prefix.length >= 8))
    matches = search((each) => !mayHave(each) && !isPack(each.segment));
  const ids = new Set(matches.map(id));
  if (ids.size > 1) {
    const examples = [...ids].slice(0, 5).map((each) => each.slice(0, name.length + 8));
    throw new RunNotFoundError(`"${name}" starts the ids of ${ids.size} runs, such as ${examples.join(", ")}.`);
  }
  const found = matches.at(-1);
  if (!found) throw new RunNotFoundError(`No run in ${dir} has an id that starts with "${given}".`);
  return found;
}

function startingWith(prefix: string): Selection {
  return { only: ({ id }) => id.startsWith(prefix), hints: { texts: [`"id":"${prefix}`] } };
}

/** A run without its spans or scores, by a prefix of its id or `last`. */
export function findListed(dir: string, name: string, options: ReadOptions = {}): Listed {
  const read = (located: Located, prefix: string): Listed[] =>
    readSummaries(located, { onWarning: options.onWarning, ...startingWith(prefix) });
  return findRun(dir, name, read, ({ summary }) => summary.id, options);
}

/** A run of a store, by a prefix of its id or `last`. */
export function readStoredRun(store: string | undefined, name: string, options: ReadOptions = {}): Run {
  return readWhole(resolveStoreDir(store), name, options);
}

/** As many as an explanation first compares a run with. */
const LISTED_AT_ONCE = 20;

/** A run as `readStoredRun` gives it, and a way to list the store's newest runs. A short list shares the search for `last`. */
export function readRunAmongNewest(
  store: string | undefined,
  name: string,
  options: ReadOptions = {},
): { run: Run; newest: (limit: number) => Promise<RunSummary[]> } {
  const dir = resolveStoreDir(store);
  let few: RunSummary[] | undefined;
  const list = (limit: number): RunSummary[] =>
    limit > LISTED_AT_ONCE ? newestQuietly(dir, limit) : (few ??= newestQuietly(dir, LISTED_AT_ONCE)).slice(0, limit);
  return { run: readWhole(dir, name, options, list), newest: async (limit) => list(limit) };
}

function readWhole(dir: string, name: string, options: ReadOptions, list?: (limit: number) => RunSummary[]): Run {
  const read = (located: Located, prefix: string): Run[] =>
    assemble(located, { onWarning: options.onWarning, ...startingWith(prefix) }, (each) => each.run());
  return withFiles(dir, scoreAdder(dir)(findRun(dir, name, read, idOf, options, list)));
}

/** A run by its whole id, or `undefined` if the store does not have it. */
export function storedRun(dir: string, id: string): Run | undefined {
  return unlessNotFound(() => readStoredRun(dir, id, { onWarning: () => {} }));
}

export function unlessNotFound<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof RunNotFoundError) return undefined;
    throw error;
  }
}
