import { lineBefore, matchAt } from "./extents.ts";
import { endOfName, type FieldNames, isProperty, SECRET_NAMES } from "./field-names.ts";
import { isSensitive } from "./field-values.ts";
import type { Finding } from "./markers.ts";
import { isWords } from "./value-shapes.ts";
import type { Hit } from "./word-finder.ts";

/** The names that are telling enough for this rule. */
export const NEARBY_WORDS: ReadonlySet<string> = new Set([...SECRET_NAMES, "credentials", "creds", "zugangsdaten"]);

const raw = String.raw;
const KEY = raw`(?<![\w./+%$@-])([A-Za-z\d][\w+/-]{15,511}={0,2})(?![\w(/@-]|\.\w)`;
/** The end of a line, a clause or a field, or another field's name. An `id` or a `value` may be the name's own. */
const STOP = raw`[\r\n,;&|]|\\{1,7}[nr]|[.!?] [A-Z]|[。，]|\b(?!(?:value|id|type|class)\b)\w{1,40}\\{0,7}["']?[:=]`;
const AFTER = new RegExp(raw`((?:(?!${STOP})[^]|&(?=str)){0,70}?)${KEY}`, "y");
/** Use x as the API key, x is my new password */
const BEFORE = new RegExp(raw`${KEY}["'\x60*]{0,2} (?:is|as|was) (?:the|my|your|our|his|her|their) (?:[\w'-]+ ){0,2}$`);
/** A UUID, or an id that names its kind, as `req_8f3K…` does. */
const ID = /^(?:[\da-f]{8}-[\da-f]{4}-|[A-Za-z]{2,12}[_-])/i;
/** Tags, options and quoted names, which say nothing of the value. */
const ASIDE = /<[^<>]*>|<[^<>]*$|--?\w+|["'][\w@%.-]+["']/g;
/** What leads up to a value. After any other word, it is more often the id of something else. */
const LEADS_UP = /^[^A-Za-z]*$|(?:(?:\b(?:is|are|be|now|was|as|here|value)|'s)\W*|=\W*| \/ )$/i;

/**
 * Finds a long generated value in the same clause as the name of a secret, whatever stands between them. It takes the
 * forms that no link or place describes, such as `SET PASSWORD FOR ann = 'x'`.
 */
export function detectNearby(text: string, hits: readonly Hit[], names: FieldNames, found: Finding[]): void {
  function add(key: string, end: number): void {
    if (ID.test(key) || isWords(key) || !isSensitive("hint", key)) return;
    found.push({ start: end - key.length, end, kind: "field" });
  }

  for (const { word, start, end: wordEnd } of hits) {
    if (!NEARBY_WORDS.has(word)) continue;
    const end = endOfName(text, wordEnd);
    // A short name at the end of a longer word is chance.
    if ((word.length < 4 && /[a-z]/i.test(text.charAt(start - 1))) || !names.classOf(text.slice(start, end))) continue;

    AFTER.lastIndex = end;
    const [, gap = "", key] = AFTER.exec(text) ?? [];
    if (key && leadsUp(gap)) add(key, AFTER.lastIndex);

    const line = lineBefore(text, start, 160);
    const before = / (?:is|as|was) /.test(line) && !isProperty(matchAt(/ \w+/y, text, end)) && BEFORE.exec(line);
    if (before) add(before[1]!, start - line.length + before.index + before[1]!.length);
  }
}

/** Whether the words between a name and a value leave it the secret itself, rather than its id or its owner's. */
function leadsUp(gap: string): boolean {
  const words = gap.replace(ASIDE, " ");
  return LEADS_UP.test(words) && !words.split(/\W+/).some(isProperty);
}
