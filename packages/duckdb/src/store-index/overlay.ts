import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listLiteral } from "../database/connect.ts";
import { attachReadOnly } from "../database/files.ts";
import { SEGMENT_KEY, STORED_TABLES } from "../schema/storage.ts";
import { CREATE_VIEWS } from "../schema/tables.ts";
import type { IndexOptions } from "../types.ts";
import { fill } from "./fill.ts";
import type { Plan } from "./plan.ts";

/** SQL that makes the tables of one database the default ones, read-only. */
export const mountOf = (path: string): string => `${attachReadOnly(path, "store")}; USE store`;

/**
 * For an index that cannot be written, because the store is read-only or another process is querying it. The segments
 * that it lacks go into a temporary database, and `use` gets the SQL that lays it over the mounted index.
 */
export async function withOverlay<T>(
  hasIndex: boolean,
  { work, obsolete }: Plan,
  options: IndexOptions,
  use: (mount: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "runtape-index-"));
  try {
    const path = join(folder, "overlay.duckdb");
    const fromStart = work.map((item) => ({ ...item, cursor: undefined }));
    await fill(path, (partial) => ({ work: fromStart, obsolete: partial }), options);
    if (!hasIndex) return await use(mountOf(path));
    const stale = listLiteral([...work.map((item) => item.segment.name), ...obsolete.map((cursor) => cursor.name)]);
    const unions = STORED_TABLES.map(
      (table) => `CREATE VIEW runtape_data.${table} AS
        FROM store.runtape_data.${table}
        WHERE ${SEGMENT_KEY} NOT IN (SELECT key FROM store.runtape_data.segments WHERE name IN ${stale})
          AND run_id NOT IN (SELECT run_id FROM overlay.runtape_data.runs)
        UNION ALL FROM overlay.runtape_data.${table};`,
    );
    return await use(`USE memory; ${attachReadOnly(path, "overlay")};
      CREATE SCHEMA runtape_data; ${unions.join("\n")} ${CREATE_VIEWS}`);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
