import { closeSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { JournalChunk, Sink, SinkContext } from "@runtape/core";
import { type Connection, literal, withDuckDB } from "./database/connect.ts";
import { attachForWriting, ensureSchema, isLocked, messageOf } from "./database/files.ts";
import { withThreadLock } from "./database/thread-lock.ts";
import { advance, commit, newCursor, nextKey, parse, readCursors } from "./ingest/ingester.ts";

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

/** Keeps the runs in a DuckDB file of your own. The file is locked only while a batch is being written. */
export function duckdbSink(options: DuckdbSinkOptions): Sink {
  if (typeof options?.path !== "string" || options.path === "" || options.path.startsWith(":memory:")) {
    throw new TypeError('duckdbSink needs the path of a file, as in duckdbSink({ path: "agent.duckdb" }).');
  }
  const path = resolve(options.path);
  let releasedAt = -Infinity;
  let restedAt = 0;
  return {
    id: `duckdb:${path}`,
    intervalMs: INTERVAL_MS,
    async write({ chunk }, context) {
      if (chunk.bytes.length === 0 && !chunk.last) return;
      const rest = releasedAt + REST_MS - performance.now();
      if (rest <= 0 || releasedAt - restedAt > STINT_MS) {
        if (rest > 0) await sleep(rest);
        restedAt = performance.now();
      }
      const deadline = performance.now() + LOCK_PATIENCE_MS;
      for (;;) {
        try {
          return await withThreadLock(path, () => withDuckDB({}, (db) => append(db, path, chunk, context)));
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

async function append(db: Connection, path: string, chunk: JournalChunk, context: SinkContext): Promise<void> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // DuckDB refuses an empty file, such as one from `mktemp`.
  if (statSync(path, { throwIfNoEntry: false })?.size === 0) rmSync(path, { force: true });
  await attachForWriting(db, path);
  // DuckDB would create its log readable by everyone.
  closeSync(openSync(`${path}.wal`, "a", statSync(path).mode & 0o777));
  await ensureSchema(db);
  const [known] = await readCursors(db, `id = ${literal(chunk.segmentId)}`);
  const cursor = known ?? newCursor(await nextKey(db), chunk.segment, chunk.segmentId);
  // A batch may come twice. One may also start past the cursor, if the file was replaced by a new one.
  const fresh = chunk.bytes.subarray(Math.max(cursor.bytes - chunk.offset, 0));
  const piece = advance({ ...cursor, bytes: Math.max(cursor.bytes, chunk.offset), closed: chunk.last }, fresh);
  const pieces = [{ ...piece, crashed: chunk.last }];
  await parse(db, pieces, (message) => context.report(new Error(message)));
  await commit(db, pieces);
}
