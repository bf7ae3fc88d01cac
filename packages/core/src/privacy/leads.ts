import { PROGRAMS } from "./detect-commands.ts";
import { KEY_PREFIXES, mayStartKey } from "./detect-keys.ts";
import { NEARBY_WORDS } from "./detect-nearby.ts";
import { ADDRESS_MARKS, mayHoldNumber } from "./detect-personal.ts";
import { PLACE_MARKS, PLACE_WORDS } from "./detect-places.ts";
import type { FieldNames } from "./field-names.ts";
import { knownSecrets } from "./known-secrets.ts";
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

/** Other rules than those for fields start from these, also in prose. */
const NOT_ONLY_NAMES = new Set([...PROGRAMS, ...PLACE_WORDS, ...NEARBY_WORDS]);

/** Whether no built-in rule can apply. Most text ends here, and then no detector runs or is even compiled. */
export function isOrdinary(text: string, hits: readonly Hit[], names: FieldNames): boolean {
  for (let index = 0; index < hits.length; index++) {
    const hit = hits[index]!;
    if (KEY_PREFIXES.has(hit.word) && !mayStartKey(text, hit) && !PLACE_MARKS.includes(hit.word)) continue;
    if (!names.words.has(hit.word) || NOT_ONLY_NAMES.has(hit.word) || !isMention(text, hit)) return false;
  }
  return !mayHoldNumber(text) && !knownSecrets.mayBeIn(text);
}
