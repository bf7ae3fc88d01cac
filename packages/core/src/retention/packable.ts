import { IMPORTED, MAX_RUNS_PER_SEGMENT, PACK, SAVED_TRACE_SEGMENT, SEGMENT_BYTES } from "../journal/lines.ts";
import { thisOwner } from "../journal/owner.ts";
import {
  journalFileNames,
  readSegmentState,
  type Segment,
  segmentAt,
  type SegmentState,
} from "../journal/reader/segments.ts";
import { prefixesIn } from "../journal/seal.ts";
import { readBacklogs } from "./backlogs.ts";

export interface Closed {
  segment: Segment;
  state: SegmentState;
}

/** Less than this waits for more, so that a job which records a little at a time leaves few packs. */
export const WORTH_A_PACK_BYTES = 64_000;
/** A smaller store is left as it is, which spares a short program the work. */
const WORTH_A_FIRST_PACK_BYTES = 1_000_000;
const WORTH_A_PACK_SEGMENTS = 64;
const MOST_PARTS = 512;
/** A silent writer on another machine may only be frozen, and would not find its file again. */
const SILENCE_OF_THE_GONE_MS = 86_400_000;

/** The newest closed segments that no sink is owed and that are worth a pack together, oldest first. Or none. */
export function nextToPack(dir: string): Closed[] {
  const all = journalFileNames(dir);
  const names = all.filter((name) => !name.endsWith(PACK) && name !== SAVED_TRACE_SEGMENT);
  const least = all.some((name) => name.endsWith(PACK)) ? WORTH_A_PACK_BYTES : WORTH_A_FIRST_PACK_BYTES;
  if (names.length < WORTH_A_PACK_SEGMENTS && bytesIn(dir, names) < least) return [];
  const { unsent } = readBacklogs(dir);
  const sent = names.filter((name) => !unsent.has(name)).reverse();
  // What an import wrote stays apart, since a later import may replace it.
  const [imported, recorded] = [true, false].map((kind) => sent.filter((name) => name.endsWith(IMPORTED) === kind));
  const group = groupOf(dir, recorded ?? []);
  return group.length > 0 ? group : groupOf(dir, imported ?? []);
}

function bytesIn(dir: string, names: string[]): number {
  return names.reduce((sum, name) => sum + (segmentAt(dir, name)?.size ?? 0), 0);
}

function groupOf(dir: string, names: string[]): Closed[] {
  const group: Closed[] = [];
  let [bytes, runs] = [0, 0];
  for (const name of names) {
    const closed = closedAt(dir, name);
    if (!closed) continue;
    bytes += closed.segment.size;
    runs += prefixesIn(closed.state.seal).length || 1;
    const isTooMuch = bytes > SEGMENT_BYTES || runs > MAX_RUNS_PER_SEGMENT || group.length === MOST_PARTS;
    if (isTooMuch && group.length > 0) break;
    group.unshift(closed);
  }
  return bytes >= WORTH_A_PACK_BYTES || group.length >= WORTH_A_PACK_SEGMENTS ? group : [];
}

function closedAt(dir: string, name: string): Closed | undefined {
  const segment = segmentAt(dir, name);
  const state = segment && readSegmentState(segment);
  if (!segment || !state || state.open) return undefined;
  const isSure = state.seal !== undefined || state.header?.owner?.machine === thisOwner().machine;
  return isSure || Date.now() - segment.mtimeMs > SILENCE_OF_THE_GONE_MS ? { segment, state } : undefined;
}
