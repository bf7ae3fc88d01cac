import { isRecord } from "../../support/values.ts";
import { parseDate } from "./dates.ts";

/** Larger than any real count, cost or duration, and small enough that sums and dates stay exact. */
const MAX_AMOUNT = 1e13;
const DECIMAL = /^\+?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

const plain = (name: string): string => name.toLowerCase().replaceAll(/[\s_-]/g, "");

/**
 * An object in a file that a user gave. Names and choices match in any letter case, `null` is the same as absent, and
 * a value of the wrong kind throws an error that says where it is.
 */
export class Fields {
  readonly #given: Record<string, unknown>;
  readonly #path: string;
  #byPlainName: Map<string, unknown> | undefined;

  constructor(value: unknown, path = "") {
    if (!isRecord(value)) throw new TypeError(`${path || "It"} must be a JSON object, not ${describe(value)}.`);
    this.#given = value;
    this.#path = path && `${path}.`;
  }

  get(name: string): unknown {
    if (Object.hasOwn(this.#given, name)) return this.#given[name] ?? undefined;
    this.#byPlainName ??= new Map(Object.entries(this.#given).map(([key, value]) => [plain(key), value]));
    return this.#byPlainName.get(plain(name)) ?? undefined;
  }

  text(name: string): string | undefined {
    const value = this.get(name);
    if (value === undefined || typeof value === "string") return value;
    return typeof value === "number" ? String(value) : this.refuse(name, "text");
  }

  /** Text without the space around it. A blank counts as absent. */
  word(name: string): string | undefined {
    return this.text(name)?.trim() || undefined;
  }

  amount(name: string): number | undefined {
    const value = this.get(name);
    if (value === undefined || (typeof value === "string" && value.trim() === "")) return undefined;
    const amount = typeof value === "string" && DECIMAL.test(value.trim()) ? Number(value) : value;
    const isValid = typeof amount === "number" && amount >= 0 && amount < MAX_AMOUNT;
    return isValid ? amount : this.refuse(name, "a number, 0 or more, such as 1200 or 0.25");
  }

  count(name: string): number | undefined {
    const count = this.amount(name);
    return count === undefined || Number.isInteger(count) ? count : this.refuse(name, "a whole number");
  }

  flag(name: string): boolean | undefined {
    const value = this.get(name);
    if (value === undefined || typeof value === "boolean") return value;
    return this.choice(name, ["true", "false"]) === "true";
  }

  choice<const Choice extends string>(
    name: string,
    choices: readonly Choice[],
    synonyms: Record<string, Choice> = {},
  ): Choice | undefined {
    const given = this.word(name);
    if (given === undefined) return undefined;
    const word = plain(given);
    const choice = Object.hasOwn(synonyms, word) ? synonyms[word] : choices.find((each) => plain(each) === word);
    return choice ?? this.refuse(name, `one of ${choices.join(", ")}`);
  }

  hex(name: string, digits: number): string | undefined {
    const id = this.word(name)?.toLowerCase();
    const isValid = id === undefined || (id.length === digits && /^[\da-f]+$/.test(id));
    return isValid ? id : this.refuse(name, `${digits} hex digits`);
  }

  /** In milliseconds since the epoch. */
  time(name: string): number | undefined {
    const text = this.word(name);
    const time = text === undefined ? undefined : parseDate(text);
    return time === undefined || time >= 0 ? time : this.refuse(name, "a date such as 2026-03-31T14:05:09Z");
  }

  object(name: string): Fields | undefined {
    const value = this.get(name);
    return value === undefined ? undefined : new Fields(value, this.#path + name);
  }

  /** An object whose content is the user's own. */
  record(name: string): Record<string, unknown> | undefined {
    const value = this.get(name);
    return value === undefined || isRecord(value) ? value : this.refuse(name, "an object");
  }

  list(name: string): Fields[] {
    const items = this.get(name) ?? [];
    if (!Array.isArray(items)) return this.refuse(name, "a list");
    return items.map((item, index) => new Fields(item, `${this.#path}${name}[${index}]`));
  }

  refuse(name: string, expected: string): never {
    throw new TypeError(`${this.#path}${name} must be ${expected}, not ${describe(this.get(name))}.`);
  }
}

/** Long text is not quoted, as it may be a secret. */
function describe(value: unknown): string {
  if (typeof value === "string") return value.length <= 30 ? JSON.stringify(value) : "a long text";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return value == null ? "nothing" : Array.isArray(value) ? "a list" : "an object";
}
