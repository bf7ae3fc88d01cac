import { FORMAT_MARKER, headerOf, lineOf, PACK } from "../journal/lines.ts";
import { type LockOptions, withLock } from "../journal/lock.ts";
import { PackWriter } from "../journal/pack-writer.ts";
import type { Part } from "../journal/reader/parts.ts";
import { isPack, journalFileNames, replacedAmong, type Segment } from "../journal/reader/segments.ts";
import { REPLACEMENT, streamAtomically } from "../journal/replace-file.ts";
import { journalOf } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { randomId } from "../trace/ids.ts";

/** Lets one prune, packing or import at a time change the closed segments. Recorders and readers never wait for it. */
export function withSegmentsLock<T>(dir: string, options: LockOptions, work: () => Promise<T>): Promise<T> {
  const { fs, path } = requireDisk();
  const afterTidying = async (): Promise<T> => {
    // The last holder may have been killed.
    for (const name of [REPLACEMENT, ...replacedAmong(dir, journalFileNames(dir))]) {
      await fs.promises.rm(path.join(journalOf(dir), name), { force: true });
    }
    await fs.promises.rm(path.join(dir, "scores", REPLACEMENT), { force: true });
    return work();
  };
  return withLock(dir, "segments", afterTidying, { waitMs: options.waitMs ?? 600_000, onWait: options.onWait });
}

/**
 * Puts one pack of `parts` in the place of these closed segments, in one step for every reader. Only the first may be a
 * pack itself. Needs the lock.
 */
export async function replaceSegments(
  segments: readonly Segment[],
  parts: AsyncIterable<Part> | Iterable<Part>,
): Promise<void> {
  const { fs, path } = requireDisk();
  const [first] = segments;
  if (!first) return;
  const marker = path.join(path.dirname(first.path), FORMAT_MARKER);
  if (!fs.existsSync(marker)) await streamAtomically(marker, [lineOf(headerOf(randomId()))], REPLACEMENT);
  const target = isPack(first) ? first.path : first.path + PACK;
  const writer = new PackWriter();
  await streamAtomically(target, writer.pieces(parts), REPLACEMENT);
  for (const segment of segments.toReversed()) if (segment.path !== target) fs.rmSync(segment.path, { force: true });
  if (!writer.hasRuns) fs.rmSync(target);
}
