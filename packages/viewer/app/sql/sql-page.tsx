import type { UntrustedQueryResult } from "@runtape/duckdb";
import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useState, type KeyboardEvent } from "react";
import type { SqlCatalog } from "../../src/api.ts";
import { links } from "../data/route.ts";
import { ask } from "../data/server.ts";
import { Loaded } from "../ui/loaded.tsx";
import { ResultTable } from "./result-table.tsx";

const FIRST_QUERY = `SELECT run_id, name, status, turns, cost_usd
FROM runs
ORDER BY cost_usd DESC NULLS LAST
LIMIT 20`;

export function SqlPage({ reportName }: { reportName: string | null }) {
  const catalog = useQuery({ queryKey: ["catalog"], queryFn: () => ask<SqlCatalog>("/sql"), staleTime: Infinity });
  const report = catalog.data?.reports.find(({ name }) => name === reportName);
  return (
    <main className="page sql-page">
      <title>SQL · runtape</title>
      <Loaded query={catalog}>
        {({ reports, tables }) => (
          <>
            <div className="stack">
              <div>
                <h1>{report?.name ?? "SQL"}</h1>
                <p className="muted">
                  {report?.description ??
                    "DuckDB SQL over every run in the store. It can read the traces and nothing else."}
                </p>
              </div>
              <Editor key={reportName} first={report?.sql.trim() ?? FIRST_QUERY} />
            </div>
            <nav className="catalog" aria-label="Reports and tables">
              <h2 className="label">Reports</h2>
              {reports.map(({ name, description }) => (
                <a
                  key={name}
                  href={links.sql(name)}
                  title={description}
                  aria-current={name === reportName ? "page" : undefined}
                >
                  {name}
                </a>
              ))}
              <h2 className="label">Tables</h2>
              {tables.map(({ name, description, columns }) => (
                <details key={name}>
                  <summary className="mono" title={description}>
                    {name}
                  </summary>
                  {columns.map((column) => (
                    <div key={column.name} className="row" title={column.description}>
                      <code className="clip">{column.name}</code>
                      <span className="push label">{column.type.toLowerCase()}</span>
                    </div>
                  ))}
                </details>
              ))}
            </nav>
          </>
        )}
      </Loaded>
    </main>
  );
}

function Editor({ first }: { first: string }) {
  const [draft, setDraft] = useState(first);
  const [sql, setSql] = useState(first);
  const result = useQuery({
    queryKey: ["sql", sql],
    queryFn: ({ signal }) => ask<UntrustedQueryResult>("/sql", { method: "POST", body: sql, signal }),
    refetchOnWindowFocus: false,
  });
  const run = (): void => (draft === sql ? void result.refetch() : setSql(draft));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.metaKey || event.ctrlKey)) run();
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
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="row">
          <button className="button primary" onClick={run}>
            <Play /> Run
          </button>
          <span className="muted wide-only">
            <kbd>Ctrl</kbd> <kbd>Enter</kbd>
          </span>
        </div>
      </div>
      <Loaded query={result} waiting="Running…">
        {(data) => <ResultTable result={data} />}
      </Loaded>
    </>
  );
}
