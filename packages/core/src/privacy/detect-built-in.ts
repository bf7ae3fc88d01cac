import { detectCommands } from "./detect-commands.ts";
import { detectFields } from "./detect-fields.ts";
import { detectKeys } from "./detect-keys.ts";
import { detectNearby } from "./detect-nearby.ts";
import { detectAddresses, detectNumbers } from "./detect-personal.ts";
import { detectPlaces } from "./detect-places.ts";
import type { FieldNames } from "./field-names.ts";
import { knownSecrets } from "./known-secrets.ts";
import { leadFinder } from "./leads.ts";
import type { Finding } from "./markers.ts";
import { isMention } from "./prose.ts";
import { COLOUR_MARKS, findInView, markupViews, TERMINAL } from "./views.ts";
import type { Hit } from "./word-finder.ts";

/** All that the built-in rules find. `hits` are what `leadFinder` gives for this text. */
export function findBuiltIn(text: string, hits: readonly Hit[], names: FieldNames): Finding[] {
  if (!hits.some(({ word }) => COLOUR_MARKS.includes(word))) return findInPlain(text, hits, names);
  return findInView(TERMINAL, text, (shown) => findInPlain(shown, leadFinder(names).find(shown), names));
}

function findInPlain(text: string, hits: readonly Hit[], names: FieldNames): Finding[] {
  const found: Finding[] = [];
  const fields = fieldsAmong(hits, text, names);
  // Of two findings with one extent, the earlier detector names the kind.
  detectKeys(text, hits, found);
  detectPlaces(text, hits, found);
  detectNumbers(text, found);
  detectCommands(text, hits, found);
  detectFields(text, fields, names, found);
  for (const view of markupViews(text, fields)) {
    // A quote of the view may be an escape in the text, where a real one would do harm.
    for (const { start, end, kind } of findInView(view, text, (shown) => findFields(shown, names))) {
      found.push({ start, end, kind });
    }
  }
  detectNearby(text, hits, names, found);
  detectAddresses(text, hits, found);
  knownSecrets.detect(text, found);
  return found;
}

function findFields(text: string, names: FieldNames): Finding[] {
  const found: Finding[] = [];
  detectFields(text, fieldsAmong(leadFinder(names).find(text), text, names), names, found);
  return found;
}

function fieldsAmong(hits: readonly Hit[], text: string, names: FieldNames): Hit[] {
  return hits.filter((hit) => names.words.has(hit.word) && !isMention(text, hit));
}
