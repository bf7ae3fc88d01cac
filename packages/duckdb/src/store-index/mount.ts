import type { Connection } from "../database/connect.ts";
import { literal } from "../database/literals.ts";
import { messageOf } from "../database/errors.ts";
import { columnsOf, CREATE_TABLES, messagesIn, STORED_TABLES, type StoredTable } from "../schema/storage.ts";
import { viewDefinitions } from "../schema/tables.ts";
import { rowsFileOf } from "./shard-files.ts";
import { type AllShards, type Survey, survey } from "./survey.ts";

/** A shard could not be opened: it is damaged, or another process has removed it since it was listed. */
export class MountError extends Error {}

/** Makes the tables of `db` those of the shards in these folders. Gives the SQL for another process to do the same. */
export async function mount(db: Connection, folders: string[]): Promise<string> {
  // The type is stated so that DuckDB never takes a file for another format.
  const attach = folders.map((it, at) => `ATTACH ${literal(rowsFileOf(it))} AS shard${at} (TYPE duckdb, READ_ONLY);`);
  const all = (table: StoredTable): string =>
    `(${folders.map((_, at) => `FROM shard${at}.runtape_data.${table}`).join(" UNION ALL ")})`;
  try {
    if (folders.length > 0) await db.run(attach.join("\n"));
    const views =
      folders.length === 0
        ? `${CREATE_TABLES} ${createViews("runtape_data.shared")}`
        : `${createUnions(all, await survey(db, folders, all))} ${createViews(all("shared"))}`;
    await db.run(views);
    return `${attach.join("\n")} ${views}`;
  } catch (cause) {
    throw new MountError(messageOf(cause), { cause });
  }
}

/** Views that stand for the stored tables of all shards. */
function createUnions(all: AllShards, { earlierCopies, hasOutputs }: Survey): string {
  const unions = STORED_TABLES.map((table) => {
    const rows =
      table === "spans" && hasOutputs
        ? `SELECT spans.* REPLACE (coalesce(output_json, value) AS output_json)
          FROM ${all(table)} AS spans LEFT JOIN ${all("outputs")} USING (output_id)`
        : `FROM ${all(table)}`;
    const hides = earlierCopies.length > 0 && columnsOf(table).some(([name]) => name === "run");
    const where = hides ? `WHERE run NOT IN (SELECT unnest([${earlierCopies.join()}]))` : "";
    return createView(`runtape_data.${table}`, `${rows} ${where}`);
  });
  return `CREATE SCHEMA runtape_data; ${unions.join("\n")}`;
}

/** Binding a view to every shard takes a while, and a query uses few of the views. */
const createView = (name: string, query: string): string => `CREATE VIEW ${name} WITH (DEFER_BINDING) AS ${query};`;

function createViews(texts: string): string {
  const views = viewDefinitions.map(({ name, query }) => createView(name, query));
  return [createView("runtape_data.messages", messagesIn(texts)), ...views].join("\n");
}
