import { NEWLINE } from "../journal/lines.ts";
import { runNumberOf } from "../journal/reader/assembler.ts";
import { chunksOf, fileSource, linesOf, readLines } from "../journal/reader/bytes.ts";
import { type Part, partsOf } from "../journal/reader/parts.ts";
import { isPack, listSegments, readSegmentState, type Segment, SegmentGoneError } from "../journal/reader/segments.ts";
import { resolveStoreDir, unless } from "../journal/store-dir.ts";
import type { RunUpdate } from "../sinks/types.ts";
import { Damage, type ReadOptions } from "./read-segment.ts";
import { UpdateTracker } from "./update-tracker.ts";

export interface FollowOptions extends ReadOptions {
  signal?: AbortSignal | undefined;
}

const POLL_MS = 100;

/** Reads one segment as it grows. */
class Follower {
  #offset = 0;
  /** For each run, how many of its lines have been read. */
  readonly #told = new Map<number | undefined, number>();
  readonly #tracker: UpdateTracker;

  constructor(name: string, damage: Damage) {
    this.#tracker = new UpdateTracker({ segment: name, onDamage: damage.onLine });
  }

  skipPast(segment: Segment): this {
    unless("ENOENT", () => {
      for (const bytes of chunksOf(fileSource(segment.path), 0, segment.size)) {
        if (bytes.at(-1) === NEWLINE) this.#tracker.skip(this.#noted(bytes));
      }
    });
    return this;
  }

  /** Returns whether there may be more. */
  *readOn(segment: Segment): Generator<RunUpdate, boolean> {
    const { open, abandoned } = readSegmentState(segment);
    for (let atEnd = open && segment.size === this.#offset; !atEnd;) {
      const lines = unless("ENOENT", () => readLines(fileSource(segment.path), this.#offset));
      if (!lines) return true;
      atEnd = lines.atEnd;
      yield* this.#tracker.take(this.#noted(lines.bytes), { atEnd, last: atEnd && abandoned, force: true });
    }
    return open;
  }

  /** In a pack, offsets are void. The runs that a prune kept have the same numbers and lines. */
  *readRest(part: Part): Generator<RunUpdate> {
    const isNew = (line: string): boolean => {
      const r = runNumberOf(line);
      const told = r === undefined ? 0 : (this.#told.get(r) ?? 0);
      this.#told.set(r, told - 1);
      return told <= 0;
    };
    for (const bytes of part.chunks()) {
      const untold = new TextEncoder().encode([...linesOf(bytes)].filter(isNew).join("\n"));
      yield* this.#tracker.take(untold, { atEnd: false, last: false, force: true });
    }
    yield* this.#tracker.take(new Uint8Array(), { atEnd: true, last: part.abandoned, force: true });
  }

  #noted(bytes: Uint8Array): Uint8Array {
    this.#offset += bytes.length;
    for (const r of [...linesOf(bytes)].map(runNumberOf)) this.#told.set(r, (this.#told.get(r) ?? 0) + 1);
    return bytes;
  }
}

/** Reads what is new in a store each time that it is asked. */
class StoreFollower {
  /** By the name of their segment. One that will not grow has none. */
  readonly #followers = new Map<string, Follower | undefined>();
  readonly #packs = new Set<string>();
  readonly #damage = new Damage();
  readonly #dir: string;

  constructor(dir: string) {
    this.#dir = dir;
    for (const segment of listSegments(dir)) {
      const { open } = readSegmentState(segment);
      if (isPack(segment)) this.#packs.add(segment.name);
      this.#followers.set(segment.name, open ? new Follower(segment.name, this.#damage).skipPast(segment) : undefined);
    }
  }

  *news(options: ReadOptions): Generator<RunUpdate> {
    for (const segment of listSegments(this.#dir)) {
      if (isPack(segment)) yield* this.#newsOfPack(segment);
      else {
        const follower = this.#followerOf(segment.name);
        if (follower && !(yield* follower.readOn(segment))) this.#followers.set(segment.name, undefined);
      }
      this.#damage.tell(segment, options);
    }
  }

  *#newsOfPack(segment: Segment): Generator<RunUpdate> {
    if (this.#packs.has(segment.name)) return;
    this.#packs.add(segment.name);
    try {
      for (const part of partsOf(segment, readSegmentState(segment), this.#damage.onFrame)) {
        yield* this.#followerOf(part.name)?.readRest(part) ?? [];
        this.#followers.set(part.name, undefined);
      }
    } catch (error) {
      if (!(error instanceof SegmentGoneError)) throw error;
    }
  }

  #followerOf(name: string): Follower | undefined {
    if (!this.#followers.has(name)) this.#followers.set(name, new Follower(name, this.#damage));
    return this.#followers.get(name);
  }
}

/** What happens in a store from this call on, until `signal` aborts. */
export function followRuns(dir?: string, options: FollowOptions = {}): AsyncGenerator<RunUpdate> {
  return poll(new StoreFollower(resolveStoreDir(dir)), options);
}

async function* poll(store: StoreFollower, options: FollowOptions): AsyncGenerator<RunUpdate> {
  while (!options.signal?.aborted) {
    yield* store.news(options);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
