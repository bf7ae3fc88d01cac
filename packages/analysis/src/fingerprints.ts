/** Numbers JSON values, so that equal ones get the same number whatever their key order. Each object is read once. */
export class Fingerprints {
  readonly #byObject = new WeakMap<object, number>();
  /** A text is looked up as it is, so a long prompt is never copied. */
  readonly #byScalar = new Map<unknown, number>();
  /** Lists and records, spelt with the numbers of what they hold. */
  readonly #bySpelling = new Map<string, number>();

  of(value: unknown): number {
    if (typeof value !== "object" || value === null) return this.#read(value);
    let print = this.#byObject.get(value);
    if (print === undefined) this.#byObject.set(value, (print = this.#read(value)));
    return print;
  }

  same(a: unknown, b: unknown): boolean {
    return a === b || this.of(a) === this.of(b);
  }

  #read(value: unknown): number {
    if (typeof value !== "object" || value === null) return this.#numberIn(this.#byScalar, value ?? null);
    let spelling = Array.isArray(value) ? "[" : "{";
    if (Array.isArray(value)) for (const item of value) spelling += `${this.#read(item)},`;
    else {
      for (const key of Object.keys(value).sort()) {
        const field = (value as Record<string, unknown>)[key];
        if (field !== undefined) spelling += `${this.#read(key)}:${this.#read(field)},`;
      }
    }
    return this.#numberIn(this.#bySpelling, spelling);
  }

  #numberIn<Key>(known: Map<Key, number>, key: Key): number {
    let print = known.get(key);
    if (print === undefined) known.set(key, (print = this.#byScalar.size + this.#bySpelling.size));
    return print;
  }
}
