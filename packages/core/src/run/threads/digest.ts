import { hasMethod, isObject } from "../../support/values.ts";
import type { Message } from "../../trace/types.ts";

/** A longer text is hashed once, since each prompt of a loop repeats all before it. */
const SHORT_TEXT = 24;
const MAX_REMEMBERED_CHARACTERS = 4_000_000;
const CHARACTERS_PER_ENTRY = 40;
const MAX_DEPTH = 32;
const MAX_VALUES = 1_000_000;

const remembered = new Map<string, number>();
let rememberedCharacters = 0;

/** A running hash of 53 bits, which stands for a conversation without keeping its text. It is no guard against forgery. */
export class Digest {
  #low = 0x811c9dc5 | 0;
  #high = 0x41c6ce57;
  #values = 0;

  get result(): number {
    return (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
  }

  /** Leaves out reasoning and signatures, which may not survive a trip through a browser or a database. */
  message({ role, parts }: Message): this {
    for (const part of parts) {
      if (part.type === "text") this.value(role).value(part.content);
      else if (part.type === "tool_call") this.value(part.name).value(part.arguments);
      else if (part.type === "tool_call_response") this.value(part.response);
      else if (part.type === "uri") this.value(part.uri);
      else if (part.type === "blob") this.value(typeof part.data === "string" ? part.data : part.data?.length);
    }
    return this;
  }

  /** Equal for equal JSON, whatever the order of its keys. */
  value(value: unknown, depth = 0): this {
    if (typeof value === "string") return this.#text(value);
    if (!isObject(value))
      return this.#text(typeof value === "number" || typeof value === "boolean" ? String(value) : "");
    if (depth > MAX_DEPTH || ++this.#values > MAX_VALUES || ArrayBuffer.isView(value)) return this;
    if (hasMethod(value, "toJSON")) return this.value((value["toJSON"] as () => unknown)(), depth + 1);
    if (Array.isArray(value)) for (const item of value) this.value(item, depth + 1);
    else {
      for (const key of Object.keys(value).sort()) {
        if (value[key] !== undefined) this.#text(key).value(value[key], depth + 1);
      }
    }
    return this.#mix(-2);
  }

  #text(text: string): this {
    if (text.length <= SHORT_TEXT) return this.#characters(text);
    let hash = remembered.get(text);
    if (hash === undefined) {
      hash = new Digest().#characters(text).result;
      remember(text, hash);
    }
    return this.#mix(hash | 0).#mix(Math.floor(hash / 2 ** 32));
  }

  #characters(text: string): this {
    let at = 0;
    for (; at + 1 < text.length; at += 2) this.#mix(text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16));
    if (at < text.length) this.#mix(text.charCodeAt(at));
    return this.#mix(-1);
  }

  #mix(word: number): this {
    const low = Math.imul(this.#low ^ word, 0x9e3779b1);
    const high = Math.imul(this.#high ^ word, 0x5f356495);
    this.#low = low ^ (high >>> 15);
    this.#high = high ^ (this.#low >>> 13);
    return this;
  }
}

function remember(text: string, hash: number): void {
  if (rememberedCharacters > MAX_REMEMBERED_CHARACTERS) {
    remembered.clear();
    rememberedCharacters = 0;
  }
  rememberedCharacters += text.length + CHARACTERS_PER_ENTRY;
  remembered.set(text, hash);
}

export function digestOf(value: unknown): number {
  return new Digest().value(value).result;
}
