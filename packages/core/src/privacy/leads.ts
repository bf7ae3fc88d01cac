import { PROGRAMS } from "./detect-commands.ts";
import { KEY_PREFIXES } from "./detect-keys.ts";
import { NEARBY_WORDS } from "./detect-nearby.ts";
import { ADDRESS_MARKS } from "./detect-personal.ts";
import { PLACE_MARKS, PLACE_WORDS } from "./detect-places.ts";
import type { FieldNames } from "./field-names.ts";
import { isMention } from "./prose.ts";
import { COLOUR_MARKS } from "./views.ts";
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

const NOT_ONLY_NAMES = new Set([...PROGRAMS, ...PLACE_WORDS, ...NEARBY_WORDS]);

/** Whether a rule may start from a hit. None does from a name that a sentence only mentions. */
export function isLead(text: string, hit: Hit, names: FieldNames): boolean {
  return !names.words.has(hit.word) || NOT_ONLY_NAMES.has(hit.word) || !isMention(text, hit);
}
