import type { ReactNode } from "react";
import { Loaded, Problem } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";
import { Filters } from "./filters.tsx";
import { Totals } from "./totals.tsx";
import type { View } from "./view.ts";

interface FilteredPageProps<T> {
  title: string;
  view: View;
  query: { data: T | undefined; error: Error | null; isPlaceholderData: boolean };
  children: (data: T) => ReactNode;
}

/** The frame of a page about many runs: its heading, totals and filters. */
export function FilteredPage<T>({ title, view, query, children }: FilteredPageProps<T>) {
  const isLoaded = query.data !== undefined;
  return (
    <main className="page stack" aria-busy={query.isPlaceholderData}>
      <div className="row wrap page-title">
        <PageHeading title={title} />
        {/* The page's own question goes first. */}
        {isLoaded && <Totals view={view} />}
      </div>
      <Filters view={view} />
      {isLoaded && query.error && <Problem error={query.error} />}
      <Loaded query={query}>{children}</Loaded>
    </main>
  );
}
