import { NEWLINE } from "../lines.ts";
import type { RunRecord } from "../records.ts";
import { type AssemblerOptions, RunAssembler, runNumberOf } from "./assembler.ts";
import { recordIn } from "./bytes.ts";
import { type Part, PIECE_BYTES, piecesOf } from "./parts.ts";
import { isRunEvent } from "./valid-record.ts";
import { Values } from "./values.ts";

/** What a reader knows of the runs that it wants, which may spare it the others. */
export interface Hints {
  /** It wants only runs that have one of these texts in their labels. */
  texts?: readonly string[] | undefined;
  /** It wants at most this many, those that started last. */
  newest?: number | undefined;
}

/** With more runs, looking for each in each piece takes longer than reading the piece. */
const MOST_SOUGHT = 16;
/** A longer part is not held in memory whole. */
const MOST_BYTES = 32_000_000;
const OPENING = '{"t":"run",';
const LABELS = /^\{"t":"(?:run|note)",/;

/** Reads the wanted runs from just the pieces of a part that have their lines, or gives `undefined` if it cannot. */
export function assembleFew(part: Part, { texts, newest }: Hints, options: AssemblerOptions): RunAssembler | undefined {
  if ((texts ?? newest) === undefined || part.size <= PIECE_BYTES || part.size > MOST_BYTES) return undefined;
  const pieces = [...piecesOf(part)];
  const runs = texts ? runsWith(texts, pieces) : newestRuns(newest as number, pieces);
  // None may mean that the wanted run's first line is damaged.
  return runs.size > 0 ? assembleFrom(pieces, runs, options) : undefined;
}

function runsWith(texts: readonly string[], pieces: Buffer[]): Set<number> {
  const runs = new Set<number>();
  for (const text of texts) {
    for (const line of linesWith(text, pieces)) {
      const start = line.toString("latin1", 0, 32);
      const r = LABELS.test(start) ? runNumberOf(start) : undefined;
      if (r !== undefined) runs.add(r);
    }
  }
  return runs;
}

/** Empty if that is all of them. */
function newestRuns(count: number, pieces: Buffer[]): Set<number> {
  const openings = Array.from(linesWith(OPENING, pieces), recordIn).filter(isOpening);
  const since = openings.map(({ at }) => at).sort((a, b) => b - a)[count - 1] ?? -Infinity;
  const older = new Set(openings.filter(({ at }) => at < since).map(({ r }) => r));
  if (older.size === 0) return older;
  // The number after a run's may be that of one whose first line was lost.
  const numbers = openings.flatMap(({ r }) => (older.has(r) ? [] : [r, r + 1]));
  return new Set(numbers.filter((r) => !older.has(r)));
}

const isOpening = (record: unknown): record is RunRecord => isRunEvent(record) && record.t === "run";

/**
 * The first piece is always read, as it has the header and the instructions that most runs share. One that has no line
 * of these runs is read only if a value is missing, the nearest first.
 */
function assembleFrom(pieces: Buffer[], runs: Set<number>, options: AssemblerOptions): RunAssembler {
  const values = new Values(options.onDamage);
  const others = new RunAssembler({ ...options, values, only: () => false });
  const only = (opening: RunRecord): boolean => runs.has(opening.r) && (options.only?.(opening) ?? true);
  const assembler = new RunAssembler({ ...options, values, only });
  const passedOver: Uint8Array[] = [];
  values.readMore = () => {
    const piece = passedOver.pop();
    if (piece) others.push(piece);
    return piece !== undefined;
  };
  const marks = [...runs].sort((a, b) => a - b).map((r) => `","r":${r},`);
  const first = pieces.findIndex((piece) => piece.includes(marks[0] as string));
  const hasLines = (piece: Buffer): boolean => runs.size > MOST_SOUGHT || marks.some((mark) => piece.includes(mark));
  for (const [at, piece] of pieces.entries()) {
    if (at === 0 || (at >= first && hasLines(piece))) assembler.push(piece);
    else passedOver.push(piece);
  }
  return assembler;
}

function* linesWith(text: string, pieces: Buffer[]): Generator<Buffer> {
  for (const piece of pieces) {
    for (let at = piece.indexOf(text); at >= 0;) {
      const end = piece.indexOf(NEWLINE, at) + 1 || piece.length;
      yield piece.subarray(piece.lastIndexOf(NEWLINE, at) + 1, end);
      at = piece.indexOf(text, end);
    }
  }
}
