import { requireDisk } from "../../support/platform.ts";
import { groupBy } from "../../support/values.ts";
import { NEWLINE } from "../lines.ts";
import type { SealRecord } from "../records.ts";
import { unless } from "../store-dir.ts";
import { type ByteSource, chunksOf, memorySource, openSource, withFile } from "./bytes.ts";
import { contentOf, type Frame, framesOf } from "./frames.ts";
import { isPack, type Segment, SegmentGoneError, type SegmentState } from "./segments.ts";

/** A segment as its writer wrote it, whether it has a file of its own or lies in a pack. */
export interface Part {
  name: string;
  /** Its runs that have not ended never will. */
  abandoned: boolean;
  /** The length of its lines. */
  size: number;
  /** Set where its seal is sure to be true of its lines, so that a pack need not read them. */
  seal?: SealRecord | undefined;
  /** Whole lines, about a megabyte at a time. Only the last may lack its newline. */
  chunks(): Generator<Uint8Array>;
}

/**
 * The parts of a file of the journal, each of which can be read until the next is asked for. `onDamage` is told of each
 * frame that cannot be read. Throws `SegmentGoneError` if the file is gone.
 */
export function* partsOf(segment: Segment, state: SegmentState, onDamage: () => void): Generator<Part> {
  const { fs } = requireDisk();
  const fd = unless("ENOENT", () => fs.openSync(segment.path, "r"));
  if (fd === undefined) throw new SegmentGoneError(segment);
  try {
    const file = { ...openSource(fd), size: fs.fstatSync(fd).size };
    if (isPack(segment)) return yield* packedParts(file, onDamage);
    yield {
      name: segment.name,
      abandoned: state.abandoned,
      size: file.size,
      *chunks() {
        // A live writer may be in the middle of its last line.
        for (const bytes of chunksOf(file, 0, file.size)) if (!state.open || bytes.at(-1) === NEWLINE) yield bytes;
      },
    };
  } finally {
    fs.closeSync(fd);
  }
}

export const PIECE_BYTES = 64_000;

/** Whole lines, in smaller amounts than `chunks` gives. */
export function* piecesOf(part: Part): Generator<Buffer> {
  for (const chunk of part.chunks()) {
    const bytes = requireDisk().buffer.Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    for (let from = 0; from < bytes.length;) {
      const to = bytes.indexOf(NEWLINE, from + PIECE_BYTES) + 1 || bytes.length;
      yield bytes.subarray(from, to);
      from = to;
    }
  }
}

/** The length of a file's lines, uncompressed. */
export function linesSizeOf(segment: Segment): number {
  if (!isPack(segment)) return segment.size;
  const { frames = [] } = unless("ENOENT", () => withFile(segment.path, framesOf)) ?? {};
  return frames.flatMap(({ parts = [] }) => parts).reduce((sum, [, length]) => sum + length, 0);
}

function* packedParts(file: ByteSource & { size: number }, onDamage: () => void): Generator<Part> {
  const { frames, isWhole } = framesOf(file);
  if (!isWhole) onDamage();
  const pieces = frames.flatMap((frame) => {
    let to = 0;
    return (frame.parts ?? []).map(([name, length, abandoned]) => ({
      frame,
      name,
      abandoned,
      from: to,
      to: (to += length),
    }));
  });
  let latest: { frame: Frame; content: Uint8Array | undefined } | undefined;
  function read(frame: Frame): Uint8Array | undefined {
    if (latest?.frame === frame) return latest.content;
    latest = { frame, content: contentOf(file, frame) };
    if (!latest.content) onDamage();
    return latest.content;
  }
  for (const [name, own] of groupBy(pieces, (piece) => piece.name)) {
    yield {
      name,
      abandoned: own.some(({ abandoned }) => abandoned),
      size: own.reduce((sum, { from, to }) => sum + to - from, 0),
      *chunks() {
        for (const { frame, from, to } of own)
          yield* chunksOf(memorySource(read(frame)?.subarray(from, to) ?? new Uint8Array()));
      },
    };
  }
}
