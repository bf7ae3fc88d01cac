import { shared } from "../support/shared.ts";
import { escapeRegExp } from "../support/values.ts";
import type { Finding } from "./markers.ts";
import { isPlaceholder, isReference, isWord } from "./value-shapes.ts";

/** Where a secret was learnt, which is also the kind of its marker. */
export type Source = "environment" | "credential";

const MIN_LENGTH = 8;
const MAX_LENGTH = 8192;
/** Each source has its own room, so that the keys of many tenants never push out the process's own. */
const MAX_SECRETS: Record<Source, number> = { environment: 256, credential: 1024 };
/** Wherever a secret lies, a look at three characters this far apart falls within its last eight. */
const STRIDE = MIN_LENGTH - 2;
/** A hash has five bits of each of the three. */
const HASHES = 1 << 15;

/** Up to this many, a pattern is quicker than the hashes, and is worth making anew for each. */
const FEW_SECRETS = 6;

/** One way to write a secret, filed under the hash of the three characters at `offset`. */
interface Entry {
  spelling: string;
  offset: number;
  hash: number;
  source: Source;
}

/** The secrets whose values the process knows. Searching for all of them costs about as much as for one. */
export class KnownSecrets {
  #generation = 0;
  /** The least recently seen comes first. */
  readonly #secrets: Record<Source, Map<string, Entry[]>> = { environment: new Map(), credential: new Map() };
  readonly #byHash = new Map<number, Entry[]>();
  /** Mirrors the keys of that map, and is far quicker to ask. */
  readonly #hasHash = new Uint8Array(HASHES);
  #anyEnd: RegExp | undefined;

  get generation(): number {
    return this.#generation;
  }

  learn(secret: string, source: Source): void {
    const secrets = this.#secrets[source];
    const known = secrets.get(secret);
    if (known) {
      secrets.delete(secret);
      secrets.set(secret, known);
      return;
    }
    if (!isDistinct(secret)) return;
    const entries = entriesOf(secret, source);
    for (const entry of entries) this.#file(entry.hash, (others) => [...others, entry]);
    secrets.set(secret, entries);
    this.#generation++;
    this.#anyEnd = undefined;
    for (const [oldest, forgotten] of secrets) {
      if (secrets.size <= MAX_SECRETS[source]) break;
      secrets.delete(oldest);
      for (const entry of forgotten) this.#file(entry.hash, (all) => all.filter((other) => other !== entry));
    }
  }

  /** Whether `detect` may find anything. */
  mayBeIn(text: string): boolean {
    if (this.#generation === 0 || text.length < MIN_LENGTH) return false;
    if (this.#generation <= FEW_SECRETS) return (this.#anyEnd ??= this.#patternOfEnds()).test(text);
    const found: Finding[] = [];
    this.detect(text, found);
    return found.length > 0;
  }

  #patternOfEnds(): RegExp {
    const ends = [...this.#byHash.values()].flat().map(({ spelling }) => escapeRegExp(spelling.slice(-MIN_LENGTH)));
    return new RegExp([...new Set(ends)].join("|"));
  }

  detect(text: string, found: Finding[]): void {
    if (this.#generation === 0) return;
    const hasHash = this.#hasHash;
    for (let at = STRIDE - 1; at + 3 <= text.length; at += STRIDE) {
      const hash = hashAt(text, at);
      if (hasHash[hash] === 0) continue;
      for (const { spelling, offset, source } of this.#byHash.get(hash) ?? []) {
        const start = at - offset;
        if (start >= 0 && text.startsWith(spelling, start)) {
          found.push({ start, end: start + spelling.length, kind: source });
        }
      }
    }
  }

  #file(hash: number, change: (entries: Entry[]) => Entry[]): void {
    const entries = change(this.#byHash.get(hash) ?? []);
    this.#byHash.set(hash, entries);
    this.#hasHash[hash] = Number(entries.length > 0);
  }
}

/** A word, a number or a path also stands in ordinary text, where removing it would do harm and give it away. */
function isDistinct(value: string): boolean {
  if (value.length < MIN_LENGTH || value.length > MAX_LENGTH) return false;
  return !(isWord(value) || /^[\d.]{1,19}$/.test(value) || isPlaceholder(value) || isReference(value));
}

function hashAt(text: string, at: number): number {
  return (text.charCodeAt(at) & 31) | ((text.charCodeAt(at + 1) & 31) << 5) | ((text.charCodeAt(at + 2) & 31) << 10);
}

/** Keys of one issuer start alike, so they are filed by their ends. */
function entriesOf(secret: string, source: Source): Entry[] {
  const spellings = new Set([secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())]);
  return [...spellings].flatMap((spelling) =>
    Array.from({ length: STRIDE }, (_, step) => {
      const offset = spelling.length - MIN_LENGTH + step;
      return { spelling, offset, hash: hashAt(spelling, offset), source };
    }),
  );
}

/** One set for the process, since a key that one recorder's call carried can turn up in another's. */
export const knownSecrets: KnownSecrets = shared("known-secrets", () => new KnownSecrets());
