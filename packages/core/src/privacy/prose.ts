import { lineBefore, matchAt } from "./extents.ts";
import { HEADER_NAMES } from "./field-names.ts";
import { BEFORE_CODE, IS, LABEL_LETTERS, LABEL_WORDS, TAKES_NEXT_WORD } from "./links.ts";
import type { Hit } from "./word-finder.ts";

const raw = String.raw;

/** A word, a small number or a measurement. None is a secret unless a link is sure of it. */
const PLAIN_WORD = raw` (?:[A-Za-z][a-z]{0,30}(?:[?!]$)?|\d{1,5}(?:\.\d{1,9})?)[.,]?(?:\s|$)`;
const IS_IN_ANY_CASE = IS.replace(/[^|]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
const BEFORE_VALUE = raw`(?: (?:${IS_IN_ANY_CASE}|[-–—]|->)(?=\s)|,|\.{3})(?!${PLAIN_WORD})`;
/** What a link goes on with after words. It is wider than the links are, and far quicker to compile. */
const LINK_START = raw`[^ ,;?!\r\n${LABEL_LETTERS}]| [^–—${LABEL_LETTERS}]|${BEFORE_VALUE}`;
/** The end of a sentence, or words that lead to no value for as long as a label can be. */
const PROSE = new RegExp(raw`[.?!](?:\s|$)|"?(?=${PLAIN_WORD})(?!${LABEL_WORDS}(?:${LINK_START}))`, "y");

/** Whether a name is only a word of a sentence. No link fits then, and prose is spared compiling and trying them. */
export function isMention(text: string, { word, start, end }: Hit): boolean {
  PROSE.lastIndex = end;
  // A header's value may be plain words, as in "Basic abcdef".
  if (!PROSE.test(text) || HEADER_NAMES.includes(word) || matchAt(BEFORE_CODE, text, end)) return false;
  return !TAKES_NEXT_WORD.test(lineBefore(text, start, 128) + text.slice(start, end));
}
