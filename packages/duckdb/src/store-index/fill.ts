import { type FileHandle, open } from "node:fs/promises";
import { type Connection, type Settings, withDuckDB } from "../database/connect.ts";
import { attachForWriting, ensureSchema, messageOf } from "../database/files.ts";
import {
  advance,
  commit,
  type Cursor,
  forget,
  newCursor,
  nextKey,
  parse,
  type Piece,
  readCursors,
} from "../ingest/ingester.ts";
import type { IndexOptions } from "../types.ts";
import { type Plan, stampOf, type Work } from "./plan.ts";

const BATCH_BYTES = 24 * 2 ** 20;
const BATCH_SEGMENTS = 64;
const MEMORY_LIMIT = "240MiB";

/** Opens a database for writing, and carries out the plan that `planFor` makes from its cursors. */
export async function fill(path: string, planFor: (cursors: Cursor[]) => Plan, options: IndexOptions): Promise<void> {
  const attempt = (limits: Settings): Promise<void> =>
    withDuckDB({ temp_directory: `${path}.spill`, ...limits }, async (db, second) => {
      await attachForWriting(db, path);
      await ensureSchema(db);
      await second.run("USE target");
      await carryOut(db, second, planFor(await readCursors(db)), options);
    });
  try {
    await attempt({ memory_limit: MEMORY_LIMIT });
  } catch (error) {
    // A line of many megabytes needs more, and must not keep the rest of the store out.
    if (!/Out of Memory|failed to (?:pin|allocate)/.test(messageOf(error))) throw error;
    await attempt({});
  }
}

async function carryOut(
  db: Connection,
  second: Connection,
  { work, obsolete }: Plan,
  options: IndexOptions,
): Promise<void> {
  const { onProgress, onWarning = () => {} } = options;
  const firstKey = await nextKey(db);
  if (obsolete.length > 0)
    await forget(
      db,
      obsolete.map((cursor) => cursor.key),
    );
  const totalBytes = work.reduce((sum, { segment, cursor }) => sum + segment.size - (cursor?.bytes ?? 0), 0);
  let doneBytes = 0;
  const batches = batchesOf(work, firstKey);
  const parseNext = async (into: Connection): Promise<Piece[] | undefined> => {
    const { value: batch } = await batches.next();
    if (!batch) return undefined;
    await parse(into, batch, onWarning);
    return batch;
  };
  try {
    // While one connection stores a batch, the other parses the next.
    for (let batch = await parseNext(db); batch; [db, second] = [second, db]) {
      onProgress?.({ doneBytes: Math.min(doneBytes, totalBytes), totalBytes, waiting: false });
      doneBytes += sizeOf(batch);
      const tasks: [Promise<Piece[] | undefined>, Promise<void>] = [parseNext(second), commit(db, batch)];
      await Promise.allSettled(tasks);
      [batch] = await Promise.all(tasks);
    }
  } finally {
    await batches.return(undefined);
  }
  onProgress?.({ doneBytes: totalBytes, totalBytes, waiting: false });
}

const sizeOf = (batch: Piece[]): number => batch.reduce((sum, piece) => sum + piece.bytes.length, 0);

async function* batchesOf(work: Work[], firstKey: number): AsyncGenerator<Piece[], undefined> {
  let batch: Piece[] = [];
  let bytes = 0;
  for (const [index, item] of work.entries()) {
    for await (const piece of piecesOf(item, firstKey + index)) {
      const isFull = bytes + piece.bytes.length > BATCH_BYTES || batch.length === BATCH_SEGMENTS;
      if (batch.length > 0 && (isFull || batch.at(-1)?.key === piece.key)) {
        yield batch;
        batch = [];
        bytes = 0;
      }
      batch.push(piece);
      bytes += piece.bytes.length;
    }
  }
  if (batch.length > 0) yield batch;
}

async function* piecesOf(work: Work, newKey: number): AsyncGenerator<Piece> {
  const { segment, id } = work;
  const file = await open(segment.path).catch((error: NodeJS.ErrnoException) => {
    // A prune took it since it was listed.
    if (error.code !== "ENOENT") throw error;
  });
  if (!file) return;
  try {
    // Measured after its writer was found dead or alive, so that a dead writer's last lines are within this size.
    const stats = await file.stat();
    let cursor = work.cursor ?? newCursor(newKey, segment.name, id);
    for (let atEnd = false; !atEnd;) {
      const window = await readWindow(file, cursor.bytes, stats.size);
      atEnd = window.atEnd;
      const closed = atEnd && !work.open;
      // A live writer may be in the middle of its last line.
      const piece = advance(cursor, closed ? window.bytes : window.bytes.subarray(0, window.bytes.lastIndexOf(10) + 1));
      cursor = { ...piece.cursor, closed, stamp: atEnd ? stampOf(stats) : "" };
      yield { ...piece, cursor, crashed: closed && work.abandoned };
    }
  } finally {
    await file.close();
  }
}

/** The bytes from `from`: a batch's worth, or more if that holds no whole line. */
async function readWindow(file: FileHandle, from: number, size: number): Promise<{ bytes: Buffer; atEnd: boolean }> {
  for (let wanted = BATCH_BYTES; ; wanted *= 2) {
    const buffer = Buffer.allocUnsafe(Math.max(Math.min(wanted, size - from), 0));
    const { bytesRead } = await file.read(buffer, 0, buffer.length, from);
    const atEnd = from + wanted >= size;
    if (atEnd || buffer.includes(10)) return { bytes: buffer.subarray(0, bytesRead), atEnd };
  }
}
