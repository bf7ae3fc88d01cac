import { canonicalJson } from "@runtape/core";

/** Numbers values, so that equal ones get the same number whatever their key order. Each object is read once. */
export class Fingerprints {
  readonly #byObject = new WeakMap<object, number>();
  readonly #byJson = new Map<string, number>();

  of(value: unknown): number {
    if (typeof value !== "object" || value === null) return this.#ofJson(JSON.stringify(value ?? null));
    let print = this.#byObject.get(value);
    if (print === undefined) this.#byObject.set(value, (print = this.#ofJson(canonicalJson(value))));
    return print;
  }

  same(a: unknown, b: unknown): boolean {
    return a === b || this.of(a) === this.of(b);
  }

  #ofJson(json: string): number {
    let print = this.#byJson.get(json);
    if (print === undefined) this.#byJson.set(json, (print = this.#byJson.size));
    return print;
  }
}
