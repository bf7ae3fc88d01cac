import { codeUnitsOf } from "./code-units.ts";

/** One place where a word or a mark stands. */
export interface Hit {
  /** As it was given to `WordFinder`. */
  word: string;
  start: number;
  end: number;
}

/** The word of a hit on half of a surrogate pair. Reporting it here spares every text another pass. */
export const LONE_SURROGATE = "\ud800";
const LONE = /[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/y;

// The tables hold only the low five bits of each character, which are the same in both cases of a letter.
const BITS = 5;
const LOW = 31;
/** A word is first recognised by this many last characters. Three choose a row of a table, and one a bit in that row. */
const TAIL = 4;
const ROW_BITS = BITS * (TAIL - 1);
const ROWS = 1 << ROW_BITS;

const WORD = 1;
const MARK = 2;

const INNER_SEPARATORS = /[ _.-](?!$)/g;
const isSeparator = (code: number): boolean => code === 32 || code === 95 || code === 46 || code === 45;
const lettersOf = (text: string): string => text.replace(INNER_SEPARATORS, "");

/**
 * Finds any number of words and marks in one pass, so that a rule costs nothing on text that lacks its own. A regular
 * expression of the same words is three times as slow.
 *
 * A word is given in lower case. It counts in any case, with separators inside it, and at the end of a longer one:
 * `apikey` is in `MY_API_KEY`. A word whose last four letters may be parted says so with a hyphen, as `tax-id` does,
 * unless they end with a word. A mark counts in any case, wherever it stands.
 */
export class WordFinder {
  readonly #tails = new Int32Array(ROWS);
  /** A tree that is read from the end of a word backwards: the branches of each node. The root is node 0. */
  readonly #branches: Int32Array;
  /** For each node, whether a `WORD` or a `MARK` starts there, and which. */
  readonly #kinds = [0];
  readonly #sought = new Map<number, string[]>();
  /** The node of the last result of `#longest`. */
  #node = 0;
  readonly #characters: string[];

  constructor(words: readonly string[], marks: readonly string[]) {
    this.#characters = marks.filter((mark) => mark.length === 1);
    this.#branches = new Int32Array((1 + [...words.flatMap(spellingsOf), ...marks].join("").length) << BITS);
    for (const word of words) for (const spelling of spellingsOf(word)) this.#add(word, spelling, WORD);
    for (const mark of marks) if (mark.length > 1) this.#add(mark, mark, MARK);
  }

  /** Hits come in the order of their ends, the longest first. A mark of one character is reported once, after the rest. */
  find(text: string): Hit[] {
    const hits: Hit[] = [];
    const units = codeUnitsOf(text);
    let end = this.#nextEnd(units, 0, text.length);
    for (; end > 0; end = this.#nextEnd(units, end, text.length)) this.#addHits(text, units, end, hits);
    for (let index = 0; index < this.#characters.length; index++) {
      const word = this.#characters[index]!;
      const start = text.indexOf(word);
      if (start >= 0) hits.push({ word, start, end: start + 1 });
    }
    return hits;
  }

  /**
   * The next end of a word, a mark or a surrogate, or else 0. All text passes here, and in most processes V8 takes
   * longer to compile this than to run it. So it is small, and has no rare branch that would have it compiled again.
   */
  #nextEnd(units: Uint16Array, after: number, length: number): number {
    const tails = this.#tails;
    let tail = 0;
    for (let end = Math.max(after - TAIL, 0) + 1; end <= length; end++) {
      const code = units[end - 1]!;
      tail = (tail << BITS) | (code & LOW);
      const isSurrogate = code >> 11 === 27;
      if (!(isSurrogate || (tails[tail & (ROWS - 1)]! >> (tail >> ROW_BITS)) & 1) || end <= after) continue;
      if (isSurrogate || this.#longest(units, 0, end) >= 0) return end;
    }
    return 0;
  }

  /** The start, not before `from`, of the longest word or mark that may end at `end`, or else -1. */
  #longest(units: Uint16Array, from: number, end: number): number {
    const kinds = goesOn(units[end - 1]!, units[end]!) ? MARK : WORD | MARK;
    let longest = -1;
    let mayPart = false;
    for (let start = end - 1, node = 0; start >= from; start--) {
      const code = units[start]!;
      mayPart = !(mayPart && isSeparator(code));
      if (!mayPart) continue;
      node = this.#branches[(node << BITS) | (code & LOW)]!;
      if (node === 0) break;
      if (!(this.#kinds[node]! & kinds)) continue;
      longest = start;
      this.#node = node;
    }
    return longest;
  }

  #addHits(text: string, units: Uint16Array, end: number, hits: Hit[]): void {
    LONE.lastIndex = end - 1;
    if (LONE.test(text)) hits.push({ word: LONE_SURROGATE, start: end - 1, end });
    for (let start = this.#longest(units, 0, end); start >= 0; start = this.#longest(units, start + 1, end)) {
      const spelt = text.slice(start, end);
      for (const word of this.#sought.get(this.#node)!) {
        if (word === spelt || lettersOf(word).toUpperCase() === lettersOf(spelt).toUpperCase())
          hits.push({ word, start, end });
      }
    }
  }

  #add(word: string, spelling: string, kind: number): void {
    const letters = lettersOf(spelling);
    let node = 0;
    for (let at = letters.length - 1; at >= 0; at--) {
      node = this.#branches[(node << BITS) | (letters.charCodeAt(at) & LOW)] ||= this.#kinds.push(0) - 1;
    }
    this.#kinds[node]! |= kind;
    const others = this.#sought.get(node) ?? [];
    if (!others.includes(word)) this.#sought.set(node, [...others, word]);

    const from = Math.max(spelling.length - TAIL, kind === WORD ? spelling.lastIndexOf("-") + 1 : 0);
    let tail = 0;
    for (let at = from; at < spelling.length; at++) tail = (tail << BITS) | (spelling.charCodeAt(at) & LOW);
    // Anything may stand before a short tail.
    const length = spelling.length - from;
    const first = length === TAIL ? 1 << (tail >> ROW_BITS) : -1;
    for (let row = tail % ROWS; row < ROWS; row += 1 << (BITS * length)) this.#tails[row]! |= first;
  }
}

/** Beyond ASCII, the two cases of a letter may differ in their low bits, and a space may part two scripts. */
function spellingsOf(word: string): string[] {
  if (!/[^ -~]/.test(word)) return [word];
  const capitalised = word.charAt(0).toUpperCase() + word.slice(1);
  return [word, word.toUpperCase(), capitalised, word.replace(/(?<=[a-z])(?=[\u3040-\ud7ff])/, " ")];
}

/** Whether a longer word goes on after `last`. One of a script without spaces may run into a Latin letter. */
function goesOn(last: number, next: number): boolean {
  // Each comparison is made every time, so that none is new to the compiled code.
  const isSmall = (next - 97) >>> 0 < 26;
  const isCapital = (next - 65) >>> 0 < 26;
  const afterCapital = last <= 90;
  const hasSpaces = last < 0x3000;
  return hasSpaces && (isSmall || (isCapital && afterCapital));
}
