/**
 * JSON values, each stored once and named by its place in a table. A long array is a tree of short ones, so the prompts
 * of a run share their history however it was extended, trimmed or edited.
 */
export type Entry = null | boolean | number | string | Record<string, number> | [kind: "items" | "joined", ...number[]];

const FAN_OUT = 8;

export class ValueTable {
  readonly entries: Entry[] = [];
  /** Each object that was added, at any depth. */
  readonly objects: Map<object, number> = new Map();
  readonly #places = new Map<string, number>();

  add(value: unknown): number {
    if (typeof value !== "object" || value === null) return this.#place((value ?? null) as Entry);
    if (Array.isArray(value))
      return this.#addList(
        "items",
        value.map((item) => this.add(item)),
      );
    let place = this.objects.get(value);
    if (place === undefined) {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined);
      place = this.#place(Object.fromEntries(fields.map(([name, field]) => [name, this.add(field)])));
      this.objects.set(value, place);
    }
    return place;
  }

  #addList(kind: "items" | "joined", places: number[]): number {
    if (places.length <= FAN_OUT) return this.#place([kind, ...places]);
    const pieces: number[] = [];
    for (let at = 0; at < places.length; at += FAN_OUT)
      pieces.push(this.#addList(kind, places.slice(at, at + FAN_OUT)));
    return this.#addList("joined", pieces);
  }

  #place(entry: Entry): number {
    const key = JSON.stringify(entry);
    let place = this.#places.get(key);
    if (place === undefined) {
      place = this.entries.push(entry) - 1;
      this.#places.set(key, place);
    }
    return place;
  }
}

/** Reads values back. Equal ones come back as the same object. */
export function valueReader(entries: readonly Entry[]): (place: number) => unknown {
  const values = new Map<number, unknown>();
  const read = (place: number): unknown => {
    const entry = entries[place];
    if (typeof entry !== "object" || entry === null) return entry;
    if (!values.has(place)) values.set(place, build(entry));
    return values.get(place);
  };
  const build = (entry: Extract<Entry, object>): unknown => {
    if (!Array.isArray(entry)) return Object.fromEntries(Object.entries(entry).map(([name, at]) => [name, read(at)]));
    const [kind, ...places] = entry;
    return kind === "items" ? places.map(read) : places.flatMap(read);
  };
  return read;
}
