import { requireDisk } from "../../support/platform.ts";
import { NEWLINE } from "../lines.ts";
import type { RunRecord } from "../records.ts";
import { type AssemblerOptions, RunAssembler, runNumberOf } from "./assembler.ts";
import type { Part } from "./parts.ts";
import { Values } from "./values.ts";

const PIECE_BYTES = 64_000;

/** With more runs, most pieces have one. A longer part is not held in memory whole. */
const MOST_RUNS = 16;
const MOST_BYTES = 32_000_000;
const LABELS = /^\{"t":"(?:run|note)",/;

/** The numbers of the runs whose labels have one of these texts, if there are some and not many. */
export function fewRunsWith(texts: readonly string[], part: Part): number[] | undefined {
  if (part.size > MOST_BYTES) return undefined;
  const runs = new Set<number>();
  for (const piece of piecesOf(part)) {
    for (const text of texts) {
      for (let at = piece.indexOf(text); at >= 0; at = piece.indexOf(text, at + 1)) {
        const line = piece.toString("utf8", piece.lastIndexOf(NEWLINE, at) + 1, at + 1);
        const r = LABELS.test(line) ? runNumberOf(line) : undefined;
        if (r !== undefined && runs.add(r).size > MOST_RUNS) return undefined;
      }
    }
  }
  return runs.size > 0 ? [...runs] : undefined;
}

/**
 * Reads the runs with these numbers from just the pieces of a part that have their lines. The other pieces are read only
 * if a value is missing: the first, which has the instructions that most runs share, and then the nearest.
 */
export function assembleFew(part: Part, runs: readonly number[], options: AssemblerOptions): RunAssembler {
  const values = new Values(options.onDamage);
  const others = new RunAssembler({ ...options, values, only: () => false });
  const only = (opening: RunRecord): boolean => runs.includes(opening.r) && (options.only?.(opening) ?? true);
  const assembler = new RunAssembler({ ...options, values, only });
  const passedOver: Uint8Array[] = [];
  let misses = 0;
  values.readMore = () => {
    const piece = misses++ === 0 ? passedOver.shift() : passedOver.pop();
    if (piece) others.push(piece);
    return piece !== undefined;
  };
  for (const piece of piecesOf(part)) {
    if (runs.some((r) => piece.includes(`","r":${r},`))) assembler.push(piece);
    else passedOver.push(piece);
  }
  return assembler;
}

function* piecesOf(part: Part): Generator<Buffer> {
  for (const chunk of part.chunks()) {
    const bytes = requireDisk().buffer.Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    for (let from = 0; from < bytes.length;) {
      const to = bytes.indexOf(NEWLINE, from + PIECE_BYTES) + 1 || bytes.length;
      yield bytes.subarray(from, (from = to));
    }
  }
}
