import type { Connection } from "../database/connect.ts";
import { isDamage, messageOf } from "../database/errors.ts";
import { readStore } from "../store-index/read-store.ts";
import type { IndexOptions, QueryOptions, QueryResult } from "../types.ts";
import { QueryError } from "./errors.ts";
import { toRows } from "./values.ts";

/** Brings the store's index up to date with its journal. Every query does this itself. */
export function catchUp(dir: string, options: IndexOptions = {}): Promise<void> {
  return readStore(dir, options, () => Promise.resolve());
}

/**
 * Runs SQL that you wrote. It cannot change the traces, but it can read and write other files.
 *
 * @example
 * const { rows } = await query(".runtape", "FROM runs WHERE status = $1", { params: ["failed"] });
 */
export function query(dir: string, sql: string, options: QueryOptions = {}): Promise<QueryResult> {
  return readStore(dir, options, (db) => readAll(db, sql, options.params));
}

/** The same for a result of any size. `onBatch` is called at least once. */
export function streamQuery(
  dir: string,
  sql: string,
  onBatch: (batch: QueryResult) => Promise<void> | void,
  options: QueryOptions = {},
): Promise<void> {
  let delivered = false;
  return readStore(dir, options, async (db) => {
    if (delivered) throw new Error("The index was damaged and has been rebuilt. Run the query again.");
    for await (const batch of batches(db, sql, options.params)) {
      delivered = true;
      await onBatch(batch);
    }
  });
}

export async function readAll(db: Connection, sql: string, params?: QueryOptions["params"]): Promise<QueryResult> {
  const result: QueryResult = { columns: [], rows: [] };
  for await (const { columns, rows } of batches(db, sql, params)) {
    result.columns = columns;
    result.rows.push(...rows);
  }
  return result;
}

async function* batches(db: Connection, sql: string, params: QueryOptions["params"]): AsyncGenerator<QueryResult> {
  try {
    const result = await db.run(sql, params);
    const columns = result.deduplicatedColumnNames();
    const types = result.columnTypes().map(String);
    if (result.rowCount === 0) yield { columns, rows: [] };
    for await (const rows of result.yieldRowsJs()) yield { columns, rows: toRows({ columns, types, rows }) };
  } catch (error) {
    throw isDamage(error) ? error : new QueryError(messageOf(error));
  }
}
