import type { Paged } from "../../src/across/paging.ts";
import type { ShownRun } from "../../src/views/shown-run.ts";
import { SpendCards } from "../costs/spend-cards.tsx";
import { links, type Params } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { FilteredPage } from "../filters/filtered-page.tsx";
import { Nothing } from "../filters/nothing.tsx";
import { Pager } from "../filters/pager.tsx";
import { pageOf, viewOf, type View } from "../filters/view.ts";
import { EmptyStore } from "./empty-store.tsx";
import { RunTable } from "./run-table.tsx";
import { useRunList } from "./use-run-list.ts";

/** A search reads the whole store. Where the list holds all its matches, the totals and plots go by their ids. */
function searchingOnce(view: View, list: Paged<ShownRun> | undefined): View {
  if (!view.filters.text) return view;
  if (!list) return { ...view, counted: undefined };
  const holdsAll = pageOf(view) === 0 && list.rows.length > 0 && !list.hasMore;
  return holdsAll ? { ...view, counted: { runIds: list.rows.map(({ id }) => id).join() } } : view;
}

export function RunsPage({ params }: { params: Params }) {
  const list = useRunList(params);
  const view = searchingOnce(viewOf(links.runs, params), list.isPlaceholderData ? undefined : list.data);
  const dir = useStore().data?.dir;

  const isEmpty = list.data?.rows.length === 0 && !list.isPlaceholderData && Object.keys(params).length === 0;
  if (isEmpty && dir) return <EmptyStore dir={dir} />;
  return (
    <FilteredPage title="Runs" view={view} query={list}>
      {({ rows, hasMore }) =>
        rows.length === 0 ? (
          <Nothing view={view}>No runs yet.</Nothing>
        ) : (
          <>
            <SpendCards view={view} />
            <RunTable runs={rows} view={view} />
            <Pager view={view} hasMore={hasMore} />
          </>
        )
      }
    </FilteredPage>
  );
}
