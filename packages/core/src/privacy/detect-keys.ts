import type { Finding } from "./markers.ts";

/** Not inside a word, though it may follow an escaped line break or a percent-encoded character. */
const WORD_START = String.raw`(?<![A-Za-z0-9](?<!\\[nrt]|%[0-9A-Fa-f]{2}))`;

// Each rule is a kind, a prefix and a body. Bodies take a key that was cut short, too: most of a key is still a leak.
const BASE62 = "[A-Za-z0-9]";
const KEYS: readonly (readonly [string, string, string])[] = [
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
  ["jwt", "eyJ", String.raw`[\w-]{8,2000}\.(?:ey[\w-]{8}|[\w-]{0,700}\.[\w-]{8})(?:[\w.-]*[\w-])?`],
];

const ANY_KEY = new RegExp(WORD_START + `(?:${KEYS.map(([, prefix, body]) => `(${prefix})${body}`).join("|")})`, "g");
/** What follows a prefix in `sk-learn-compatible-estimator` or `hf_hub_download_to_cache`. */
const WORDS = /^(?:[a-z]{1,14}\d{0,2}(?:[-_]+|$))+$|^[xX*_-]+$/;

/** Finds keys and tokens by the prefixes that their issuers give them. */
export function detectKeys(text: string, found: Finding[]): void {
  ANY_KEY.lastIndex = 0;
  for (let match; (match = ANY_KEY.exec(text));) {
    const rule = match.findIndex((prefix, group) => group > 0 && prefix !== undefined);
    const body = match[0].slice(match[rule]?.length);
    if (body.length < 100 && WORDS.test(body) && /[-_]/.test(body)) ANY_KEY.lastIndex = match.index + 1;
    else found.push({ start: match.index, end: ANY_KEY.lastIndex, kind: KEYS[rule - 1]?.[0] ?? "api-key" });
  }
}
