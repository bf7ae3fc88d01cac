import type { UntrustedQueryResult } from "@runtape/duckdb";
import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { KeyboardEvent } from "react";
import { links } from "../data/route.ts";
import { ask, KEPT_MS } from "../data/server.ts";
import { useDraft } from "../data/use-draft.ts";
import { Loaded } from "../ui/loaded.tsx";
import { ResultTable } from "./result-table.tsx";

/** `sql` is the query that the rows answer. */
export function Editor({ sql }: { sql: string }) {
  const { text: draft = sql, type, settle } = useDraft(`query ${sql}`);
  const result = useQuery({
    queryKey: ["sql", sql],
    queryFn: ({ signal }) => ask<UntrustedQueryResult>("/sql", { method: "POST", body: sql, signal }),
    refetchOnWindowFocus: false,
    gcTime: KEPT_MS,
  });
  const isBlank = draft.trim() === "";
  const run = (): void => {
    if (draft === sql) return void result.refetch();
    settle(draft);
    location.assign(links.query(draft));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.metaKey || event.ctrlKey) && !isBlank) run();
  };
  return (
    <>
      <div className="card editor">
        <textarea
          className="mono"
          aria-label="SQL query"
          spellCheck={false}
          rows={Math.min(Math.max(draft.split("\n").length, 5), 18)}
          value={draft}
          onChange={({ target }) => type(target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="row">
          <button className="button primary" disabled={isBlank} onClick={run}>
            <Play /> Run
          </button>
          <span className="muted wide-only">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd>
          </span>
          {draft !== sql && (
            <span className="push muted">Not run yet. The result is of the query before your edit.</span>
          )}
        </div>
      </div>
      <div aria-busy={result.isFetching}>
        {/* Earlier rows must not pass for the answer of a query that has just failed. */}
        <Loaded query={{ data: result.error ? undefined : result.data, error: result.error }} waiting="Running…">
          {(data) => <ResultTable result={data} />}
        </Loaded>
      </div>
    </>
  );
}
