/** The JSON of one value. An encoder keeps the bytes that it made of it under its own name. */
export interface Fragment {
  readonly text: string;
  protobuf: Uint8Array | undefined;
  json: Uint8Array | undefined;
}

export function fragmentOf(value: unknown): Fragment {
  return { text: JSON.stringify(value), protobuf: undefined, json: undefined };
}

/**
 * The text of a JSON array, in pieces. Each call of an agent repeats the conversation so far: its spans share the
 * pieces, so a message is encoded once and then only copied.
 */
export class SharedJsonArray {
  readonly items: readonly Fragment[];

  constructor(items: readonly Fragment[]) {
    this.items = items;
  }

  toString(): string {
    return `[${this.items.map((item) => item.text).join(",")}]`;
  }
}
