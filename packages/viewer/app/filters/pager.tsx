import { PAGE_SIZE } from "../../src/across/paging.ts";
import { pageOf, type View } from "./view.ts";

/** Whether this many rows go on past the page that is shown. */
export const goesOn = (view: View, total: number): boolean => (pageOf(view) + 1) * PAGE_SIZE < total;

export function Pager({ view, hasMore }: { view: View; hasMore: boolean }) {
  const page = pageOf(view);
  if (page === 0 && !hasMore) return null;
  const turnTo = (next: number): void => {
    view.change({ page: next > 0 ? String(next) : undefined });
    scrollTo(0, 0);
  };
  return (
    <nav className="row" aria-label="Pages">
      <span className="push muted">Page {page + 1}</span>
      <button className="button" disabled={page === 0} onClick={() => turnTo(page - 1)}>
        Previous
      </button>
      <button className="button" disabled={!hasMore} onClick={() => turnTo(page + 1)}>
        Next
      </button>
    </nav>
  );
}
