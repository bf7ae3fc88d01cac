import type { Run } from "@runtape/core";
import { UsageError } from "../terminal/failure.ts";
import { warn } from "../terminal/output.ts";

export async function loadRun(dir: string | undefined, name: string): Promise<Run> {
  const { readRun } = await import("@runtape/core");
  return readRun(dir, name, { onWarning: warn });
}

/** The whole ids of runs in the store, for commands that cannot work on a trace file. */
export async function loadRunIds(dir: string, names: string[]): Promise<string[]> {
  const ids: string[] = [];
  for (const name of names) {
    if (/\.json$/i.test(name)) throw new UsageError(`${name} is a file. This needs the id of a run in the store.`);
    ids.push((await loadRun(dir, name)).id);
  }
  return ids;
}
