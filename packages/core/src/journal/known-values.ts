/** A value that the segment has. */
export interface Stored {
  readonly n: number;
  readonly characters: number;
  /** The values that its line refers to. */
  readonly results: readonly Stored[] | undefined;
  /** Its first number in a list, once it has one. */
  listedAs: number | undefined;
  /** A run has begun with it as part of an earlier conversation. */
  isHistory: boolean;
}

export interface Known {
  readonly key: unknown;
  /** Not redacted, and never written. */
  readonly copy: unknown;
  readonly stored: Stored;
  /** The others that have its key, and how many that makes. */
  readonly next: Known | undefined;
  readonly depth: number;
  /** The message that came after it when it was last in a prompt. */
  follower?: Known | undefined;
}

export type Comparison<Value> = (copy: unknown, value: Value) => boolean;

/** A value that goes unused while twice this much new text arrives is forgotten, and stored again if it returns. */
const CHARACTERS_PER_GENERATION = 6_000_000;
const CHARACTERS_PER_ENTRY = 400;
const MOST_UNDER_ONE_KEY = 8;

/** The writer's memory of a segment's values, in two generations. A key is anything cheap that equal values share. */
export class KnownValues {
  #entries = new Map<unknown, Known>();
  #older: Map<unknown, Known> | undefined;
  #added = 0;

  get isFull(): boolean {
    return this.#added > CHARACTERS_PER_GENERATION;
  }

  /** Whether so many values have this key, as with tool calls that are all `call_0`, that more need a better one. */
  isCrowded(key: unknown): boolean {
    return (this.#entries.get(key)?.depth ?? 0) >= MOST_UNDER_ONE_KEY;
  }

  find<Value>(key: unknown, value: Value, isSame: Comparison<Value>): Known | undefined {
    const known = search(this.#entries.get(key), value, isSame);
    if (known || !this.#older) return known;
    const older = search(this.#older.get(key), value, isSame);
    return older && this.#link(key, older.copy, older.stored);
  }

  add(key: unknown, copy: unknown, stored: Stored, characters: number = stored.characters): Known {
    this.#added += characters + CHARACTERS_PER_ENTRY;
    return this.#link(key, copy, stored);
  }

  /** Starts a generation, and forgets what the last one did not use. Returns whether there was any such. */
  age(): boolean {
    const forgets = this.#older !== undefined;
    this.#older = this.#entries;
    this.#entries = new Map();
    this.#added = 0;
    // Only `find` brings a value into the new generation.
    for (const known of this.#all()) known.follower = undefined;
    return forgets;
  }

  /** The numbers of the values that `age` left, in order. */
  numbers(): number[] {
    const stored = [...this.#all()].flatMap((known) => [known.stored, ...(known.stored.results ?? [])]);
    return [...new Set(stored.map(({ n }) => n))].sort((a, b) => a - b);
  }

  *#all(): Generator<Known> {
    for (const first of this.#older?.values() ?? []) {
      for (let known: Known | undefined = first; known; known = known.next) yield known;
    }
  }

  #link(key: unknown, copy: unknown, stored: Stored): Known {
    const next = this.#entries.get(key);
    const depth = (next?.depth ?? 0) + 1;
    const known = { key, copy, stored, next, depth, follower: undefined };
    this.#entries.set(key, known);
    return known;
  }
}

function search<Value>(first: Known | undefined, value: Value, isSame: Comparison<Value>): Known | undefined {
  let known = first;
  while (known && !isSame(known.copy, value)) known = known.next;
  return known;
}
