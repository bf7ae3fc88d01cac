import type { Connection } from "../database/connect.ts";
import { literal } from "../database/literals.ts";
import { Batch, insertLines, type NewRow } from "../rows/rows.ts";
import { CREATE_TABLES } from "../schema/storage.ts";
import { draftFileOf } from "./shard-files.ts";

/** DuckDB keeps the lines that it was handed until the transaction ends. */
const BATCHES_PER_COMMIT = 2;
const LARGE_SHARD_LENGTH = 2_000_000;

/** Writes a shard's rows into its folder, as a draft. After a failure, close `db`. */
export async function buildShard(db: Connection, folder: string, source: Iterable<NewRow[]>): Promise<void> {
  const draft = draftFileOf(folder);
  const batch = new Batch();
  let batches = 0;
  let storing: Promise<unknown> | undefined;
  // DuckDB stores one batch on its own thread while this one fills the next.
  const store = async (then: string): Promise<void> => {
    await (storing ?? db.run(begin(draft, batch.length >= LARGE_SHARD_LENGTH)));
    const inserts = await stage(db, batch);
    storing = db.run(`${inserts} ${then}`);
  };
  try {
    for (const rows of source) {
      for (const row of rows) {
        batch.add(row);
        if (batch.isFull) await store(++batches % BATCHES_PER_COMMIT === 0 ? "COMMIT; CHECKPOINT shard; BEGIN" : "");
      }
    }
    await store("COMMIT; CHECKPOINT shard; USE memory; DETACH shard");
  } finally {
    await storing;
  }
}

/** A file takes several blocks however little it holds, but DuckDB packs numbers only into larger ones. */
const begin = (path: string, isLarge: boolean): string => `
  ATTACH ${literal(path)} AS shard (TYPE duckdb, STORAGE_VERSION 'latest', BLOCK_SIZE ${isLarge ? 65_536 : 16_384},
    ROW_GROUP_SIZE 8192, RECOVERY_MODE 'no_wal_writes');
  USE shard; BEGIN; ${CREATE_TABLES}`;

/** Empties the batch into DuckDB, and gives the SQL that stores it. As a parameter, it would be copied several times. */
async function stage(db: Connection, batch: Batch): Promise<string> {
  let sql = "";
  for (const [table, lines] of batch.take()) {
    await db.run(`CREATE TEMP TABLE new_${table} (line VARCHAR)`);
    const appender = await db.createAppender(`new_${table}`, "main", "temp");
    try {
      for (const line of lines) {
        appender.appendVarchar(line);
        appender.endRow();
      }
      appender.flushSync();
    } finally {
      appender.closeSync();
    }
    sql += `${insertLines(table, `new_${table}`)}; DROP TABLE new_${table};`;
  }
  return sql;
}
