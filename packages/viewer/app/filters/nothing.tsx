import type { ReactNode } from "react";
import { pageOf, type View } from "./view.ts";

/** Says why a list has no rows. `children` say why a whole store may have none. */
export function Nothing({ view, children }: { view: View; children: ReactNode }) {
  const names = Object.keys(view.filters);
  if (pageOf(view) > 0)
    return (
      <WayOut label="Go to the first page" href={view.linkWith({})}>
        The list ends before page {pageOf(view) + 1}.
      </WayOut>
    );
  if (names.length === 0) return <p className="card placeholder">{children}</p>;
  const withoutFilters = view.linkWith(Object.fromEntries(names.map((name) => [name, undefined])));
  return (
    <WayOut label="Clear the filters" href={withoutFilters}>
      Nothing matches.
    </WayOut>
  );
}

function WayOut({ label, href, children }: { label: string; href: string; children: ReactNode }) {
  return (
    <p className="card placeholder">
      {children}{" "}
      <a className="link underlined" href={href}>
        {label}
      </a>
    </p>
  );
}
