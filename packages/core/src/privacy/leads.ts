import { COLOUR_MARKS } from "./colours.ts";
import { PROGRAMS } from "./detect-commands.ts";
import { KEY_PREFIXES } from "./detect-keys.ts";
import { ADDRESS_MARKS } from "./detect-personal.ts";
import { PLACE_MARKS, PLACE_WORDS } from "./detect-places.ts";
import { type FieldNames, HEADER_NAMES } from "./field-names.ts";
import { isInProse } from "./links.ts";
import { type Hit, WordFinder } from "./word-finder.ts";

/** A replay makes a redactor for each run, and those with the same names share a finder. */
const finders = new WeakMap<FieldNames, WordFinder>();

/** Finds the words and marks that the rules start from. */
export function leadFinder(names: FieldNames): WordFinder {
  const finder =
    finders.get(names) ??
    new WordFinder(
      [...names.words, ...PROGRAMS, ...PLACE_WORDS],
      [...new Set([...KEY_PREFIXES, ...PLACE_MARKS, ...ADDRESS_MARKS, ...COLOUR_MARKS])],
    );
  finders.set(names, finder);
  return finder;
}

/** Plain words after one of these can be a secret, as in "authorization basic abcdef". */
const LEAD_IN_PROSE = new Set([...HEADER_NAMES, ...PROGRAMS, ...PLACE_WORDS]);

/** Whether a hit leads to nothing, as it is only a name that a sentence mentions. */
export function isMention(text: string, { word, start, end }: Hit, names: FieldNames): boolean {
  // A comma may part the columns of a table.
  return names.words.has(word) && !LEAD_IN_PROSE.has(word) && text[end] !== "," && isInProse(text, start, end);
}
