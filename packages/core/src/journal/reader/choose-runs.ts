import type { RunSummary } from "../../trace/types.ts";
import { NEWLINE } from "../lines.ts";
import type { RunRecord } from "../records.ts";
import { RECORD_START, RunAssembler, runNumberOf } from "./assembler.ts";
import { recordIn } from "./bytes.ts";
import type { Part } from "./parts.ts";
import { isRunEvent } from "./valid-record.ts";

/** What a reader knows of the runs that it wants, which may spare it the others. The first that is given counts. */
export interface Hints {
  /** It wants only runs that have one of these texts in their labels. */
  texts?: readonly string[] | undefined;
  /** It wants only runs that pass this test, which is given a run without its totals, input and output. */
  matches?: ((run: RunSummary) => boolean) | undefined;
  /** It wants at most this many, those that started last. */
  newest?: number | undefined;
}

const OPENING = `${RECORD_START}run",`;
const LABELS = /^\{"t":"(?:run|note)",/;
/** The first letters of the lines that hold a run's labels and its outcome: run, note, trip and done. */
const OF_THE_RUN = new Set(Array.from("rntd", (letter) => letter.charCodeAt(0)));
const START = "s".charCodeAt(0);

/** The numbers of the runs that may be wanted, found without parsing most lines. `undefined` if any may be. */
export function chooseRuns(part: Part, pieces: Buffer[], { texts, matches, newest }: Hints): Set<number> | undefined {
  if (texts) return runsWith(texts, pieces);
  if (matches) return runsThatMatch(matches, part, pieces);
  return newest === undefined ? undefined : newestRuns(newest, pieces);
}

function runsWith(texts: readonly string[], pieces: Buffer[]): Set<number> | undefined {
  const runs = new Set<number>();
  for (const text of texts) {
    for (const line of linesWith(text, pieces)) {
      const head = headOf(line, 0);
      const r = LABELS.test(head) ? runNumberOf(head) : undefined;
      if (r !== undefined) runs.add(r);
    }
  }
  // None may mean that the wanted run's first line is damaged.
  return runs.size > 0 ? runs : undefined;
}

function runsThatMatch(matches: (run: RunSummary) => boolean, part: Part, pieces: Buffer[]): Set<number> {
  const assembler = new RunAssembler({ segment: part.name, withContent: false, onDamage: () => {} });
  const reopens = (head: string): boolean => assembler.runs.get(runNumberOf(head) ?? NaN)?.end !== undefined;
  for (const piece of pieces) {
    for (let from = 0; from < piece.length;) {
      const to = endOfLine(piece, from);
      const letter = piece[from + RECORD_START.length] ?? 0;
      if (OF_THE_RUN.has(letter) || (letter === START && reopens(headOf(piece, from)))) {
        assembler.push(piece.subarray(from, to));
      }
      from = to;
    }
  }
  if (part.abandoned) for (const run of assembler.runs.values()) run.abandon();
  return new Set([...assembler.runs].flatMap(([r, run]) => (matches(run.summary()) ? r : [])));
}

function newestRuns(count: number, pieces: Buffer[]): Set<number> | undefined {
  const openings = Array.from(linesWith(OPENING, pieces), recordIn).filter(isOpening);
  const since = openings.map(({ at }) => at).sort((a, b) => b - a)[count - 1] ?? -Infinity;
  const older = new Set(openings.filter(({ at }) => at < since).map(({ r }) => r));
  if (older.size === 0) return undefined;
  // The number after a run's may be that of one whose first line was lost.
  const numbers = openings.flatMap(({ r }) => (older.has(r) ? [] : [r, r + 1]));
  return new Set(numbers.filter((r) => !older.has(r)));
}

const isOpening = (record: unknown): record is RunRecord => isRunEvent(record) && record.t === "run";

/** Enough of a line to tell its kind and its run. */
const headOf = (bytes: Buffer, from: number): string => bytes.toString("latin1", from, from + 32);
const endOfLine = (bytes: Buffer, from: number): number => bytes.indexOf(NEWLINE, from) + 1 || bytes.length;

function* linesWith(text: string, pieces: Buffer[]): Generator<Buffer> {
  for (const piece of pieces) {
    for (let at = piece.indexOf(text); at >= 0;) {
      const end = endOfLine(piece, at);
      yield piece.subarray(piece.lastIndexOf(NEWLINE, at) + 1, end);
      at = piece.indexOf(text, end);
    }
  }
}
