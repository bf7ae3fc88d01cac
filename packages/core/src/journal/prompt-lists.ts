import type { Stored } from "./known-values.ts";
import { extend, listStartOf } from "./ranges.ts";
import { FIRST_LIST_NUMBER, LIST_LENGTH, type ListRecord, type Ranges } from "./records.ts";

interface List {
  start: number;
  values: number[];
  /** How many of a prompt's last messages it leaves out, since its conversation ends each prompt with a reminder. */
  heldBack: number;
}

/** A shorter prompt names its values themselves. */
const SHORTEST_LISTED = 9;
const MOST_HELD_BACK = 4;

/** Writes a long prompt as a few ranges of lists, each of which grows with one conversation. */
export class PromptLists {
  readonly #lists = new Map<number, List>();
  #nextStart = FIRST_LIST_NUMBER;
  readonly #write: (record: ListRecord) => void;

  constructor(write: (record: ListRecord) => void) {
    this.#write = write;
  }

  forget(): void {
    this.#lists.clear();
  }

  /** Equal prompts get equal ranges. */
  rangesOf(prompt: readonly Stored[]): Ranges {
    const ranges: Ranges = [];
    if (prompt.length < SHORTEST_LISTED) {
      for (const { n } of prompt) extend(ranges, n);
      return ranges;
    }
    const additions: ListRecord[] = [];
    let list: List | undefined;
    let at = 0;
    for (let index = 0; index < prompt.length; index++) {
      const stored = prompt[index] as Stored;
      if (list?.values[at] !== stored.n) {
        const heldBack = list ? heldBackAfter(list, at) : 0;
        if (prompt.length - index <= heldBack) {
          for (const rest of prompt.slice(index)) extend(ranges, rest.n);
          break;
        }
        const isAtEnd = list?.values.length === at && at < LIST_LENGTH;
        const [home, place] = this.#placeOf(stored);
        // A word that others have said too, such as "yes", stays in this conversation's list.
        if (home && (!isAtEnd || home.values[place + 1] === (prompt[index + 1]?.n ?? NaN))) [list, at] = [home, place];
        else {
          if (!list || !isAtEnd) [list, at] = [this.#newList(heldBack), 0];
          append(list, stored, additions);
        }
      }
      extend(ranges, (list as List).start + at++);
    }
    for (const record of additions) this.#write(record);
    return ranges;
  }

  #placeOf({ listedAs }: Stored): [List | undefined, number] {
    if (listedAs === undefined) return [undefined, 0];
    return [this.#lists.get(listStartOf(listedAs)), listedAs % LIST_LENGTH];
  }

  #newList(heldBack: number): List {
    const list: List = { start: this.#nextStart, values: [], heldBack };
    this.#nextStart += LIST_LENGTH;
    this.#lists.set(list.start, list);
    return list;
  }
}

/** A prompt that parts from a list just before its end shows that the list's last messages were not history. */
function heldBackAfter(list: List, at: number): number {
  const heldBack = list.values.length - at + list.heldBack;
  return heldBack <= MOST_HELD_BACK ? heldBack : 0;
}

function append(list: List, stored: Stored, additions: ListRecord[]): void {
  const n = list.start + list.values.push(stored.n) - 1;
  stored.listedAs ??= n;
  const last = additions.at(-1);
  if (last && last.n + last.of.length === n) last.of.push(stored.n);
  else additions.push({ t: "list", n, of: [stored.n] });
}
