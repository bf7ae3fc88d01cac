// What a value looks like, whatever its name. Each test reads a bounded start of it.
import { LETTERS } from "./field-names.ts";
import { isMarker } from "./markers.ts";

const SAMPLE_LENGTH = 200;

export const AUTH_SCHEME: RegExp =
  /^(?:bearer|basic|token|digest|negotiate|ntlm|api-?key|key|oauth|bot|ssws|aws4-hmac-sha256) +(?=\S)/i;

export const MONTHS: readonly string[] = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = String.raw`(?:${MONTHS.join("|")})[a-z]{0,6}\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
/** The source of a pattern, in lower case, for "March 4, 1990", "4th of March 1990" and "04-Mar-1990". */
export const DATE_IN_WORDS: string = String.raw`(?:${MONTH} ${DAY}|${DAY}(?: of |[ /-])${MONTH}),?[ /-]\d{4}`;

const PLACEHOLDER =
  /^(?:|\$\{[^}]*\}+|\$\(.*|\$[A-Z_]+|\$\d|%[A-Z_]+%|%s|%\(\w+\)s|#?\{\{.*\}\}|#?\{[\w.]*\}|<[\w -]*>|[*.•●…?-]+|(?:[a-z]{2,8}[-_]){0,2}x{4,}|[\w-]{0,12}(?:\.\.\.|…|\*{3,}\w{0,4})|your[-_][a-z_-]+|[a-z_-]+[-_]here|\*+ ?[a-z]{4,10} ?\*+|\([a-z]+(?: [a-z]+)+\))$/i;
/** The name of the variable or the file that holds the secret. */
const REFERENCE =
  /^(?:[A-Z][A-Z\d_]*_(?:KEY|TOKEN|SECRET|PASSWORD)|(?:process\.env|secrets|var)\.\w+|projects\/[\w-]+\/secrets\/[\w/-]+|(?:env|file|vault|op|arn:aws):[\w/:#.-]+|(?:~|\.{1,2})?(?:\/[\w.-]{1,32}){2,}\/?|[A-Z]:\\.*|\/[a-z]+|\/)$/;
const STATUS =
  /^[[(<]?(?:true|false|yes|no|on|off|ok|none|null|nil|undefined|n\/a|(?:not[ _-]?|un|in)?(?:set|valid|changed|configured|provided|available|known|used|found|required)|incorrect|optional|missing|empty|present|absent|hidden|masked|redacted|filtered|sensitive|encrypted|hashed|enabled|disabled|expired|revoked|rotated|updated|created|deleted|reset|accepted|rejected|denied|failed|passed|pending|active|verified|weak|medium|strong|wrong|error|tbd|todo|show|change|forgot\??|(?:var)?char\(\d+\)|required(?:\|[a-z]+(?::\d+)?)+|string|read|write|inherit|falsch|erforderlich|incorrecta|incorreta|obligatori[ao]|obrigatória|requis|obligatoire|неверный)[\])>.]?$/i;
/** Names of standards, which have digits and are no secrets. */
const TERM =
  /^(?:(?:o?auth|utf|sha|md|base|aes|rsa|[ehr]s|ed|x|erc|bep|trc|tls|wpa|saml|fido|ntlmv|sigv|ipv|argon|pbkdf|u?int|float|web|v|[a-z])\d{1,5}(?:id)?|\d{1,4}[a-z]{0,2})$/i;
const MESSAGE_WORD =
  /\b(?:must|should|cannot|can't|please|enter|required|invalid|incorrect|missing|expired|least|characters|blank|too (?:short|long|weak|common)|(?:is|does|do|did|was) not|your (?:password|api|key|token))\b/i;
const FUNCTION_WORD = / (?:the|an?|to|of|for|is|are|was|in|if|or|and|not|be|by|it|with|from) /;
const LETTERS_ONLY = new RegExp(`^[${LETTERS}]+$`);

const count = (value: string, pattern: RegExp): number => value.match(pattern)?.length ?? 0;

/** Text that stands in for a secret: `${API_KEY}`, `<your key>`, `****`, or a marker of ours. */
export function isPlaceholder(value: string): boolean {
  if (value.length > SAMPLE_LENGTH) return false;
  // It may follow a header's name and a scheme, as in `Authorization=Bearer ${KEY}`.
  const credentials = value.replace(/^(?:[\w-]+=(?=[$<{]|your|b\w+ ))?(?:(?:bearer|basic|token) )?/i, "");
  // `$uperSecret` is a password.
  if (/^\$[a-z_]*$/i.test(credentials)) return /^\$[A-Z_]*$|^\$\w*(?:pass(?:word)?|token|key)$/.test(credentials);
  // ODBC puts a password in braces.
  if (credentials[0] === "{" && /^\{\w+\}$/.test(credentials) && looksGenerated(credentials)) return false;
  return PLACEHOLDER.test(credentials) || isMarker(credentials);
}

export function isReference(value: string): boolean {
  return value.length <= SAMPLE_LENGTH && REFERENCE.test(value) && !(value[0] === "/" && isBase64(value));
}

function isBase64(value: string): boolean {
  return /^[A-Za-z\d/]{20,}$/.test(value) && /[A-Z]/.test(value) && looksGenerated(value);
}

export function isStatus(value: string): boolean {
  return value.length <= 40 && STATUS.test(value);
}

/** Letters that could be spoken, in one case or capitalised. */
export function isWord(value: string): boolean {
  if (value.length > 24 || !LETTERS_ONLY.test(value) || /[a-z][A-Z]|[A-Z]{2}[a-z]{2}/.test(value)) return false;
  if (value.length <= 5 || /[^ -~]/.test(value)) return true;
  const share = count(value, /[aeiouy]/gi) / value.length;
  return share >= (value.length > 12 ? 0.25 : 0.11) && !/[^aeiouy]{6}|q[^ul]|[jvx][^aeiouyctph]/i.test(value);
}

/** Words, short numbers and punctuation, as in `chocolate chip`, `end_of_file`, `StringLiteral` or `oauth2`. */
export function isWords(value: string): boolean {
  const sample = value.slice(0, SAMPLE_LENGTH);
  if (looksGenerated(sample)) return false;
  // A caption may end as a sentence does, but one word and a `!` is a password.
  return (sample.includes(" ") ? sample.replace(/^[¿¡]|[:!?…]$/g, "") : sample.replace(/\?$/, ""))
    .split(/[\s_.,/'"’()[\]<>|▁-]+|[:;!?%]+(?= )|^#+/)
    .every((piece) => piece === "" || TERM.test(piece) || piece.split(/(?<=[a-z])(?=[A-Z])/).every(isWord));
}

/** A message for a person, such as a form's error. A few words with no grammar may be a passphrase. */
export function isSentence(value: string): boolean {
  const sample = value.slice(0, SAMPLE_LENGTH).replace(/[.:!?…。 ]+$/, "");
  if (/^[\u3000-\ud7ff\uff0c]{2}/.test(sample)) return !/[!-~]{4}/.test(sample);
  const words = sample.split(" ");
  if (words.length < 2 || words.some((word) => looksRandom(word) && !isWords(word))) return false;
  if (MESSAGE_WORD.test(sample)) return true;
  const startsAsOne = sample[0] !== sample[0]?.toLowerCase();
  return startsAsOne && words.length >= 3 && (FUNCTION_WORD.test(sample) || words.length >= 5 || value.endsWith("."));
}

/** Whether letters, digits and cases change as they do in a random string. */
export function looksGenerated(value: string): boolean {
  const sample = value.slice(0, 64);
  if (sample.length < 10 || /[^!-~]|^\d{4}-\d\d-\d\d|^https?:|\.[a-z]{2,4}$/.test(sample)) return false;
  const digitChanges = count(sample, /[A-Za-z](?=\d)|\d(?=[A-Za-z])/g);
  const caseChanges = count(sample, /[a-z](?=[A-Z])/g);
  const inWords = sample.match(/[A-Z]?(?=[a-z]{0,2}[aeiouy])[a-z]{3,}/g)?.join("").length ?? 0;
  if (digitChanges >= 4) return inWords < sample.length * 0.6 || digitChanges >= 6;
  return digitChanges + caseChanges >= 3 && inWords < sample.length * 0.5;
}

/** Whether a value is unlike a word or a name in a program: it has a digit or a symbol inside, or is generated. */
export function looksRandom(value: string): boolean {
  return value.length >= 6 && (/\d|\w[!@#$%^&*+]+\w/.test(value.slice(0, SAMPLE_LENGTH)) || looksGenerated(value));
}
