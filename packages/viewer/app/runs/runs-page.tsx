import { SpendCards } from "../costs/spend-cards.tsx";
import { links, type Params } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { FilteredPage } from "../filters/filtered-page.tsx";
import { Nothing } from "../filters/nothing.tsx";
import { Pager } from "../filters/pager.tsx";
import { viewOf } from "../filters/view.ts";
import { EmptyStore } from "./empty-store.tsx";
import { RunTable } from "./run-table.tsx";
import { useRunList } from "./use-run-list.ts";

export function RunsPage({ params }: { params: Params }) {
  const list = useRunList(params);
  const view = viewOf(links.runs, params);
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
