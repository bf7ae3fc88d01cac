import type { EndRecord, Ranges, SpanRecord, StartRecord } from "../journal/records.ts";
import type { Message } from "../trace/types.ts";

const LOST: Message = { role: "user", parts: [{ type: "text", content: "[lost: its journal line is damaged]" }] };
const MAX_MESSAGES = 1_000_000;
/** Longer prompts are put together on first use, as all of a long run's would take memory by the square. */
const MAX_EAGER_MESSAGES = 256;

/** Resolves the references in one run's lines. Spans that hold the same message hold the same object. */
export class PayloadReader {
  readonly #values = new Map<number, unknown>();

  define({ def0 = 0, defs }: SpanRecord): void {
    defs?.forEach((value, at) => this.#values.set(def0 + at, value));
  }

  input(record: StartRecord): unknown {
    if (!record.msgs) return this.#data(record);
    const tools = record.tools === undefined ? undefined : this.#values.get(record.tools);
    return this.#withMessages(record.msgs, { tools: Array.isArray(tools) ? tools : [], settings: record.data ?? {} });
  }

  output(record: EndRecord): unknown {
    if (record.msgs) return this.#withMessages(record.msgs, record.data as object | undefined);
    if (record.response === undefined) return this.#data(record);
    const [part] = this.#message(record.response).parts;
    return part?.type === "tool_call_response" ? (part.response ?? null) : null;
  }

  #withMessages(ranges: Ranges, rest: object | undefined): object {
    const expand = (): Message[] => listOf(ranges, (index) => this.#message(index));
    if (countOf(ranges) <= MAX_EAGER_MESSAGES) return { messages: expand(), ...rest };
    return Object.assign(Object.defineProperty({}, "messages", { get: expand, enumerable: true }), rest);
  }

  #message(index: number): Message {
    const value = this.#values.get(index) as Message | undefined;
    return Array.isArray(value?.parts) ? value : LOST;
  }

  #data({ data, nested }: SpanRecord): unknown {
    return nested ? this.#expand(data) : (data ?? null);
  }

  #expand(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value ?? null;
    if (Array.isArray(value)) return value.map((item) => this.#expand(item));
    if ("$shared" in value && Array.isArray(value.$shared)) {
      return listOf(value.$shared as Ranges, (index) => (this.#values.has(index) ? this.#values.get(index) : LOST));
    }
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, this.#expand(field)]));
  }
}

function countOf(ranges: Ranges): number {
  return ranges.reduce((count, bound, at) => (at % 2 === 0 ? count - bound : count + bound), 0);
}

export function listOf<T>(ranges: Ranges, valueAt: (index: number) => T): T[] {
  const values: T[] = [];
  for (let at = 0; at + 1 < ranges.length; at += 2) {
    const to = ranges[at + 1] as number;
    for (let index = ranges[at] as number; index < to && values.length < MAX_MESSAGES; index++) {
      values.push(valueAt(index));
    }
  }
  return values;
}
