import { type Connection, literal, select } from "../database/connect.ts";
import { STORED_TABLES } from "../schema/storage.ts";
import * as repair from "./repair.ts";
import * as runRows from "./run-rows.ts";
import * as spanRows from "./span-rows.ts";
import { type Lines, load, stage } from "./stage.ts";

/** How much of a segment the database holds. It is stored in the same transaction as the rows. */
export interface Cursor {
  key: number;
  name: string;
  /** The id in the segment's header. */
  id: string;
  bytes: number;
  lines: number;
  closed: boolean;
  /** The file's size and time when it was last read to its end. */
  stamp: string;
  /** Some of its runs gave way to their copies in another segment. */
  superseded?: boolean;
}

/** New lines of a segment, and the cursor after them. */
export interface Piece extends Lines {
  cursor: Cursor;
  /** Nothing follows, so what is unfinished has crashed. */
  crashed: boolean;
}

export function newCursor(key: number, name: string, id: string): Cursor {
  return { key, name, id, bytes: 0, lines: 0, closed: false, stamp: "" };
}

export function readCursors(db: Connection, where = "true"): Promise<Cursor[]> {
  return select<Cursor>(
    db,
    `SELECT *, key IN (FROM runtape_data.superseded) AS superseded FROM runtape_data.segments WHERE ${where}`,
  );
}

export async function nextKey(db: Connection): Promise<number> {
  const [row] = await select<{ key: number | null }>(db, "SELECT max(key) AS key FROM runtape_data.segments");
  return (row?.key ?? 0) + 1;
}

/** Moves a cursor over `bytes`. */
export function advance(from: Cursor, bytes: Uint8Array): Piece {
  let lines = from.lines;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = buffer.indexOf(10); at !== -1; at = buffer.indexOf(10, at + 1)) lines++;
  const cursor = { ...from, bytes: from.bytes + bytes.length, lines };
  return { key: from.key, linesBefore: from.lines, bytes, cursor, crashed: false };
}

/** The work that needs no stored row, and so can go on while another connection commits. */
const DIGEST = `${spanRows.PAIR_LINES}; ${runRows.SUM_UP_RUNS}`;

/** Reads the pieces, at most one per segment, into this connection. It changes nothing that is stored. */
export async function parse(db: Connection, pieces: Piece[], warn: (message: string) => void): Promise<void> {
  const batch = pieces.filter(hasLines);
  if (batch.length === 0) return;
  // A batch is too small to share among threads, and a connection spins while it waits for another thread's task.
  await db.run("SET threads = 1");
  await load(db, batch);
  await stage(db);
  const skipped = await select<Skipped>(db, repair.FIND_DAMAGE);
  if (skipped.length > 0) await stage(db, true);
  await db.run(`DROP TABLE pieces; ${repair.DROP_REPEATS}; ${DIGEST}`);
  if (batch.every(isFirst)) await db.run(`${runRows.findNewRuns("lines")}; ${spanRows.FIND_FIRST_SPANS}`);
  for (const { key, count, firstLine } of skipped) {
    const name = pieces.find((piece) => piece.key === key)?.cursor.name;
    warn(
      `Skipped ${count === 1 ? "a torn or corrupt line" : `${count} torn or corrupt lines`} in ${name}, from line ${firstLine}.`,
    );
  }
}

const hasLines = (piece: Piece): boolean => piece.bytes.length > 0;
/** Nothing of its segment is stored yet, and a run never leaves its segment. */
const isFirst = (piece: Piece): boolean => piece.linesBefore === 0;

/** Stores what `parse` read, and the cursors, in one transaction. After a failure, close the connection. */
export async function commit(db: Connection, pieces: Piece[]): Promise<void> {
  await db.run(`BEGIN; ${saveCursors(pieces.map((piece) => piece.cursor))}`);
  if (pieces.some(hasLines)) await addLines(db, pieces.filter(hasLines));
  const touched = pieces.some(hasLines) ? ["SELECT run FROM news"] : [];
  const crashed = pieces.filter((piece) => piece.crashed).map((piece) => piece.key);
  if (crashed.length > 0) {
    await db.run(runRows.markCrashed(crashed));
    touched.push(`SELECT run FROM runtape_data.spans WHERE status = 'crashed' AND ${runRows.inSegments(crashed)}`);
  }
  if (touched.length > 0) await db.run(runRows.updateTotals(touched.join(" UNION ALL ")));
  await db.run("COMMIT; DROP TABLE IF EXISTS lines; DROP TABLE IF EXISTS pairs");
}

/** Drops segments and their rows. */
export async function forget(db: Connection, keys: number[]): Promise<void> {
  const deletes = ["segments", "superseded"].map(
    (table) => `DELETE FROM runtape_data.${table} WHERE key IN (${keys.join()});`,
  );
  await db.run(`BEGIN; ${deleteRows(runRows.inSegments(keys))}; ${deletes.join(" ")} COMMIT`);
}

function deleteRows(where: string): string {
  // Runs go last, since `where` may read them.
  return STORED_TABLES.toReversed()
    .map((table) => `DELETE FROM runtape_data.${table} WHERE ${where}`)
    .join("; ");
}

function saveCursors(cursors: Cursor[]): string {
  const rows = cursors.map(({ key, name, id, bytes, lines, closed, stamp }) =>
    [key, name, id, bytes, lines, closed, stamp].map(literal).join(", "),
  );
  return `DELETE FROM runtape_data.segments WHERE key IN (${cursors.map((cursor) => cursor.key).join(", ")});
    INSERT INTO runtape_data.segments VALUES (${rows.join("), (")})`;
}

interface Skipped {
  key: number;
  count: number;
  firstLine: number;
}

/** Which of the rarer statements the staged lines need. */
const NEEDS = `SELECT
  (SELECT bool_or(NOT is_new) FROM heads) AS lateEnds, bool_or(t = 'fate') AS fates,
  bool_or(t = 'start' AND (id IS NOT NULL OR p IS NOT NULL)) AS parents,
  EXISTS (FROM lines ANTI JOIN heads USING (run, s) WHERE t = 'end') AS lostStarts FROM lines`;
type Needs = Record<"lateEnds" | "fates" | "parents" | "lostStarts", boolean>;

async function addLines(db: Connection, batch: Piece[]): Promise<void> {
  const exists = async (sql: string): Promise<boolean> => (await select(db, `${sql} LIMIT 1`)).length > 0;
  const lostRuns = await exists(repair.LOST_RUNS);
  if (lostRuns) await db.run(repair.STAND_IN_RUNS);
  const foundByParse = batch.every(isFirst) && !lostRuns;
  if (!foundByParse) await db.run(runRows.findNewRuns("lines ANTI JOIN runtape_data.runs USING (run)"));
  if (await exists(runRows.SUPERSEDED_RUNS)) {
    await db.run(`${runRows.NOTE_SUPERSEDED}; ${deleteRows(`run IN (${runRows.SUPERSEDED_RUNS})`)}`);
  }
  await db.run(runRows.INSERT_RUNS);
  if (!foundByParse) await db.run(spanRows.FIND_SPANS);
  const [needs] = await select<Needs>(db, NEEDS);
  const statements = [
    needs?.lostStarts && `${repair.STAND_IN_STARTS}; ${DIGEST}; ${spanRows.FIND_SPANS}`,
    spanRows.INSERT_SHARED,
    spanRows.INSERT_SPANS,
    needs?.lateEnds && spanRows.END_EARLIER_SPANS,
    needs?.fates && spanRows.APPLY_FATES,
    needs?.parents && spanRows.LINK_IMPORTED_PARENTS,
    runRows.UPDATE_STATES,
    runRows.CRASH_LEFT_OVER,
  ];
  for (const statement of statements) if (statement) await db.run(statement);
}
