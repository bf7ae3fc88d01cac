import { NEWLINE } from "../lines.ts";
import type { JournalRecord } from "../records.ts";
import { parseJson } from "../../support/json.ts";
import { requireDisk } from "../../support/platform.ts";

export interface ByteSource {
  /** Fewer bytes than asked for means the end. */
  read(offset: number, length: number): Uint8Array;
}

const CHUNK_BYTES = 1_000_000;

export function readRange(path: string, offset: number, length: number): Uint8Array {
  return withFile(path, (file) => file.read(offset, length));
}

/** Reads through one handle, so that a file which is replaced meanwhile is seen in one version. */
export function withFile<T>(path: string, use: (file: ByteSource & { size: number }) => T): T {
  const { fs } = requireDisk();
  const fd = fs.openSync(path, "r");
  try {
    return use({ size: fs.fstatSync(fd).size, ...openSource(fd) });
  } finally {
    fs.closeSync(fd);
  }
}

export function openSource(fd: number): ByteSource {
  const { fs, buffer } = requireDisk();
  return {
    read(offset, length) {
      const bytes = buffer.Buffer.allocUnsafe(length);
      return bytes.subarray(0, fs.readSync(fd, bytes, 0, length, offset));
    },
  };
}

export function memorySource(bytes: Uint8Array): ByteSource {
  return { read: (offset, length) => bytes.subarray(offset, offset + length) };
}

export function fileSource(path: string): ByteSource {
  return { read: (offset, length) => readRange(path, offset, length) };
}

export interface Lines {
  /** Whole lines. */
  bytes: Uint8Array;
  atEnd: boolean;
  /** The length of a last line that has no end yet. */
  torn: number;
}

/** About a megabyte of whole lines from `offset`, or one longer line. */
export function readLines(source: ByteSource, offset: number, limit: number = Infinity): Lines {
  for (let wanted = CHUNK_BYTES; ; wanted *= 4) {
    const bytes = source.read(offset, Math.min(wanted, limit - offset));
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    const atEnd = bytes.length < wanted;
    if (end > 0 || atEnd) return { bytes: bytes.subarray(0, end), atEnd, torn: atEnd ? bytes.length - end : 0 };
  }
}

const FIRST_GUESS_BYTES = 1024;

/** The line that starts at `offset`, with its newline if it has one. */
export function lineAt(source: ByteSource, offset: number): Uint8Array {
  for (let wanted = FIRST_GUESS_BYTES; ; wanted *= 16) {
    const bytes = source.read(offset, wanted);
    const end = bytes.indexOf(NEWLINE) + 1;
    if (end > 0) return bytes.subarray(0, end);
    if (bytes.length < wanted || wanted > CHUNK_BYTES) return bytes;
  }
}

/** A file's last line, or the end of it if it is very long. */
export function lastLine(file: ByteSource & { size: number }): Uint8Array {
  for (let wanted = 4 * FIRST_GUESS_BYTES; ; wanted *= 16) {
    const tail = file.read(Math.max(0, file.size - wanted), Math.min(wanted, file.size));
    const start = tail.lastIndexOf(NEWLINE, -3) + 1;
    if (start > 0 || wanted >= Math.min(file.size, CHUNK_BYTES / 4)) return tail.subarray(start);
  }
}

/** The record of a line that `lineAt` or `lastLine` gave. */
export function recordIn(bytes: Uint8Array): JournalRecord | undefined {
  return parseLine(decoder.decode(bytes));
}

/** All lines from `from` to `to`, in chunks. The last chunk may lack its newline. */
export function* chunksOf(source: ByteSource, from = 0, to: number = Infinity): Generator<Uint8Array> {
  for (let offset = from; ;) {
    const { bytes, atEnd, torn } = readLines(source, offset, to);
    offset += bytes.length;
    yield bytes;
    if (torn > 0) yield source.read(offset, torn);
    if (atEnd) return;
  }
}

const decoder = new TextDecoder();

/** Each line that is not blank. Decoding by the line keeps ASCII lines in the engine's compact form. */
export function* linesOf(bytes: Uint8Array): Generator<string, undefined> {
  for (let start = 0; start < bytes.length;) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    const line = decoder.decode(bytes.subarray(start, end)).trim();
    if (line) yield line;
    start = end + 1;
  }
}

/** Not checked beyond being JSON. */
export function parseLine(line: string): JournalRecord | undefined {
  return (parseJson(line) as JournalRecord | null) ?? undefined;
}
