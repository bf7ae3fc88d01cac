// One run by the name that a user gave, which may be of a store's run or of a trace file.
import { resolveStoreDir } from "../journal/store-dir.ts";
import { isTestRun } from "../journal/tags.ts";
import { requireDisk } from "../support/platform.ts";
import type { Run, RunSummary } from "../trace/types.ts";
import { readStoredRun } from "./find-run.ts";
import type { ReadOptions } from "./read-segment.ts";
import { readTraceFile } from "./read-trace-file.ts";
import { newest } from "./read.ts";
import { isTraceFileName, meansLast } from "./run-name.ts";

export function readRunSync(dirOrFile: string | undefined, run: string | undefined, options: ReadOptions = {}): Run {
  const { fs } = requireDisk();
  const file = run ?? dirOrFile ?? "";
  if (isTraceFileName(file) || (run === undefined && fs.statSync(file, { throwIfNoEntry: false })?.isFile())) {
    return readTraceFile(file);
  }
  return readStoredRun(dirOrFile, run ?? "last", options);
}

/**
 * The name of a run to replay or to score. `last` gives the id of the newest run that is no replay or test, if there is
 * one, since those are runs too and would take their recording's place.
 */
export function realRunName(dir: string | undefined, name: string, options: ReadOptions = {}): string {
  const [real] = meansLast(name) ? newest(resolveStoreDir(dir), { ...options, limit: 1, where: isReal }) : [];
  return real?.id ?? name;
}

const isReal = (run: RunSummary): boolean => !run.replayOf && !isTestRun(run);

/** The run to replay, by its `realRunName`. */
export function readRecording(dir: string | undefined, name: string, options: ReadOptions = {}): Run {
  return readRunSync(dir, realRunName(dir, name, options), options);
}

/**
 * One run: by a prefix of its id or `last` from a store, or from the path of a JSON trace file.
 *
 * @example
 * const { status, spans } = await readRun(".runtape", "last");
 */
export async function readRun(dirOrFile?: string, run?: string, options: ReadOptions = {}): Promise<Run> {
  return readRunSync(dirOrFile, run, options);
}
