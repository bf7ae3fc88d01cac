import { matchAt } from "./extents.ts";
import { listOf } from "./field-names.ts";
import type { Finding } from "./markers.ts";
import type { Hit } from "./word-finder.ts";

/** Not inside a word or a long blob, though it may follow an escaped line break or a percent-encoded character. */
const WORD_START = String.raw`(?<![A-Za-z0-9](?<!\\[nrt]|%[0-9A-Fa-f]{2})|[\w-]{64})`;

const BASE62 = "[A-Za-z0-9]";
type Rule = readonly [kind: string, prefixes: string, body: string];

/** These are keys even when glued to other text. */
const UNMISTAKABLE: readonly Rule[] = [
  ["api-key", "sk-proj- sk-svcacct- sk-admin- sk-ant- sk-or-v1-", String.raw`[\w-]{24}[\w-]*`],
  ["api-key", "sk_live_ rk_live_", `${BASE62}{20}${BASE62}*`],
  ["aws-key", "AKIA", "[A-Z0-9]{16}(?![A-Z0-9])"],
  ["google-key", "AIzaSy", String.raw`[\w-]{33}[\w-]*`],
  ["github-token", "ghp_ gho_ ghu_ ghs_ ghr_", `${BASE62}{36}${BASE62}*`],
  ["jwt", "eyJhbGci eyJ0eXAi", String.raw`[\w.-]*[\w-]`],
];

/** These bodies also take a key that was cut short: most of a key is still a leak. */
const AT_WORD_START: readonly Rule[] = [
  ["api-key", "sk-proj- sk-svcacct- sk-admin- sk-ant- sk-or- sk-lf-", String.raw`[\w-]{12}[\w-]*`],
  ["api-key", "sk- xai- csk- pplx- tvly- nvapi-", String.raw`[\w-]{16}[\w-]*`],
  ["api-key", "sk_ gsk_ hf_ r8_ fw_ pcsk_ lsv2_ sbp_ lin_api_ ntn_ vck_", String.raw`\w{20}\w*`],
  ["api-key", "sk_live_ sk_test_ rk_live_ rk_test_ whsec_ sb_secret_", String.raw`[\w+/]{10}[\w+/=]*`],
  ["api-key", "shpat_ shpca_ shppa_ shpss_ doo_v1_ dop_v1_ dor_v1_ glc_ glsa_ figd_", String.raw`[\w+/-]{24}[\w+/=-]*`],
  ["api-key", "SG.", String.raw`[\w-]{20,24}\.[\w-]{16}[\w-]*`],
  ["api-key", "hvs. hvb. hvr. ops_ey dckr_pat_ ATATT3 PMAK- AGE-SECRET-KEY-", String.raw`[\w-]{20}[\w=-]*`],
  ["api-key", "dapi", "[0-9a-f]{32}"],
  ["aws-key", "AKIA ASIA ABIA ACCA", `[A-Z0-9]{16}(?!${BASE62})`],
  ["aws-key", "ABSKQmVkcm9ja bedrock-api-key-", "[A-Za-z0-9+/]{20}[A-Za-z0-9+/=]*"],
  ["google-key", "AIza GOCSPX- ya29.", String.raw`[\w.-]{20}[\w-]*`],
  ["github-token", "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", String.raw`\w{20}\w*`],
  ["gitlab-token", "glpat- glrt- gldt- glptt-", String.raw`[\w-]{16}(?:[\w.-]*\w)?`],
  ["slack-token", "xoxa- xoxb- xoxe- xoxo- xoxp- xoxr- xoxs- xapp-", String.raw`\d[\w-]{8}[\w-]*`],
  ["registry-token", "npm_ pypi-AgE", String.raw`${BASE62}[A-Za-z0-9-]{23}[\w-]*`],
  ["jwt", "eyJ", String.raw`[\w-]{8}(?:[\w.-]*[\w-])?`],
];

const KEYS = [...AT_WORD_START, ...UNMISTAKABLE];
export const KEY_PREFIXES: ReadonlySet<string> = new Set(listOf(KEYS.map(([, prefixes]) => prefixes).join(" ")));
const anyOf = (rules: readonly Rule[]): string =>
  rules.map(([, prefixes, body]) => `(${prefixes.replaceAll(" ", "|").replaceAll(".", "\\.")})${body}`).join("|");
const ANY_KEY = new RegExp(`${WORD_START}(?:${anyOf(AT_WORD_START)})|${anyOf(UNMISTAKABLE)}`, "g");
/** What follows a prefix in `sk-learn-compatible-estimator` or `hf_hub_download_to_cache`. */
const WORDS = /^(?=.*[-_])(?:(?:[a-z]{1,14}\d{0,2}|\d{1,2})(?:[-_]+|$))+$|^[xX*_-]+$/;

const SHORTEST_KEY = 18;
const SHORTEST_BODY = 9;
/** What keys are made of, and the escapes that may stand before one. */
const IN_WORD = /[\w+/=.%\\-]/;
const REST_OF_WORD = new RegExp(`${IN_WORD.source}*`, "y");

/** The rules for keys heed the case of a prefix, and each wants some more characters after it. */
export function mayStartKey(text: string, { word, start }: Hit): boolean {
  return text.startsWith(word, start) && matchAt(REST_OF_WORD, text, start).length >= word.length + SHORTEST_BODY;
}

/** Finds keys and tokens by the prefixes that their issuers give them. */
export function detectKeys(text: string, hits: readonly Hit[], found: Finding[]): void {
  let end = 0;
  for (const hit of hits) {
    if (hit.start < end || !KEY_PREFIXES.has(hit.word)) continue;
    let { start } = hit;
    while (IN_WORD.test(text.charAt(start - 1))) start--;
    const word = matchAt(REST_OF_WORD, text, start);
    end = start + word.length;
    if (word.length >= SHORTEST_KEY) detectInWord(word, start, found);
  }
}

function detectInWord(word: string, offset: number, found: Finding[]): void {
  ANY_KEY.lastIndex = 0;
  for (let match; (match = ANY_KEY.exec(word));) {
    const rule = match.findIndex((prefix, group) => group > 0 && prefix !== undefined);
    const body = match[0].slice(match[rule]?.length);
    const kind = KEYS[rule - 1]?.[0] ?? "api-key";
    // One part alone is only JSON in base64, such as a cursor.
    if (kind === "jwt" && !/\.[\w-]{5}/.test(body)) continue;
    if (body.length < 100 && WORDS.test(body)) ANY_KEY.lastIndex = match.index + 1;
    else found.push({ start: offset + match.index, end: offset + ANY_KEY.lastIndex, kind });
  }
}
