import { type HeaderRecord, JOURNAL_FORMAT, type JournalRecord, type Owner } from "./records.ts";

export const NEWLINE = 10;
/** Keeps the seal short. */
export const MAX_RUNS_PER_SEGMENT = 4096;
/** To read one run, a reader goes through its whole segment. */
export const SEGMENT_BYTES = 4_000_000;
const MAX_SEGMENT_BYTES = 12_000_000;

/** `history` is the size of the conversations that the segment holds, which a new one would have to store again. */
export function hasRoomForRun(runs: number, bytes: number, history: number): boolean {
  return runs < MAX_RUNS_PER_SEGMENT && bytes < Math.min(SEGMENT_BYTES + 2 * history, MAX_SEGMENT_BYTES);
}

/** The segment of the default trace that lasts between processes. Each change replaces it. */
export const SAVED_TRACE_SEGMENT = "default.jsonl";

/** How the name of a segment ends if an import wrote it. */
export const IMPORTED = ".import.jsonl";

/** What a pack adds to the name of its first part. */
export const PACK = ".pack";
/** Holds only a header, which makes a runtape that knows no packs refuse the store rather than prune half of it. */
export const FORMAT_MARKER = "format.jsonl";

export function lineOf(record: JournalRecord): string {
  return `${JSON.stringify(record)}\n`;
}

export function headerOf(id: string, owner?: Owner, sinks: string[] = []): HeaderRecord {
  return { t: "journal", format: JOURNAL_FORMAT, id, owner, sinks: sinks.length > 0 ? sinks : undefined };
}

let sequence = 0;

/** Names sort by the time that they were made. */
export function newSegmentName(id: string): string {
  const time = new Date().toISOString().replaceAll(/[-:.]/g, "");
  return `${time}-${(sequence++ % 10_000).toString().padStart(4, "0")}-${id.slice(0, 8)}.jsonl`;
}
