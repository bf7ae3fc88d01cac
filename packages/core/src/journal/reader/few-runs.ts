import type { RunRecord } from "../records.ts";
import { type AssemblerOptions, RunAssembler } from "./assembler.ts";
import { chooseRuns, type Hints } from "./choose-runs.ts";
import { type Part, PIECE_BYTES, piecesOf } from "./parts.ts";
import type { RunBuilder } from "./run-builder.ts";
import { Values } from "./values.ts";

/** With more runs, looking for each in each piece takes longer than reading the piece. */
const MOST_SOUGHT = 16;
/** A longer part is not held in memory whole. */
const MOST_BYTES = 32_000_000;

/** Reads the wanted runs from just the pieces of a part that have their lines, or gives `undefined` if it cannot. */
export function assembleFew(part: Part, hints: Hints, options: AssemblerOptions): RunAssembler | undefined {
  const isHinted = (hints.texts ?? hints.matches ?? hints.newest) !== undefined;
  if (!isHinted || part.size <= PIECE_BYTES || part.size > MOST_BYTES) return undefined;
  const pieces = [...piecesOf(part)];
  const runs = chooseRuns(part, pieces, hints);
  return runs && assembleFrom(runs.size > 0 ? pieces : [], runs, options);
}

/** An end that a retry could undo has an `until`. */
const isOver = ({ end }: RunBuilder): boolean => end !== undefined && end.until === undefined;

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
    if (assembler.runs.size === runs.size && [...assembler.runs.values()].every(isOver)) break;
  }
  return assembler;
}
