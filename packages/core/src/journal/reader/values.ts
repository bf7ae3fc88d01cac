import { isObject } from "../../support/values.ts";
import type { Message } from "../../trace/types.ts";
import { isListed, listOf, listStartOf } from "../ranges.ts";
import { LIST_LENGTH, type ListRecord, type Ranges, type SharingRecord, type ValueRecord } from "../records.ts";
import { parseLine } from "./bytes.ts";

export const LOST_TEXT = "[lost: its journal line is damaged]";
/** Stands in a prompt or a reply for a message whose line is damaged. */
export const LOST_MESSAGE: Message = { role: "user", parts: [{ type: "text", content: LOST_TEXT }] };

/** A value's line is parsed when it is first asked for. */
interface Slot {
  line?: string | undefined;
  value?: unknown;
}

/** Shorter ranges are looked up each time. */
const SHORTEST_REMEMBERED = 64;
const MOST_REMEMBERED = 64;

/** The shared values of a segment, by number. Spans that hold the same value hold the same object. */
export class Values {
  #slots = new Map<number, Slot>();
  readonly #lists: Map<number, number[]>;
  /** Messages from some number on. A long run's prompts begin alike, and slicing is many times faster than looking up. */
  readonly #stretches = new Map<number, Message[]>();
  readonly #onDamage: (line: string) => void;
  #copies: WeakMap<object, unknown> | undefined;

  /** Reads lines that were passed over, when a number is missing. Returns false if none are left. */
  readMore: () => boolean = () => false;

  constructor(onDamage: (line: string) => void, lists: Map<number, number[]> = new Map()) {
    this.#onDamage = onDamage;
    this.#lists = lists;
  }

  /** The first line for a number stands. */
  addLine(n: number, line: string): void {
    if (!this.#slots.has(n)) this.#slots.set(n, { line });
  }

  add(n: number, value: unknown): void {
    this.#slots.set(n, { value });
  }

  /** It keeps all values, whatever a `keep` says. */
  addRecord(record: SharingRecord): void {
    if (record.t === "list") this.#addList(record);
    else if (record.t === "value" && !this.#slots.has(record.n)) this.add(record.n, this.#whole(record));
  }

  #addList({ n, of }: ListRecord): void {
    const list = this.#lists.get(listStartOf(n)) ?? [];
    this.#lists.set(listStartOf(n), list);
    of.forEach((value, at) => (list[(n % LIST_LENGTH) + at] = value));
  }

  /** The values for the lines to come. This table stays whole, for the long prompts that are yet to be built from it. */
  only(kept: Ranges): Values {
    const values = new Values(this.#onDamage, this.#lists);
    for (const n of listOf(kept, (each) => each)) {
      const slot = this.#slots.get(n);
      if (slot) values.#slots.set(n, slot);
    }
    return values;
  }

  /** The same table, but it gives a copy of each value: the one in `copies`, if there is one. */
  copying(copies: WeakMap<object, unknown>): Values {
    const view = new Values(this.#onDamage, this.#lists);
    view.#slots = this.#slots;
    view.#copies = copies;
    view.readMore = () => this.readMore();
    return view;
  }

  /** The value's own number, for one that a list gave it. */
  resolve(n: number): number | undefined {
    return isListed(n) ? this.#lists.get(listStartOf(n))?.[n % LIST_LENGTH] : n;
  }

  /** `undefined` if its line was lost. */
  get(n: number): unknown {
    const value = this.#original(n);
    if (!this.#copies || !isObject(value)) return value;
    if (!this.#copies.has(value)) this.#copies.set(value, copyOf(value));
    return this.#copies.get(value);
  }

  #original(n: number): unknown {
    let slot = this.#slots.get(this.resolve(n) ?? -1);
    while (!slot && this.readMore()) slot = this.#slots.get(this.resolve(n) ?? -1);
    if (slot?.line !== undefined) {
      const { line } = slot;
      slot.line = undefined;
      slot.value = this.#parse(line);
    }
    return slot?.value;
  }

  message(n: number): Message {
    const value = this.get(n) as Message | undefined;
    return Array.isArray(value?.parts) ? value : LOST_MESSAGE;
  }

  messages(ranges: Ranges): Message[] {
    const [from = 0, to = 0] = ranges;
    if (ranges.length === 2) return this.#stretch(from, to);
    const messages: Message[] = [];
    for (let at = 0; at + 1 < ranges.length && messages.length < LIST_LENGTH; at += 2) {
      for (const message of this.#stretch(ranges[at] as number, ranges[at + 1] as number)) messages.push(message);
    }
    return messages;
  }

  #stretch(from: number, to: number): Message[] {
    const lookUp = (start: number): Message[] => listOf([start, to], (n) => this.message(n));
    if (to - from < SHORTEST_REMEMBERED || to - from > LIST_LENGTH) return lookUp(from);
    if (this.#stretches.size > MOST_REMEMBERED) this.#stretches.clear();
    const known = this.#stretches.get(from) ?? [];
    this.#stretches.set(from, known);
    for (const message of lookUp(from + known.length)) known.push(message);
    return known.slice(0, to - from);
  }

  #parse(line: string): unknown {
    const record = parseLine(line) as ValueRecord | undefined;
    if (!record) this.#onDamage(line);
    return record && this.#whole(record);
  }

  #whole(record: ValueRecord): unknown {
    const { v, results } = record;
    const parts: unknown = (v as Partial<Message> | null)?.parts;
    if (!Array.isArray(results) || !Array.isArray(parts)) return v;
    results.forEach((n, at) => {
      if (n !== null && n < record.n) parts[at] = { ...parts[at], response: this.#original(n) ?? LOST_TEXT };
    });
    return v;
  }
}

/** Unlike `structuredClone`, it shares the strings, which are most of the bytes. */
function copyOf(json: unknown): unknown {
  if (!isObject(json)) return json;
  if (Array.isArray(json)) return json.map(copyOf);
  return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, copyOf(value)]));
}
