import { existsSync } from "node:fs";
import type { Run } from "@runtape/core";
import { isTraceFileName, readStoredRun } from "@runtape/core/store";
import { UsageError } from "../terminal/failure.ts";
import { note, warn } from "../terminal/output.ts";

/** A misspelt --dir must not pass as an empty store. */
export function checkStoreExists(store: string): void {
  if (!existsSync(store)) throw new Error(`There is no store at ${store}.`);
}

export async function loadRun(dir: string | undefined, name: string): Promise<Run> {
  if (isTraceFileName(name)) return (await import("./trace-file.ts")).readTraceFile(name);
  return readStoredRun(dir, name, { onWarning: warn });
}

/** The whole id of a run in the store, for commands that cannot work on a trace file. */
export async function loadRunId(dir: string | undefined, name: string): Promise<string> {
  if (isTraceFileName(name)) throw new UsageError(`${name} is a file. This needs the id of a run in the store.`);
  return (await loadRun(dir, name)).id;
}

export async function loadRunIds(dir: string, names: string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const name of names) ids.push(await loadRunId(dir, name));
  return ids;
}

export const sayWaiting = (): void => note("Waiting for another prune or import of this store.");
