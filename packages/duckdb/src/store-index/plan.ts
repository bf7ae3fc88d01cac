import { listSegments, readSegmentState, type Segment } from "@runtape/core/store";
import type { Cursor } from "../ingest/ingester.ts";

export interface Work {
  segment: Segment;
  id: string;
  /** Where to go on. Without it, the segment is read from its start. */
  cursor: Cursor | undefined;
  open: boolean;
  abandoned: boolean;
}

export interface Plan {
  work: Work[];
  /** Segments that were deleted or replaced. */
  obsolete: Cursor[];
}

export const stampOf = (file: { size: number; mtimeMs: number }): string => `${file.size} ${file.mtimeMs}`;
export const isEmpty = (plan: Plan): boolean => plan.work.length === 0 && plan.obsolete.length === 0;

/** What a database with these cursors lacks of the store's journal. */
export function planCatchUp(dir: string, cursors: Cursor[]): Plan {
  const plan = compare(dir, cursors);
  if (plan.obsolete.length === 0 || !cursors.some((cursor) => cursor.superseded)) return plan;
  // The copy of a run that stood may be gone, so the segments with its other copies are read again.
  return compare(
    dir,
    cursors.map((cursor) => (cursor.superseded ? { ...cursor, closed: true, stamp: "" } : cursor)),
  );
}

function compare(dir: string, cursors: Cursor[]): Plan {
  const unmatched = new Map(cursors.map((cursor) => [cursor.name, cursor]));
  const work: Work[] = [];
  for (const segment of listSegments(dir)) {
    const known = unmatched.get(segment.name);
    const unchanged = known?.stamp === stampOf(segment);
    if (unchanged && known.closed) {
      unmatched.delete(segment.name);
      continue;
    }
    const { header, open, abandoned } = readSegmentState(segment);
    const id = header?.id ?? "";
    const cursor = known && !known.closed && known.id === id && known.bytes <= segment.size ? known : undefined;
    if (cursor) unmatched.delete(segment.name);
    if (!(cursor && unchanged && open)) work.push({ segment, id, cursor, open, abandoned });
  }
  return { work, obsolete: [...unmatched.values()] };
}
