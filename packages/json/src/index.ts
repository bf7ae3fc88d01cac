import { join, resolve } from "node:path";
import type { Run, Sink } from "@runtape/core";
import { makePrivateDir, removeHalfWrittenFiles, writeTraceFile } from "@runtape/core/store";

/** The options of `jsonSink`. */
export interface JsonSinkOptions {
  /** The folder of the files. */
  dir: string;
}

const FIRST_PAUSE_MS = 1000;
/** The pause between outlines grows with the run, so that rewriting them takes a bounded share of the time. */
const PAUSE_MS_PER_SPAN = 1;

/**
 * Keeps `<run id>.json` for each run: an outline while it runs, and then the whole trace.
 *
 * @example
 * const recorder = createRecorder({ sinks: [jsonSink({ dir: "traces" })] });
 */
export function jsonSink(options: JsonSinkOptions): Sink {
  if (typeof options?.dir !== "string" || !options.dir) throw new TypeError('runtape: jsonSink needs a "dir".');
  const dir = resolve(options.dir);
  const nextOutlineAt = new Map<string, number>();
  let isTidy = false;

  function isDue({ id, status, spans }: Run): boolean {
    if (status !== "running") {
      nextOutlineAt.delete(id);
      return true;
    }
    if (Date.now() < (nextOutlineAt.get(id) ?? 0)) return false;
    nextOutlineAt.set(id, Date.now() + FIRST_PAUSE_MS + spans.length * PAUSE_MS_PER_SPAN);
    return true;
  }

  function save(run: Run): void {
    if (isDue(run)) writeTraceFile(join(dir, `${run.id}.json`), run, { outline: run.status === "running" });
  }

  return {
    id: `json:${dir}`,
    readOnly: true,
    async write({ updates }) {
      makePrivateDir(dir);
      if (!isTidy) removeHalfWrittenFiles(dir);
      isTidy = true;
      let pausedAt = performance.now();
      for (const { run } of updates) {
        save(run);
        if (performance.now() - pausedAt < 5) continue;
        // Gives the app its turn during a long batch.
        await new Promise(setImmediate);
        pausedAt = performance.now();
      }
    },
    writeAtExit({ updates }) {
      makePrivateDir(dir);
      for (const { run } of updates) save(run);
    },
  };
}
