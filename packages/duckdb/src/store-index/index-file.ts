import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isLocked, messageOf, SchemaVersionError } from "../database/files.ts";
import { inTurn } from "../database/queue.ts";

export function indexPath(dir: string): string {
  // Two spellings of one store must share a queue.
  return join(existsSync(dir) ? realpathSync(dir) : resolve(dir), "index", "index.duckdb");
}

/** A store that does not exist is not created. */
export function makeIndexFolder(path: string): void {
  const folder = join(path, "..");
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

export function removeIndex(path: string): Promise<void> {
  // Windows cannot remove a file while a query has it open.
  return rm(join(path, ".."), { recursive: true, force: true, maxRetries: 20 });
}

/** Removes the index, since a deleted row lingers in a DuckDB file. Call it after a prune; the next query rebuilds it. */
export function purgeIndex(dir: string): Promise<void> {
  const path = indexPath(dir);
  return inTurn(path, () => removeIndex(path));
}

/** When the index was last written, in milliseconds since the epoch. */
export function lastWritten(path: string): number {
  return Math.max(...[path, `${path}.wal`].map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
}

const DAMAGE =
  /^Data Corruption Error|^(?:IO|FATAL|TransactionContext) Error: .*(?:Corrupt database file|read enough bytes.*index\.duckdb)/;

/** Whether an error, from any statement, says that the file's own bytes are wrong. */
export function isDamage(error: unknown): boolean {
  return error instanceof SchemaVersionError || DAMAGE.test(messageOf(error));
}

/** Whether an error says that the index cannot be written here and now. */
export function isUnwritable(error: unknown): boolean {
  const causes = /permission denied|access is denied|not permitted|read-only file|no space|quota|no such file|EEXIST/i;
  return isLocked(error) || causes.test(messageOf(error));
}
