import { useQuery } from "@tanstack/react-query";
import type { SqlCatalog } from "../../src/sql-api.ts";
import { links, type Params } from "../data/route.ts";
import { ask } from "../data/server.ts";
import { Loaded } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";
import { Editor } from "./editor.tsx";

const FIRST_QUERY = `SELECT run_id, name, status, turns, cost_usd
FROM runs
ORDER BY cost_usd DESC NULLS LAST
LIMIT 20`;

/** The address holds a report's name or the query that was run, so Back and a reload bring both it and its rows. */
export function SqlPage({ params: { q, report: named } }: { params: Params }) {
  const reportName = q === undefined ? named : undefined;
  const catalog = useQuery({ queryKey: ["catalog"], queryFn: () => ask<SqlCatalog>("/sql"), staleTime: Infinity });
  const report = catalog.data?.reports.find(({ name }) => name === reportName);
  return (
    <main className="page sql-page">
      <Loaded query={catalog}>
        {({ reports, tables }) => (
          <>
            <div className="stack">
              <div>
                <PageHeading title={report?.name ?? "SQL"} />
                <p className="muted">
                  {report?.description ??
                    "DuckDB SQL over every run in the store. It can read the traces and nothing else."}
                </p>
              </div>
              <Editor sql={q ?? report?.sql.trim() ?? FIRST_QUERY} />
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
