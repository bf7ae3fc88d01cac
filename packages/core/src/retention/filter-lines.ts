import { unglued } from "../journal/reader/assembler.ts";
import { linesOf } from "../journal/reader/bytes.ts";
import type { Part } from "../journal/reader/parts.ts";
import { requireDisk } from "../support/platform.ts";

const encoder = new TextEncoder();
const SCORE_LINE = '{"t":"score",';

/** The sinks have had these lines, and their text must not outlive the runs that they are about. */
export function withoutScores(part: Part): Part {
  const { Buffer } = requireDisk().buffer;
  const hasScores = (bytes: Uint8Array): boolean =>
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes(SCORE_LINE);
  return filtered(part, (line) => !line.startsWith(SCORE_LINE), hasScores);
}

/** A part with only the lines that `keeps` accepts. A chunk that `mayChange` rules out is not decoded. */
export function filtered(
  part: Part,
  keeps: (line: string) => boolean,
  mayChange?: (bytes: Uint8Array) => boolean,
): Part {
  return {
    ...part,
    *chunks() {
      for (const bytes of part.chunks()) {
        if (mayChange?.(bytes) === false) yield bytes;
        else
          yield encoder.encode(
            [...linesOf(bytes)]
              .flatMap(unglued)
              .filter(keeps)
              .map((line) => `${line}\n`)
              .join(""),
          );
      }
    },
  };
}
