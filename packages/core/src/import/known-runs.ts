import { sealPrefixOf } from "../journal/seal.ts";
import { SegmentFile } from "../retention/inventory.ts";
import { readSegmentRuns } from "../store/read-segment.ts";
import { listSegments, stampOf } from "../journal/reader/segments.ts";
import { hasEnded } from "../trace/outcome.ts";
import type { ContentMode, Run } from "../trace/types.ts";

/** How much of a run one copy holds. */
export interface Extent {
  hasEnded: boolean;
  endedSpans: number;
  /** Greater for a copy that keeps more of each text. */
  content: number;
  /** Joined by spaces, which takes far less memory than a list. Inferred spans are left out. */
  spanIds: string;
}

const CONTENT_RANKS: Record<ContentMode, number> = { none: 0, preview: 1, full: 2 };

export function extentOf(run: Run): Extent {
  const seen = run.spans.filter((span) => !span.inferred);
  return {
    hasEnded: hasEnded(run),
    endedSpans: seen.filter(hasEnded).length,
    content: CONTENT_RANKS[run.content ?? "full"],
    spanIds: seen.map((span) => span.id).join(" "),
  };
}

const SPANS_ALONE = { withContent: false, onWarning: (): void => {} };

interface Entry {
  file: SegmentFile;
  prefixes: Set<string>;
  extents?: Map<string, Extent>;
}

/** Finds a store's runs by id. A segment is read only when its seal may list the run, and once until it changes. */
export class KnownRuns {
  readonly #dir: string;
  #entries = new Map<string, Entry>();

  constructor(dir: string) {
    this.#dir = dir;
  }

  async find(ids: readonly string[]): Promise<Map<string, Extent & { file: SegmentFile }>> {
    await this.#refresh();
    const found = new Map<string, Extent & { file: SegmentFile }>();
    const wanted = ids.map((id) => [id, sealPrefixOf(id)] as const);
    for (const entry of this.#entries.values()) {
      for (const [id, prefix] of wanted) {
        if (!entry.prefixes.has(prefix)) continue;
        entry.extents ??= new Map(
          readSegmentRuns(entry.file.segment, SPANS_ALONE).map((run) => [run.id, extentOf(run)]),
        );
        const extent = entry.extents.get(id);
        if (extent) found.set(id, { ...extent, file: entry.file });
      }
    }
    return found;
  }

  async #refresh(): Promise<void> {
    const entries = new Map<string, Entry>();
    for (const segment of listSegments(this.#dir)) {
      const stamp = `${segment.name} ${stampOf(segment)}`;
      let entry = this.#entries.get(stamp);
      if (!entry) {
        const file = new SegmentFile(segment);
        entry = { file, prefixes: new Set(await file.prefixes()) };
      }
      entries.set(stamp, entry);
    }
    this.#entries = entries;
  }
}
