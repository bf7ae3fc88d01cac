import type { Finding } from "./markers.ts";

/** Not inside a word or a long blob, though it may follow an escaped line break or a percent-encoded character. */
const WORD_START = String.raw`(?<![A-Za-z0-9](?<!\\[nrt]|%[0-9A-Fa-f]{2})|[\w-]{64})`;

const BASE62 = "[A-Za-z0-9]";
type Rule = readonly [kind: string, prefix: string, body: string];

/** These are keys even when glued to other text. */
const UNMISTAKABLE: readonly Rule[] = [
  ["api-key", "sk-(?:proj|svcacct|admin|ant|or-v1)-", String.raw`[\w-]{24}[\w-]*`],
  ["api-key", "[sr]k_live_", `${BASE62}{20}${BASE62}*`],
  ["aws-key", "AKIA", "[A-Z0-9]{16}(?![A-Z0-9])"],
  ["google-key", "AIzaSy", String.raw`[\w-]{33}[\w-]*`],
  ["github-token", "gh[pousr]_", `${BASE62}{36}${BASE62}*`],
  ["jwt", "eyJ(?:hbGci|0eXAi)", String.raw`[\w.-]*[\w-]`],
];

/** These bodies also take a key that was cut short: most of a key is still a leak. */
const AT_WORD_START: readonly Rule[] = [
  ["api-key", "sk-(?:proj|svcacct|admin|ant|or|lf)-", String.raw`[\w-]{12}[\w-]*`],
  ["api-key", "(?:sk|xai|csk|pplx|tvly|nvapi)-", String.raw`[\w-]{16}[\w-]*`],
  ["api-key", "(?:sk|gsk|hf|r8|fw|pcsk|lsv2|sbp|lin_api|ntn|vck)_", String.raw`\w{20}\w*`],
  ["api-key", "(?:[sr]k_(?:live|test)|whsec|sb_secret)_", String.raw`[\w+/]{10}[\w+/=]*`],
  ["api-key", "(?:shp(?:at|ca|pa|ss)|do[opr]_v1|gl(?:c|sa)|figd)_", String.raw`[\w+/-]{24}[\w+/=-]*`],
  ["api-key", String.raw`SG\.`, String.raw`[\w-]{20,24}\.[\w-]{16}[\w-]*`],
  ["api-key", String.raw`(?:hv[sbr]\.|ops_ey|dckr_pat_|ATATT3|PMAK-|AGE-SECRET-KEY-)`, String.raw`[\w-]{20}[\w=-]*`],
  ["api-key", "dapi", "[0-9a-f]{32}"],
  ["aws-key", "(?:AKIA|ASIA|ABIA|ACCA)", `[A-Z0-9]{16}(?!${BASE62})`],
  ["aws-key", "(?:ABSKQmVkcm9ja|bedrock-api-key-)", "[A-Za-z0-9+/]{20}[A-Za-z0-9+/=]*"],
  ["google-key", String.raw`(?:AIza|GOCSPX-|ya29\.)`, String.raw`[\w.-]{20}[\w-]*`],
  ["github-token", "(?:gh[pousr]|github_pat)_", String.raw`\w{20}\w*`],
  ["gitlab-token", "gl(?:pat|rt|dt|ptt)-", String.raw`[\w-]{16}(?:[\w.-]*\w)?`],
  ["slack-token", "(?:xox[abeoprs]|xapp)-", String.raw`\d[\w-]{8}[\w-]*`],
  ["registry-token", "(?:npm_|pypi-AgE)", String.raw`${BASE62}[A-Za-z0-9-]{23}[\w-]*`],
  ["jwt", "eyJ", String.raw`[\w-]{8}(?:[\w.-]*[\w-])?`],
];

const KEYS = [...AT_WORD_START, ...UNMISTAKABLE];
const anyOf = (rules: readonly Rule[]): string => rules.map(([, prefix, body]) => `(${prefix})${body}`).join("|");
const ANY_KEY = new RegExp(`${WORD_START}(?:${anyOf(AT_WORD_START)})|${anyOf(UNMISTAKABLE)}`, "g");
/** What follows a prefix in `sk-learn-compatible-estimator` or `hf_hub_download_to_cache`. */
const WORDS = /^(?:(?:[a-z]{1,14}\d{0,2}|\d{1,2})(?:[-_]+|$))+$|^[xX*_-]+$/;

const SHORTEST_KEY = 18;
/** What keys are made of, and the escapes that may stand before one. */
const IN_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/=.%\\-]/.test(String.fromCharCode(code))));

/** Finds keys and tokens by the prefixes that their issuers give them. */
export function detectKeys(text: string, found: Finding[]): void {
  // Only a long word can hold a key. Looking back from where one would have to reach skips most of ordinary text.
  let start = 0;
  while (start + SHORTEST_KEY <= text.length) {
    let at = start + SHORTEST_KEY - 1;
    while (at >= start && isInWord(text, at)) at--;
    if (at < start) {
      at = start + SHORTEST_KEY;
      while (at < text.length && isInWord(text, at)) at++;
      detectInWord(text.slice(start, at), start, found);
    }
    start = at + 1;
  }
}

function isInWord(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 128 && IN_WORD[code] === 1;
}

function detectInWord(word: string, offset: number, found: Finding[]): void {
  ANY_KEY.lastIndex = 0;
  for (let match; (match = ANY_KEY.exec(word));) {
    const rule = match.findIndex((prefix, group) => group > 0 && prefix !== undefined);
    const body = match[0].slice(match[rule]?.length);
    const kind = KEYS[rule - 1]?.[0] ?? "api-key";
    // One part alone is only JSON in base64, such as a cursor.
    if (kind === "jwt" && !/\.[\w-]{5}/.test(body)) continue;
    if (body.length < 100 && /[-_]/.test(body) && WORDS.test(body)) ANY_KEY.lastIndex = match.index + 1;
    else found.push({ start: offset + match.index, end: offset + ANY_KEY.lastIndex, kind });
  }
}
