import { isPlaceholder, looksRandom } from "./field-values.ts";
import type { Finding } from "./markers.ts";

interface Rule {
  kind: string;
  /** Text that every match holds. Looking for it is far cheaper than running the pattern. */
  clue: string;
  /** Ends with the secret, which is its first group. */
  pattern: RegExp;
  accepts?: (secret: string) => boolean;
}

const RULES: readonly Rule[] = [
  {
    kind: "private-key",
    clue: "PRIVATE KEY",
    // A key that lacks its last line has been cut short, and goes as far as the text looks like one.
    pattern:
      /(-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----(?=[^-]{0,160}?[A-Za-z0-9+/]{16}|\s{0,4}(?:\\+[nr]){0,2}(?:Proc-Type|Version|Comment)|[^-]{8,160}-----END)(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z0-9 ]{0,40}-----|[\w+/=\s\\:,.-]*))/g,
  },
  {
    kind: "url-password",
    clue: "@",
    pattern: /:\\?\/\\?\/[^\s:/?#"'<>[\]]{0,128}:([^\s/?"<>\\]{1,512})(?=@[\w[])/g,
    accepts: (password) => !/^\d{1,5}[,;)']/.test(password),
  },
  { kind: "url-password", clue: "@", pattern: /:\/\/([\w-]{20,256})(?=:?@\w)/g, accepts: looksRandom },
  {
    kind: "url-signature",
    clue: "=",
    pattern: /=(?<=(?:[?&;]|\\u0026)(?:sig|(?:x-amz-|x-goog-|oauth_)?signature|hmac)=)([\w%+/=~.-]{8}[\w%+/=~.-]*)/gi,
  },
  {
    kind: "url-key",
    clue: "=",
    pattern: /=(?<=[?&](?:key|code|appid|sessionid)=)([\w%/~.-]{16}[\w%/~.-]*)/gi,
    accepts: looksRandom,
  },
  {
    kind: "webhook",
    clue: "hooks",
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20}[\w/-]*)/g,
  },
  { kind: "api-key", clue: ":AA", pattern: /:(?<=\d{8}:)(AA[\w-]{30}[\w-]*)/g },
  {
    kind: "authorization",
    clue: "earer ",
    pattern: /[Bb]earer +([\w~+/-]{8}(?:[\w.~+/-]*[\w~+/-])?=*)/g,
    accepts: looksRandom,
  },
  {
    kind: "authorization",
    clue: "Basic ",
    pattern: /Basic ([A-Za-z0-9+/]{8,1000}={0,2})/g,
    accepts: (encoded) => encoded.length % 4 === 0 && /^[ -9;-~]*:[ -~]*$/.test(decodeBase64(encoded)),
  },
  { kind: "field", clue: "curl ", pattern: / (?:-u|--user) ["']?[\w.@-]{1,64}:([^\s"'\\]{3,256})/g },
  {
    kind: "field",
    clue: "--",
    pattern: /--(?:password|token|api-key|secret|client-secret) ["']?([^\s"'\\-][^\s"'\\]{3,500})/g,
    accepts: looksRandom,
  },
  {
    kind: "field",
    clue: "</",
    pattern: /<(?:\w{1,20}:)?\w{0,20}(?:password|secret|api_?key|token)>([^<\s]{4,2000})(?=<\/)/gi,
  },
  {
    kind: "field",
    clue: "word is",
    pattern: /[Pp]assword is:? ["'`]?([^\s"'`\\]{5,128}[^\s"'`\\.,;)])/g,
    accepts: looksRandom,
  },
];

function decodeBase64(encoded: string): string {
  return /^[^=]+={0,2}$/.test(encoded) ? atob(encoded) : "";
}

/** Finds secrets that have no shape of their own, by what stands around them. */
export function detectCredentials(text: string, found: Finding[]): void {
  for (const { kind, clue, pattern, accepts } of RULES) {
    if (!text.includes(clue)) continue;
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(text));) {
      const secret = match[1] ?? "";
      if (isPlaceholder(secret) || accepts?.(secret) === false) continue;
      found.push({ start: pattern.lastIndex - secret.length, end: pattern.lastIndex, kind });
    }
  }
}
