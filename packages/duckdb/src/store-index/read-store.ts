import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { removeIndex } from "@runtape/core/store";
import { type Connection, withDuckDB } from "../database/connect.ts";
import { hasSchema, isLocked, messageOf } from "../database/files.ts";
import { inTurn } from "../database/queue.ts";
import { type Cursor, readCursors } from "../ingest/ingester.ts";
import type { IndexOptions } from "../types.ts";
import { fill } from "./fill.ts";
import { indexPath, isDamage, isUnwritable, lastWritten, makeIndexFolder } from "./index-file.ts";
import { mountOf, withOverlay } from "./overlay.ts";
import { isEmpty, planCatchUp } from "./plan.ts";

/** Most queries are over sooner. After that, an overlay is quicker than waiting to write. */
const READER_PATIENCE_MS = 400;
/** A writer that has written nothing for this long is suspended, or is not runtape. */
const WRITER_PATIENCE_MS = 5000;
const pause = (): Promise<void> => sleep(15 + Math.random() * 30);

/** `mount` is the SQL that made `db`'s tables, for another process to do the same while this one holds them. */
type Use<T> = (db: Connection, mount: string) => Promise<T>;

/** Runs `use` on the tables of a store, which hold at least what its journal held when this was called. */
export function readStore<T>(dir: string, options: IndexOptions, use: Use<T>): Promise<T> {
  const path = indexPath(dir);
  return withRebuild(dir, options, () => inTurn(path, () => catchUpAndUse(dir, path, options, use)));
}

/** Damage to a block shows only when a statement reads it. */
export async function withRebuild<T>(dir: string, options: IndexOptions, task: () => Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    if (!isDamage(error)) throw error;
    const path = indexPath(dir);
    await inTurn(path, () => discard(path, error, options));
    return task();
  }
}

async function catchUpAndUse<T>(dir: string, path: string, options: IndexOptions, use: Use<T>): Promise<T> {
  let canWrite = true;
  let filled = false;
  let refusedAt: number | undefined;
  for (;;) {
    const used = await withDuckDB({ temp_directory: `${path}.${randomUUID()}.spill` }, async (db) => {
      const cursors = await mountIndex(db, path, options);
      if (cursors === "unavailable" || (cursors === "missing" && filled)) canWrite = false;
      const isMounted = typeof cursors !== "string";
      // Agents may write without a pause, so one catch-up has to do.
      if (isMounted && filled) return [await use(db, mountOf(path))];
      const plan = planCatchUp(dir, isMounted ? cursors : []);
      if (isMounted && isEmpty(plan)) return [await use(db, mountOf(path))];
      // A folder with no journal may be no store at all, so nothing is put in it.
      if (canWrite && (isMounted || !isEmpty(plan))) return [];
      const result = await withOverlay(isMounted, plan, options, async (mount) => {
        await db.run(mount);
        return use(db, isMounted ? `${mountOf(path)}; ${mount}` : mount);
      });
      return [result];
    });
    if (used.length > 0) return used[0] as T;
    try {
      makeIndexFolder(path);
      await fill(path, (cursors) => planCatchUp(dir, cursors), options);
      filled = true;
    } catch (error) {
      if (!isUnwritable(error)) throw error;
      canWrite = isLocked(error) && Date.now() - (refusedAt ??= Date.now()) < READER_PATIENCE_MS;
      if (canWrite) await pause();
    }
  }
}

/** Attaches the index for reading, after any process that is filling it. One that cannot be read is removed. */
async function mountIndex(
  db: Connection,
  path: string,
  options: IndexOptions,
): Promise<Cursor[] | "missing" | "unavailable"> {
  for (const began = Date.now(); existsSync(path); await pause()) {
    try {
      await db.run(mountOf(path));
      if (await hasSchema(db)) return await readCursors(db);
      await db.run(UNMOUNT);
      return "missing";
    } catch (error) {
      if (!isLocked(error)) {
        await db.run(UNMOUNT);
        return !isUnwritable(error) && (await discard(path, error, options)) ? "missing" : "unavailable";
      }
      if (Date.now() - Math.max(began, lastWritten(path)) > WRITER_PATIENCE_MS) return "unavailable";
      options.onProgress?.({ doneBytes: 0, totalBytes: 0, waiting: true });
    }
  }
  return "missing";
}

const UNMOUNT = "USE memory; DETACH DATABASE IF EXISTS store";

async function discard(path: string, cause: unknown, { onWarning }: IndexOptions): Promise<boolean> {
  onWarning?.(`Rebuilding the index, which cannot be used: ${messageOf(cause).split("\n")[0]}`);
  try {
    await removeIndex(join(path, "..", ".."));
    return true;
  } catch (error) {
    if (!isUnwritable(error)) throw error;
    return false;
  }
}
