import type { LockOptions } from "../journal/lock.ts";
import { isThisOwner } from "../journal/owner.ts";
import { type Part, partsOf } from "../journal/reader/parts.ts";
import { withoutScores } from "./filter-lines.ts";
import { type Closed, nextToPack } from "./packable.ts";
import { replaceSegments, withSegmentsLock } from "./replace-segments.ts";

/** Compresses closed segments into at most this many packs, the newest first, and gives their number. It may be killed at any point. */
export function packStore(dir: string, mostPacks: number, options: LockOptions = {}): Promise<number> {
  return withSegmentsLock(dir, options, async () => {
    for (let packs = 0; packs < mostPacks; packs++) {
      const group = nextToPack(dir);
      if (group.length === 0) return packs;
      await replaceSegments(
        group.map(({ segment }) => segment),
        partsIn(group),
      );
    }
    return mostPacks;
  });
}

function* partsIn(group: Closed[]): Generator<Part> {
  for (const { segment, state } of group) {
    // A segment that has lain on the disk for longer may have been damaged.
    const seal = isThisOwner(state.header?.owner) ? state.seal : undefined;
    for (const part of partsOf(segment, state, () => {})) yield { ...withoutScores(part), seal };
  }
}
