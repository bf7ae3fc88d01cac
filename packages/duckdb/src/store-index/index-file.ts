import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isLocked, messageOf, SchemaVersionError } from "../database/files.ts";

export function indexPath(dir: string): string {
  // Two spellings of one store must share a queue.
  return join(existsSync(dir) ? realpathSync(dir) : resolve(dir), "index", "index.duckdb");
}

export function makeIndexFolder(path: string): void {
  mkdirSync(join(path, ".."), { recursive: true, mode: 0o700 });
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
