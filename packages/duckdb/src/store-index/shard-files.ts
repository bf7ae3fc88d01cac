import { chmodSync, existsSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";

/** A builder that has written nothing for this long was killed. */
const ABANDONED_MS = 120_000;

export const rowsFileOf = (folder: string): string => join(folder, "rows.duckdb");
export const draftFileOf = (folder: string): string => join(folder, "draft.duckdb");
export const isWhole = (folder: string): boolean => existsSync(rowsFileOf(folder));

/** Makes the rows of a draft appear, all at once. */
export function publishShard(folder: string): void {
  chmodSync(draftFileOf(folder), 0o600);
  renameSync(draftFileOf(folder), rowsFileOf(folder));
}

export function isAbandoned(folder: string): boolean {
  const times = [folder, draftFileOf(folder)].map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return Date.now() - Math.max(...times) > ABANDONED_MS;
}
