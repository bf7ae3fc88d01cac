import stringWidth from "fast-string-width";
import { escapeLine } from "./escape.ts";
import { style, terminalWidth, type Paint } from "./style.ts";

export interface Column {
  header: string;
  align?: "left" | "right" | undefined;
  /** Keeps its full width when the terminal is too narrow. Columns aligned right always do. */
  fixed?: boolean | undefined;
}

/** Plain text, or pieces of it with their colours. The table escapes it. */
export type Cell = string | Piece | (string | Piece)[];
export interface Piece {
  text: string;
  paint: Paint;
}

const GAP = "  ";
const NARROWEST = 10;
/** One huge cell in a pipe is printed whole, but does not pad every other row to its width. */
const WIDEST_PADDING = 120;

/** The lines of a table, for `printLines`. On a terminal, the widest columns are cut to fit. */
export function* tableLines(
  columns: readonly Column[],
  rows: readonly (readonly Cell[])[],
  width: number = terminalWidth(),
): Generator<string> {
  const header = columns.map((column) => ({ text: column.header, paint: style.dim }));
  const lines = (columns.some((column) => column.header) ? [header, ...rows] : rows).map((row) => row.map(piecesOf));
  const widths = columns.map((_, at) => lines.reduce((most, row) => Math.max(most, widthOf(row[at] ?? [])), 0));
  if (width !== Infinity) shrinkToFit(columns, widths, width);
  for (const row of lines) {
    const cells = columns.map(({ align }, at) => {
      const room = widths[at] ?? 0;
      const pieces = cut(row[at] ?? [], room);
      const padding = " ".repeat(Math.max(Math.min(room, WIDEST_PADDING) - widthOf(pieces), 0));
      const text = pieces.map((piece) => piece.text && piece.paint(piece.text)).join("");
      return align === "right" ? padding + text : text + padding;
    });
    yield cells.join(GAP).trimEnd();
  }
}

function piecesOf(cell: Cell): Piece[] {
  return [cell].flat().map((piece) => {
    const { text, paint } = typeof piece === "string" ? { text: piece, paint: String } : piece;
    return { text: escapeLine(text), paint };
  });
}

function widthOf(pieces: Piece[]): number {
  return pieces.reduce((sum, piece) => sum + stringWidth(piece.text), 0);
}

function shrinkToFit(columns: readonly Column[], widths: number[], width: number): void {
  const flexible = columns.flatMap((column, at) => (column.fixed || column.align === "right" ? [] : [at]));
  const fixed = widths.reduce((sum, own, at) => sum + (flexible.includes(at) ? 0 : own), 0);
  let room = width - fixed - GAP.length * (columns.length - 1);
  // The narrowest take what they need, and leave the rest of their share to the wider.
  for (const [done, at] of flexible.sort((a, b) => (widths[a] ?? 0) - (widths[b] ?? 0)).entries()) {
    const share = Math.max(Math.floor(room / (flexible.length - done)), NARROWEST);
    room -= widths[at] = Math.min(widths[at] ?? 0, share);
  }
}

function cut(pieces: Piece[], room: number): Piece[] {
  if (widthOf(pieces) <= room) return pieces;
  const kept: Piece[] = [];
  let left = room - 1;
  for (const { text, paint } of pieces) {
    let head = "";
    for (const character of text) {
      left -= stringWidth(character);
      if (left < 0) return [...kept, { text: `${head}…`, paint }];
      head += character;
    }
    kept.push({ text, paint });
  }
  return kept;
}
