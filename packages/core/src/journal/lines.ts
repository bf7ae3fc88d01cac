import { type HeaderRecord, JOURNAL_FORMAT, type JournalRecord, type Owner, type SealRecord } from "./records.ts";

export const NEWLINE = 10;
/** Keeps the seal short enough for a reader to find it in one small read. */
export const MAX_RUNS_PER_SEGMENT = 4096;
export const MAX_SEGMENT_BYTES = 4_000_000;

/** The segment of the default trace that lasts between processes. Each change replaces it. */
export const SAVED_TRACE_SEGMENT = "default.jsonl";

export function lineOf(record: JournalRecord): string {
  return `${JSON.stringify(record)}\n`;
}

export function headerOf(id: string, owner?: Owner): HeaderRecord {
  return { t: "journal", format: JOURNAL_FORMAT, id, owner };
}

export function sealOf(runs: readonly { id: string; at: number }[]): SealRecord {
  const starts = runs.map(({ at }) => Math.floor(at));
  const latest = starts.reduce((a, b) => Math.max(a, b), 0);
  const earliest = starts.reduce((a, b) => Math.min(a, b), latest);
  return { t: "seal", runs: runs.map(({ id }) => id.slice(0, 8)).join(" "), latest, earliest };
}

let sequence = 0;

/** Names sort by the time that they were made. */
export function newSegmentName(id: string): string {
  const time = new Date().toISOString().replaceAll(/[-:.]/g, "");
  return `${time}-${(sequence++ % 10_000).toString().padStart(4, "0")}-${id.slice(0, 8)}.jsonl`;
}
