import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "@runtape/core";
import { isTraceFileName, makePrivateDir, traceFileText, writeTraceFile } from "@runtape/core/store";
import { UsageError } from "../terminal/failure.ts";
import type { Exported, Job } from "./job.ts";
import { checkReplaceable, isFolder, STANDARD_OUTPUT, writeOutput } from "./output-file.ts";

export async function exportJson({ names, runs, options }: Job): Promise<Exported> {
  const { out = names.length === 1 ? STANDARD_OUTPUT : "runtape-traces", force } = options;
  const isOneFile = out === STANDARD_OUTPUT || (!isFolder(out) && (isTraceFileName(out) || existsSync(out)));
  if (isOneFile) {
    const run = await onlyRun(runs);
    await writeOutput(out, traceFileText(run), force || isTraceOf(run, out));
    return { runs: 1, out };
  }
  let count = 0;
  for await (const run of runs) {
    const path = join(makePrivateDir(out), `${run.id}.json`);
    checkReplaceable(path, force || isTraceOf(run, path));
    writeTraceFile(path, run);
    count++;
  }
  return { runs: count, out };
}

async function onlyRun(runs: Job["runs"]): Promise<Run> {
  const found: Run[] = [];
  for await (const run of runs) if (found.push(run) > 1) break;
  if (found.length === 1) return found[0] as Run;
  throw new UsageError("A trace file holds one run. Name one, such as `last`, or give a folder as --out.");
}

/** Whether the file is an earlier export of this run. */
function isTraceOf({ id }: Run, path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [fd, head] = [openSync(path, "r"), Buffer.alloc(64)];
  try {
    readSync(fd, head);
  } finally {
    closeSync(fd);
  }
  return head.includes(`"trace_id": "${id}"`);
}
