import { query, queryUntrusted, reports, tables, type TableInfo } from "@runtape/duckdb";
import { Hono } from "hono";
import { sizeLimit } from "./size-limit.ts";

export interface SqlCatalog {
  reports: { name: string; description: string; sql: string }[];
  tables: TableInfo[];
}

const MOST_SQL_BYTES = 100_000;
const RUNS_OF_SPAN = "SELECT run_id FROM spans WHERE span_id = $1 ORDER BY started_at DESC LIMIT 20";

/** What the SQL page asks of the store. */
export function sqlApi(dir: string): Hono {
  return new Hono()
    .get("/sql", (c) => {
      const ready = reports.map((report) => ({
        name: report.name,
        description: report.description,
        sql: report.sql(),
      }));
      return c.json<SqlCatalog>({ reports: ready, tables });
    })
    .post("/sql", sizeLimit("A query", MOST_SQL_BYTES), async (c) =>
      c.json(await queryUntrusted(dir, await c.req.text(), { signal: c.req.raw.signal })),
    )
    .get("/spans/:id/runs", async (c) => {
      const { rows } = await query(dir, RUNS_OF_SPAN, { params: [c.req.param("id")] });
      return c.json(rows.map((row) => row.run_id as string));
    });
}
