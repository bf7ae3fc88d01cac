/**
 * The text of a JSON array that is not written out yet. Each call of an agent repeats its tools and the conversation
 * so far, so an encoding makes the bytes of each item once, and then only copies them.
 */
export class JsonList<Item extends object = object> {
  readonly items: readonly Item[];
  readonly #jsonOf: (item: never) => string;

  /** `items` is not empty. `jsonOf` gives what stands between two commas of the array. */
  constructor(items: readonly Item[], jsonOf: (item: Item) => string) {
    this.items = items;
    this.#jsonOf = jsonOf;
  }

  jsonOf(item: Item): string {
    return this.#jsonOf(item as never);
  }

  toString(): string {
    return `[${this.items.map((item) => this.jsonOf(item)).join(",")}]`;
  }
}
