import { hash, randomInt } from "node:crypto";

/** Past this many, what is known is forgotten, and a message that returns is stored again. */
const MAX_REMEMBERED = 200_000;

/** The first of a series of keys. Whoever else adds rows starts elsewhere, so no two need to agree. */
export const randomKey = (): number => randomInt(2 ** 48 - 1) * 16;

export const hashOf = (json: string): string => hash("sha256", json, "base64");

export function remember<Value>(known: Map<string, Value>, key: string, value: Value): void {
  if (known.size >= MAX_REMEMBERED) known.clear();
  known.set(key, value);
}

export interface Text {
  id: number;
  hash: string;
  isRepeated: boolean;
}

/** The distinct messages that have been given to one database, whichever run held them. */
export class Texts {
  /** The id of the newest, once there is one. */
  newest: number | undefined;
  /** The length of those that came a second time. */
  repeatedLength = 0;
  /** Only those that came a second time, as most never do. */
  readonly #byObject = new WeakMap<object, Text>();
  readonly #byHash = new Map<string, Text>();

  /** The stored text of a message, or else what it takes to store it. */
  find(message: object): Text | { hash: string; json: string } {
    const known = this.#byObject.get(message);
    if (known) return known;
    const json = JSON.stringify(message);
    const hash = hashOf(json);
    const equal = this.#byHash.get(hash);
    if (!equal) return { hash, json };
    this.#byObject.set(message, equal);
    if (!equal.isRepeated) this.repeatedLength += json.length;
    equal.isRepeated = true;
    return equal;
  }

  add(hash: string): number {
    const text = { id: this.newest === undefined ? randomKey() : this.newest + 1, hash, isRepeated: false };
    this.newest = text.id;
    remember(this.#byHash, hash, text);
    return text.id;
  }
}
