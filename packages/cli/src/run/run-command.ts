import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Limits, RecorderOptions } from "@runtape/core";
import {
  type CommandSettings,
  commandVariables,
  environmentOptions,
  isTraceFileName,
  readNotes,
  readRecording,
  resolveStoreDir,
} from "@runtape/core/store";
import { UsageError } from "../terminal/failure.ts";
import { warn } from "../terminal/output.ts";
import { endLike, type Exit, runChild } from "./child.ts";
import { printVerdicts } from "./verdicts.ts";

export interface RunFlags extends Omit<Limits, "maxCostUsd" | "maxDurationMs"> {
  dir?: string;
  maxCost?: number;
  maxDuration?: number;
  replay?: string;
}

export async function runCommand(command: [string, ...string[]], flags: RunFlags): Promise<void> {
  const { dir, maxCost, maxDuration, replay: replayed = process.env.RUNTAPE_REPLAY, ...counts } = flags;
  const options = checkedOptions();
  const store = resolveStoreDir(dir ?? (options?.dir || undefined));
  const replay = replayed ? findRecording(store, replayed) : undefined;
  const limits = { ...counts, maxCostUsd: maxCost, maxDurationMs: maxDuration };

  const folder = mkdtempSync(join(tmpdir(), "runtape-run-"));
  let exit: Exit;
  try {
    exit = await runChild(command, {
      ...process.env,
      ...commandVariables({ folder, startedAt: Date.now(), limits, replay }),
      // The store's path is absolute, since a child may work in another folder.
      RUNTAPE_DIR: store,
      ...((options?.dir || (options && dir)) && { RUNTAPE_OPTIONS: JSON.stringify({ ...options, dir: store }) }),
      NODE_OPTIONS: withPreload(process.env.NODE_OPTIONS),
    });
    // The program's exit code must come through, even if its store cannot be read.
    if (exit.hasStarted) await printVerdicts(readNotes(folder)).catch(warn);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  endLike(exit);
}

function checkedOptions(): RecorderOptions | undefined {
  try {
    return environmentOptions();
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/^runtape: /, ""), { cause: error });
  }
}

/** Found now, so that a wrong name fails before the program starts, and `last` means one run for all processes. */
function findRecording(dir: string, name: string): CommandSettings["replay"] {
  const { id } = readRecording(dir, name, { onWarning: warn });
  return { dir, run: isTraceFileName(name) ? resolve(name) : id };
}

/**
 * The preload goes by its path, since the app may not have runtape. It is required, since `--import` makes Node load
 * a CommonJS program in another way, and it comes last, since an earlier one may be what lets Node find the file.
 */
function withPreload(nodeOptions = ""): string {
  const file = createRequire(import.meta.url).resolve("runtape/register");
  return `${nodeOptions} --require "${file.replaceAll(/["\\]/g, "\\$&")}"`.trim();
}
