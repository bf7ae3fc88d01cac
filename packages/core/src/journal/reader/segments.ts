import { requireDisk } from "../../support/platform.ts";
import { FORMAT_MARKER, PACK } from "../lines.ts";
import { isAlive } from "../owner.ts";
import { type HeaderRecord, JOURNAL_FORMAT, type SealRecord } from "../records.ts";
import { journalOf, listFolder, unless } from "../store-dir.ts";
import { lastLine, lineAt, recordIn, withFile } from "./bytes.ts";
import { framesOf } from "./frames.ts";
import { isSeal } from "./valid-record.ts";

/** A file of the journal: a segment as it was written, or a pack of closed ones. */
export interface Segment {
  /** A pack has the name of its first part. */
  name: string;
  path: string;
  size: number;
  mtimeMs: number;
}

/** What the first and last lines of a file tell, and whether its writer is alive. */
export interface SegmentState {
  /** Absent if the first line is damaged, or not written yet. */
  header: HeaderRecord | undefined;
  seal: SealRecord | undefined;
  /** Its writer is alive and has not sealed it. */
  open: boolean;
  /** Its writer is gone, so the runs in it that have not ended never will. Ask before reading the lines. */
  abandoned: boolean;
}

/** A later runtape wrote the segment, in a format that this one cannot read. */
export class NewerFormatError extends Error {
  override readonly name = "NewerFormatError";
}

/** The segment was pruned or packed since it was listed, so the list is out of date. */
export class SegmentGoneError extends Error {
  override readonly name = "SegmentGoneError";

  constructor({ path }: Segment) {
    super(`${path} is gone.`);
  }
}

const MOST_LISTINGS = 20;

export const isPack = ({ path }: Segment): boolean => path.endsWith(PACK);

/** A text that changes whenever a segment's file does. */
export const stampOf = (segment: Segment): string => `${segment.size} ${segment.mtimeMs}`;

export const segmentAt = (dir: string, fileName: string): Segment | undefined => segmentIn(journalOf(dir), fileName);

function segmentIn(journal: string, fileName: string): Segment | undefined {
  const { fs, path } = requireDisk();
  // To normalise the path of each file takes longer than to look at the file.
  const file = journal + path.sep + fileName;
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  const name = fileName.endsWith(PACK) ? fileName.slice(0, -PACK.length) : fileName;
  return stats?.isFile() ? { name, path: file, size: stats.size, mtimeMs: stats.mtimeMs } : undefined;
}

/** The names of the journal's files, oldest first. */
export function journalFileNames(dir: string): string[] {
  const names = listFolder(journalOf(dir));
  return names.filter((name) => (name.endsWith(".jsonl") || name.endsWith(PACK)) && name !== FORMAT_MARKER);
}

/**
 * The segments among these files that a pack has taken the place of, in the order in which to delete them. Its first
 * part goes last, so a pack has left none behind unless that one is still beside it.
 */
export function replacedAmong(dir: string, fileNames: readonly string[]): string[] {
  const names = new Set(fileNames);
  return fileNames
    .filter((name) => names.has(name + PACK))
    .flatMap((name) => {
      const pack = requireDisk().path.join(journalOf(dir), name + PACK);
      const { frames = [] } = unless("ENOENT", () => withFile(pack, framesOf)) ?? {};
      const parts = frames.flatMap((frame) => frame.parts?.map(([part]) => part) ?? []);
      return [...new Set(parts.filter((part) => part !== name && names.has(part))), name];
    });
}

/** Oldest first. A store that does not exist has none. */
export function listSegments(dir: string): Segment[] {
  const journal = journalOf(dir);
  for (let listings = 1, names = journalFileNames(dir); ; listings++) {
    const replaced = new Set(replacedAmong(dir, names));
    const segments = names.filter((name) => !replaced.has(name)).flatMap((name) => segmentIn(journal, name) ?? []);
    // A pack that appeared meanwhile may hold segments that were gone before their turn.
    const listed = new Set(names);
    names = journalFileNames(dir);
    if (listings === MOST_LISTINGS || names.every((name) => listed.has(name) || !name.endsWith(PACK))) return segments;
  }
}

/** The state of each sealed file that the last listings had. One command may go through a store several times. */
const sealedStates = new Map<string, SegmentState>();
const MOST_SEALED_STATES = 256;

/** Throws `NewerFormatError` for a segment that this version cannot read. */
export function readSegmentState(segment: Segment): SegmentState {
  const key = `${segment.path} ${stampOf(segment)}`;
  const state = sealedStates.get(key) ?? stateOf(segment);
  if (sealedStates.size >= MOST_SEALED_STATES) sealedStates.clear();
  if (state.seal) sealedStates.set(key, state);
  return state;
}

function stateOf(segment: Segment): SegmentState {
  const [first, last] =
    unless("ENOENT", () => withFile(segment.path, (file) => [lineAt(file, 0), lastLine(file)].map(recordIn))) ?? [];
  const header = first?.t === "journal" ? first : undefined;
  if (header && header.format > JOURNAL_FORMAT) {
    throw new NewerFormatError(
      `${segment.path} is in journal format ${header.format}, and this runtape reads up to format ${JOURNAL_FORMAT}. Upgrade runtape to read it.`,
    );
  }
  const seal = isSeal(last) ? last : undefined;
  if (!header) {
    const beingCreated = segment.size === 0 && Date.now() - segment.mtimeMs < 60_000;
    return { header, seal, open: beingCreated, abandoned: !beingCreated };
  }
  const open = !seal && header.owner != null && isAlive(header.owner, segment.mtimeMs);
  return { header, seal, open, abandoned: header.owner != null && !open };
}
