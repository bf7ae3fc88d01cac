import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sink, SinkBatch, SinkContext } from "@runtape/core";
import { isLocked, messageOf } from "../database/errors.ts";
import { BatchWriter } from "./batch-writer.ts";
import { openFile } from "./file.ts";
import { WriterProcess } from "./writer-process.ts";

/** The options of `duckdbSink`. */
export interface DuckdbSinkOptions {
  /** The DuckDB file. It is created if need be, and may hold tables of your own. */
  path: string;
}

/** Opening, writing and closing the file is costly however few the rows. */
const INTERVAL_MS = 2000;
/** Under steady load, the file is left unlocked for `REST_MS` after each `STINT_MS`, so that others get their turn. */
const STINT_MS = 750;
const REST_MS = 250;
/** A lock that is held no longer than this, as by another sink or a quick query, is not worth a report. */
const LOCK_PATIENCE_MS = 1000;

/**
 * Keeps the runs in a DuckDB file of your own. The file is locked only while a batch is being written.
 *
 * @example
 * const recorder = createRecorder({ sinks: [duckdbSink({ path: "traces.duckdb" })] });
 */
export function duckdbSink(options: DuckdbSinkOptions): Sink {
  if (typeof options?.path !== "string" || options.path === "" || options.path.startsWith(":memory:")) {
    throw new TypeError('duckdbSink needs the path of a file, as in duckdbSink({ path: "agent.duckdb" }).');
  }
  const path = resolve(options.path);
  const child = new WriterProcess();
  let writer = new BatchWriter();
  const append = (batch: SinkBatch, context: SinkContext): Promise<void> =>
    child.use(context.signal, async (sql) => {
      await openFile(sql, path, (message) => context.report(new Error(message)));
      try {
        await writer.write(sql, batch, context);
      } catch (error) {
        writer = new BatchWriter();
        throw error;
      }
    });
  let releasedAt = -Infinity;
  let restedAt = 0;
  return {
    id: `duckdb:${path}`,
    intervalMs: INTERVAL_MS,
    spansOnly: true,
    readOnly: true,
    close: () => child.stop(),
    async write(batch, context) {
      if (batch.updates.length === 0 && batch.scores.length === 0) return;
      const rest = releasedAt + REST_MS - performance.now();
      if (rest <= 0 || releasedAt - restedAt > STINT_MS) {
        if (rest > 0) await sleep(rest);
        restedAt = performance.now();
      }
      const deadline = performance.now() + LOCK_PATIENCE_MS;
      for (;;) {
        try {
          return await append(batch, context);
        } catch (cause) {
          if (!isLocked(cause) || performance.now() > deadline || context.signal.aborted) {
            throw new Error(`Cannot write to ${path}: ${messageOf(cause)}`, { cause });
          }
          await sleep(25 + Math.random() * 50);
        } finally {
          releasedAt = performance.now();
        }
      }
    },
  };
}
