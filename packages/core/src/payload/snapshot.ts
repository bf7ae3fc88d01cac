import { tagOf } from "../support/values.ts";
import type { Json } from "../trace/types.ts";
import { MessageList } from "./message-list.ts";

const MAX_DEPTH = 64;

export interface CopyRules {
  maxValues: number;
  maxCharacters: number;
  /** Gives what stands for binary data. Without it, that is cut. */
  binary?(data: ArrayBufferView | ArrayBuffer): Json;
}

const USUAL_RULES: CopyRules = { maxValues: 200_000, maxCharacters: 8_000_000 };

/** Gives what stands for a conversation, or `undefined` to have it copied like any other list. */
export type ShareList = (list: MessageList | unknown[]) => Json | undefined;

/** Copies the app's values as JSON. What JSON cannot hold, or is past a limit, becomes a marker. Never throws. */
export class Copier {
  /** Roughly the length of the copies as text. */
  characters = 0;
  /** The length of the longest string. */
  longest = 0;
  /** Something was left out for its size, or for being binary. */
  isCut = false;
  /** The app's own data has the key by which the journal refers to a conversation. */
  hasSharedKey = false;
  #values = 0;
  readonly #rules: CopyRules;
  readonly #ancestors: object[] = [];
  readonly #share: ShareList | undefined;

  constructor(share?: ShareList, rules: CopyRules = USUAL_RULES) {
    this.#rules = rules;
    this.#share = share;
  }

  copy(value: unknown): Json {
    this.#values++;
    switch (typeof value) {
      case "string":
        // Dropped whole: only the redactor may cut inside a string, as a secret could lie across the cut.
        if (this.characters > this.#rules.maxCharacters) return this.#cut(`[cut: ${value.length} characters]`);
        if (value.length > this.longest) this.longest = value.length;
        this.characters += value.length;
        return value;
      case "number":
        return Number.isFinite(value) ? value : `[${value}]`;
      case "boolean":
        return value;
      case "bigint":
        return `[bigint ${value}]`;
      case "function":
      case "symbol":
        return `[${typeof value}]`;
      case "object":
        return value === null ? null : this.#descend(value);
      default:
        return null;
    }
  }

  #cut(note: string): string {
    this.isCut = true;
    return note;
  }

  #descend(value: object): Json {
    if (this.#ancestors.includes(value)) return "[circular]";
    if (this.#ancestors.length >= MAX_DEPTH) return this.#cut("[cut: too deep]");
    this.#ancestors.push(value);
    try {
      if (Array.isArray(value)) return this.#share?.(value) ?? this.#items(value, value.length);
      const plain = Object.getPrototypeOf(value) === Object.prototype && !("toJSON" in value);
      return plain ? this.#fields(value) : this.#instance(value);
    } catch {
      return "[unreadable]";
    } finally {
      this.#ancestors.pop();
    }
  }

  #instance(value: object): Json {
    if (MessageList.is(value)) return this.#share?.(value) ?? this.copy(value.messages);
    const tag = tagOf(value);
    if (ArrayBuffer.isView(value) || tag.endsWith("ArrayBuffer")) {
      const data = value as ArrayBuffer;
      return this.#rules.binary ? this.#rules.binary(data) : this.#cut(`[binary: ${data.byteLength} bytes]`);
    }
    if ("toJSON" in value && typeof value.toJSON === "function") {
      const json: unknown = value.toJSON();
      return json === value ? this.#fields(value) : this.copy(json);
    }
    switch (tag) {
      case "Map":
      case "Headers":
        return this.#fields(Object.fromEntries(Array.from(value as Map<unknown, unknown>, namedEntry)));
      case "Set":
        return this.#items(value as Set<unknown>, (value as Set<unknown>).size);
      case "Error":
      case "DOMException":
        return this.#fields(Object.assign({ name: (value as Error).name, message: (value as Error).message }, value));
      case "RegExp":
      case "URLSearchParams":
      case "String":
        return this.copy((value as RegExp).toString());
      case "Object":
        return this.#fields(value);
      default:
        return Object.keys(value).length > 0 ? this.#fields(value) : `[${tag}]`;
    }
  }

  #items(items: Iterable<unknown>, count: number): Json[] {
    const copies: Json[] = [];
    for (const item of items) {
      if (this.#values > this.#rules.maxValues) {
        copies.push(this.#cut(`[cut: ${count - copies.length} more items]`));
        break;
      }
      copies.push(this.copy(item));
    }
    return copies;
  }

  #fields(value: object): Json {
    const copies: Record<string, Json> = {};
    for (const key of Object.keys(value)) {
      if (this.#values > this.#rules.maxValues) {
        copies["[cut]"] = this.#cut("[cut: more fields]");
        break;
      }
      const field = read(value, key);
      if (field === undefined) continue;
      this.characters += key.length;
      if (key === "$shared") this.hasSharedKey = true;
      if (key !== "__proto__") copies[key] = this.copy(field);
      else Object.defineProperty(copies, key, { value: this.copy(field), enumerable: true, writable: true });
    }
    return copies;
  }
}

function read(value: object, key: string): unknown {
  try {
    return (value as Record<string, unknown>)[key];
  } catch {
    return "[unreadable]";
  }
}

function namedEntry([key, value]: [unknown, unknown]): [string, unknown] {
  return [typeof key === "string" ? key : JSON.stringify(snapshot(key)), value];
}

export function snapshot(value: unknown, share?: ShareList): Json {
  return typeof value === "string" ? value : new Copier(share).copy(value);
}
