import { links, replaceRoute, type Params } from "../data/route.ts";
import { useStore } from "../data/store.ts";
import { Choice } from "../ui/choice.tsx";
import { Loaded, Problem } from "../ui/loaded.tsx";
import { EmptyStore } from "./empty-store.tsx";
import { Filters } from "./filters.tsx";
import { RANGES } from "./ranges.ts";
import { RunTable } from "./run-table.tsx";
import { SpendCards } from "./spend-cards.tsx";
import { useRunList } from "./use-run-list.ts";

export function RunsPage({ filters }: { filters: Params }) {
  const list = useRunList(filters);
  const store = useStore();
  const change = (changes: Params): void => replaceRoute(links.runs({ ...filters, page: undefined, ...changes }));
  const page = Number(filters.page ?? 0);

  const isEmpty = list.data?.runs.length === 0 && !list.isPlaceholderData && Object.keys(filters).length === 0;
  if (isEmpty) return <EmptyStore dir={store.data?.dir ?? "the store"} />;
  return (
    <main className="page stack">
      <title>Runs · runtape</title>
      <div className="row">
        <h1>Runs</h1>
        <span className="push">
          <Choice
            label="Period"
            any="All time"
            options={Object.entries(RANGES).map(([name, { label }]) => [name, label])}
            value={filters.range}
            onChange={(range) => change({ range })}
          />
        </span>
      </div>
      <Loaded query={list}>
        {({ runs, hasMore }) => (
          <>
            <SpendCards range={filters.range} onPickModel={(model) => change({ model })} />
            <Filters filters={filters} onChange={change} />
            {list.error && <Problem error={list.error} />}
            <section className="card" aria-label="Runs" aria-busy={list.isPlaceholderData}>
              <RunTable
                runs={runs}
                searched={filters.text}
                orderBy={filters.orderBy}
                onOrder={(orderBy) => change({ orderBy })}
              />
              {runs.length === 0 && (
                <p className="placeholder">
                  No run matches.{" "}
                  <a className="link" href={links.runs()}>
                    Clear the filters
                  </a>
                </p>
              )}
            </section>
            {(page > 0 || hasMore) && (
              <nav className="row" aria-label="Pages">
                <span className="push muted">Page {page + 1}</span>
                <button
                  className="button"
                  disabled={page === 0}
                  onClick={() => change({ page: page > 1 ? `${page - 1}` : "" })}
                >
                  Previous
                </button>
                <button className="button" disabled={!hasMore} onClick={() => change({ page: `${page + 1}` })}>
                  Next
                </button>
              </nav>
            )}
          </>
        )}
      </Loaded>
    </main>
  );
}
