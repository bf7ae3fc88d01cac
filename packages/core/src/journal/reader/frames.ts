import { requireDisk, requireZlib } from "../../support/platform.ts";
import type { FrameRecord } from "../records.ts";
import { type ByteSource, lineAt, recordIn } from "./bytes.ts";

export interface Frame extends FrameRecord {
  /** Where its compressed bytes begin. */
  offset: number;
}

/** `undefined` if no frame begins there. */
function frameAt(file: ByteSource & { size: number }, offset: number): Frame | undefined {
  const line = lineAt(file, offset);
  const record = recordIn(line);
  if (record?.t !== "frame" || !Number.isInteger(record.bytes) || record.bytes < 0 || record.bytes > file.size)
    return undefined;
  const isPart = (part: unknown): boolean =>
    Array.isArray(part) && typeof part[0] === "string" && Number.isInteger(part[1]);
  const hasParts = Array.isArray(record.parts) && record.parts.every(isPart);
  return hasParts || record.parts === undefined ? { ...record, offset: offset + line.length } : undefined;
}

/** The frames of a pack that hold lines, and whether those are all of them. */
export function framesOf(file: ByteSource & { size: number }): { frames: Frame[]; isWhole: boolean } {
  const frames: Frame[] = [];
  let at = lineAt(file, 0).length;
  for (let frame = frameAt(file, at); frame; frame = frameAt(file, at)) {
    // Only the checksum tells a frame that has no parts from one that has lost them.
    if (frame.parts) frames.push(frame);
    else if (!compressedOf(file, frame)) break;
    at = frame.offset + frame.bytes + 1;
  }
  return { frames, isWhole: recordIn(lineAt(file, at))?.t === "seal" };
}

/** The start of the SHA-256 of a frame's parts and compressed bytes. */
export function sumOf(compressed: Uint8Array, parts: FrameRecord["parts"] = []): string {
  return requireDisk()
    .crypto.createHash("sha256")
    .update(JSON.stringify(parts))
    .update(compressed)
    .digest("hex")
    .slice(0, 16);
}

/** `undefined` if the frame is damaged. */
function compressedOf(file: ByteSource, { offset, bytes, parts, sum }: Frame): Uint8Array | undefined {
  const compressed = file.read(offset, bytes);
  return sumOf(compressed, parts) === sum ? compressed : undefined;
}

/** One command may read a pack several times: to find the last run, to read it, and to list its neighbours. */
let latest: { sum: string; content: WeakRef<Uint8Array> } | undefined;

/** `undefined` if the frame is damaged. */
export function contentOf(file: ByteSource, frame: Frame): Uint8Array | undefined {
  const compressed = compressedOf(file, frame);
  if (!compressed) return undefined;
  const known = latest?.sum === frame.sum ? latest.content.deref() : undefined;
  if (known) return known;
  const chunkSize = Math.min(1 << 23, 16_384 + frame.bytes * 16);
  const content = requireZlib().brotliDecompressSync(compressed, { chunkSize });
  latest = { sum: frame.sum, content: new WeakRef(content) };
  return content;
}

/** Whether any line of a pack cannot be read. */
export function isDamaged(file: ByteSource & { size: number }): boolean {
  const { frames, isWhole } = framesOf(file);
  return !isWhole || frames.some((frame) => !compressedOf(file, frame));
}
