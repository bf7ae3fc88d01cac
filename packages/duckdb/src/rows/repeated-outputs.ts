import { isObject } from "@runtape/core/adapter";
import { type NewRow, withJson } from "./rows.ts";
import { hashOf, randomKey, remember } from "./texts.ts";

/** A shorter one takes little more than its span does. */
const SHORTEST_SHARED = 1000;

/** Finds the large results that come again, such as the documents of a search, so that spans can refer to one copy. */
export class RepeatedOutputs {
  /** The length of those that it has found. */
  length = 0;
  readonly #rows: NewRow[];
  #nextId = randomKey();
  readonly #byObject = new WeakMap<object, number>();
  /** `null` for one that came once. Its span holds it, so that most queries need no join. */
  readonly #byHash = new Map<string, number | null>();

  constructor(rows: NewRow[]) {
    this.#rows = rows;
  }

  /** A span's row, with its output or with a reference to it. It changes `columns`. */
  share(columns: Record<string, unknown>): NewRow[1] {
    const output = columns["output_json"];
    if (output == null) return columns;
    columns["output_json"] = undefined;
    const stored = this.#store(output);
    return typeof stored === "string" ? withJson(columns, "output_json", stored) : { ...columns, output_id: stored };
  }

  /** The id of the output's row in `outputs`, or else its JSON text. */
  #store(output: unknown): number | string {
    const known = isObject(output) ? this.#byObject.get(output) : undefined;
    if (known !== undefined) return known;
    const text = typeof output === "string" ? output : JSON.stringify(output);
    const toJson = (): string => (typeof output === "string" ? JSON.stringify(output) : text);
    if (text.length < SHORTEST_SHARED) return toJson();
    const hash = typeof output + hashOf(text);
    let id = this.#byHash.get(hash);
    if (id === undefined) {
      remember(this.#byHash, hash, null);
      return toJson();
    }
    if (id === null) {
      id = this.#nextId++;
      this.length += text.length;
      this.#byHash.set(hash, id);
      this.#rows.push(["outputs", withJson({ output_id: id }, "value", toJson())]);
    }
    if (isObject(output)) this.#byObject.set(output, id);
    return id;
  }
}
