import { excerpt, explainRun, isProblem, questionAndAnswerOf, type Finding } from "@runtape/analysis";
import type { Run, RunSummary } from "@runtape/core";
import { findRuns, type FindRunsOptions } from "@runtape/duckdb";
import * as z from "zod/mini";
import type { StoreReader } from "../store-reader.ts";
import { bestHit, searchRun, type RunHit } from "../views/run-search.ts";
import { shownRun, type ShownRun } from "../views/shown-run.ts";
import { filterOf, pageOf, type Query } from "./filter.ts";
import { paged, type Paged } from "./paging.ts";
import type { WordSearch } from "./word-search.ts";

export type Texts = Pick<RunSummary, "input" | "output">;

/** What a row can say only once its whole run has been read. */
export interface RowDetails {
  problems: string[];
  texts: Texts;
  /** The call that a search's link opens. */
  hit: RunHit | null;
}

const TEXT_LENGTH = 200;
const MOST_TITLES = 4;
const ORDERS = ["costUsd", "durationMs", "turns", "tokens"] satisfies FindRunsOptions["orderBy"][];
const orderQuery = z.object({ orderBy: z.optional(z.enum(ORDERS)) });

export async function runList(store: StoreReader, search: WordSearch, query: Query): Promise<Paged<ShownRun>> {
  const options = await search.fresh({ ...filterOf(query), ...orderQuery.parse(query) });
  // The newest runs come straight from the journal, so the first screen never waits for the index.
  const isNewest = Object.keys(query).every((name) => name === "token");
  const { rows, hasMore } = await paged(pageOf(query), async (page) => {
    if (isNewest) return store.list({ limit: page.limit });
    const { runs } = await findRuns(store.dir, { ...options, ...page });
    return runs.map(({ run }) => run);
  });
  return { rows: rows.map(withShortTexts).map(shownRun), hasMore };
}

export function rowDetails(run: Run, text: string): RowDetails {
  // A failed run's row has its error already.
  const isNews = ({ kind }: Finding): boolean => kind !== "crash" || run.status !== "failed";
  const problems = explainRun(run).findings.filter(isProblem).filter(isNews).slice(0, MOST_TITLES);
  return {
    problems: problems.map(({ title }) => title),
    texts: withShortTexts(questionAndAnswerOf(run)),
    hit: bestHit(searchRun(run.spans, text).hits) ?? null,
  };
}

/** A question may be megabytes long, and the page asks for the list every second or so. */
export const shortened = (text: string | null): string | null => text && excerpt(text, TEXT_LENGTH);

function withShortTexts<T extends Texts>(run: T): T {
  return { ...run, input: shortened(run.input), output: shortened(run.output) };
}
