import { isPlaceholder, looksGenerated, looksRandom } from "./field-values.ts";
import type { Finding } from "./markers.ts";

interface Rule {
  kind: string;
  /** Every match holds one of these. Each starts with a rare character, so that looking for it costs little. */
  clues: string[];
  /** Ends with the secret, which is its first group. */
  pattern: RegExp;
  accepts?: (secret: string) => boolean;
}

const PEM_BEGIN = "-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----";
const PEM_REST = "(?:[^-]|-(?!----)){8,16000}-----END [A-Z0-9 ]{0,40}-----";
/** A key that lacks its last line has been cut short, and goes as far as the text looks like one. */
const PEM_LINES = String.raw`(?:(?:\s|\\{1,7}[nr]){0,40}(?:[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*|[A-Za-z0-9+/=]{1,15}$|[A-Z][\w-]{1,12}: [^\r\n\\]{0,80}))+`;

const RULES: readonly Rule[] = [
  {
    kind: "private-key",
    clues: ["PRIVATE KEY"],
    pattern: new RegExp(`(${PEM_BEGIN}(?:${PEM_REST}|${PEM_LINES}))`, "g"),
    // Code that only names the first and last lines has nothing like a key between them.
    accepts: (pem) => /[A-Za-z0-9+/]{16}|-----(?:\s|\\n){1,4}[A-Za-z0-9+/]{4}/.test(pem),
  },
  {
    kind: "url-password",
    clues: ["@"],
    pattern: /:\\?\/\\?\/[^\s:/?#"'<>[\]]{0,128}:([^\s/?"<>\\]{1,512}|[^\s"<>\\:@]{1,64})(?=@[\w[])/g,
    accepts: (password) => !/^\d{1,5}[,;)'/?]|^\$\{/.test(password),
  },
  { kind: "url-password", clues: ["@"], pattern: /:\/\/([\w-]{20,256})(?=:?@\w)/g, accepts: looksRandom },
  {
    kind: "url-signature",
    clues: ["="],
    pattern: /=(?<=(?:[?&;]|\\u0026)(?:sig|(?:x-amz-|x-goog-|oauth_)?signature|hmac)=)([\w%+/=~.-]{8}[\w%+/=~.-]*)/gi,
  },
  {
    kind: "url-key",
    clues: ["="],
    pattern: /=(?<=[?&](?:key|code|appid|sessionid)=)([\w%/~.-]{16}[\w%/~.-]*)/gi,
    accepts: looksRandom,
  },
  { kind: "url-key", clues: ["%3D"], pattern: /%3D(?<=(?:token|password|secret|api_?key)%3D)([\w.~-]{8}[\w.~-]*)/gi },
  {
    kind: "webhook",
    clues: ["://"],
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20}[\w/-]*)/g,
  },
  // A Telegram bot's token follows its numeric id.
  { kind: "api-key", clues: ["AA"], pattern: /:(?<=\d{8}:)(AA[\w-]{30}[\w-]*)/g },
  {
    kind: "authorization",
    clues: ["Bearer ", "bearer "],
    pattern: /[Bb]earer {1,4}([\w~+/-]{8}(?:[\w.~+/-]*[\w~+/-])?=*)/g,
    accepts: (token) => token.length >= 20 || looksRandom(token),
  },
  {
    kind: "authorization",
    clues: ["Basic "],
    pattern: /Basic ([A-Za-z0-9+/]{8,1000}={0,2})/g,
    accepts: (encoded) => encoded.length % 4 === 0 && /^[ -9;-~]*:[ -~]*$/.test(atob(encoded)),
  },
  {
    kind: "field",
    clues: ["-u"],
    pattern: / (?:-u|--user) (?<=curl [^\n]{0,200})\\{0,7}["']?[\w.@-]{1,64}:([^\s"'\\]{3,256})/g,
  },
  { kind: "field", clues: ["-p"], pattern: / -p(?<=mysql(?:dump)? [^\n]{0,200})([^\s"'\\]{4,256})/g },
  {
    kind: "field",
    clues: ["--"],
    pattern: /--(?:password|token|api-key|secret|client-secret) ["']?([^\s"'\\-][^\s"'\\]{3,500})/g,
    accepts: looksRandom,
  },
  {
    kind: "field",
    clues: ["</"],
    pattern: /<(?:\w{1,20}:)?\w{0,20}(?:password|secret|api_?key|token)>([^<\s]{4,2000})(?=<\/)/gi,
  },
  {
    kind: "field",
    clues: ["word is"],
    pattern: /[Pp]assword is:? ["'`]?([^\s"'`\\]{5,128}[^\s"'`\\.,;)])/g,
    accepts: looksRandom,
  },
  {
    kind: "field",
    clues: ["key ", "ken ", "word "],
    pattern: /(?:(?:API|api) key|[Tt]oken|[Pp]assword) (?:(?:is|was|provided):? )?["'`]?([\w+/]{16,512}={0,2})/g,
    accepts: looksGenerated,
  },
];

/** On short text, such as an id, one search for any clue beats a search for each. */
const SHORT_TEXT = 160;
const ANY_CLUE = new RegExp(
  RULES.flatMap(({ clues }) => clues.map((clue) => clue.replaceAll(/\W/g, "\\$&"))).join("|"),
);

/** Finds secrets that have no shape of their own, by what stands around them. */
export function detectCredentials(text: string, found: Finding[]): void {
  if (text.length < SHORT_TEXT && !ANY_CLUE.test(text)) return;
  for (const { kind, clues, pattern, accepts } of RULES) {
    if (!clues.some((clue) => text.includes(clue))) continue;
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text));) {
      const secret = match[1] ?? "";
      if (isPlaceholder(secret) || accepts?.(secret) === false) continue;
      found.push({ start: pattern.lastIndex - secret.length, end: pattern.lastIndex, kind });
    }
  }
}
