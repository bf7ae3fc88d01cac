import { QUOTE } from "./extents.ts";
import { isSensitive, isSensitiveNear } from "./field-values.ts";
import type { Finding } from "./markers.ts";
import { isPlaceholder, isStatus, isWords, looksGenerated, looksRandom } from "./value-shapes.ts";
import type { Hit } from "./word-finder.ts";

interface Place {
  kind: string;
  /** Every match holds one of these words, or else one of the marks. Only then is the pattern tried. */
  words?: string;
  marks?: string;
  /** Ends with the secret, which is its first group. */
  pattern: RegExp;
  accepts?: (secret: string) => boolean;
}

const PEM_BEGIN = "-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----";
const PEM_REST = "(?:[^-]|-(?!----)){8,16000}-----END [A-Z0-9 ]{0,40}-----";
/** A key that lacks its last line has been cut short, and goes as far as the text looks like one. */
const PEM_LINES = String.raw`(?:(?:\s|\\{1,7}[nr]){0,40}(?:[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*|[A-Za-z0-9+/=]{1,15}$|[A-Z][\w-]{1,12}: [^\r\n\\]{0,80}))+`;

const isPassword = (value: string): boolean => isSensitive("secret", value);

const PLACES: readonly Place[] = [
  {
    kind: "private-key",
    words: "privatekey",
    pattern: new RegExp(`(${PEM_BEGIN}(?:${PEM_REST}|${PEM_LINES}))`, "g"),
    // Code that only names the first and last lines has nothing like a key between them.
    accepts: (pem) => /[A-Za-z0-9+/]{16}|-----(?:\s|\\n){1,4}[A-Za-z0-9+/]{4}/.test(pem),
  },
  // postgres://app:x@db
  {
    kind: "url-password",
    marks: "@",
    pattern: /:\\?\/\\?\/[^\s:/?#"'<>[\]]{0,128}:([^\s/?"<>\\]{1,512}|[^\s"<>\\:@]{1,64})(?=@[\w[])/g,
    accepts: (password) => !/^\d{1,5}[,;)'/?]|^\$\{/.test(password),
  },
  // https://x@github.com
  { kind: "url-password", marks: "@", pattern: /:\/\/([\w-]{20,256})(?=:?@\w)/g, accepts: looksRandom },
  // app:x@tcp(db:3306)/shop, jdbc:oracle:thin:app/x@db
  { kind: "url-password", words: "tcp unix", pattern: /:(?<=\w:)([^\s:"'\\]{1,128})(?=@(?:tcp|unix)\()/g },
  { kind: "url-password", words: "oracle", pattern: /oracle:\w{1,8}:\w{1,64}\/([^\s@"']{1,128})(?=@)/g },
  // connect app/x@db
  { kind: "url-password", marks: "@", pattern: /conn(?:ect)? \w{1,64}\/([^\s@/"']{3,128})(?=@)/gi },
  {
    kind: "url-signature",
    words: "sig signature hmac",
    pattern: /=(?<=(?:[?&;]|\\u0026)(?:sig|(?:x-amz-|x-goog-|oauth_)?signature|hmac)=)([\w%+/=~.-]{8}[\w%+/=~.-]*)/gi,
  },
  {
    kind: "url-key",
    marks: "?key= &key= ?code= &code= appid= sessionid=",
    pattern: /[?&](?:key|code|appid|sessionid)=([\w%/~.-]{16}[\w%/~.-]*)/gi,
    accepts: looksGenerated,
  },
  { kind: "url-key", marks: "%3D", pattern: /%3D(?<=(?:token|password|secret|api_?key)%3D)([\w.~-]{8}[\w.~-]*)/gi },
  {
    kind: "webhook",
    words: "slack webhooks",
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20}[\w/-]*)/g,
  },
  // A Telegram bot's token follows its numeric id.
  { kind: "api-key", marks: ":AA", pattern: /:(?<=\d{8}:)(AA[\w-]{30}[\w-]*)/g },
  {
    kind: "authorization",
    words: "bearer",
    pattern: /[Bb]earer {1,4}([\w~+/-]{8}(?:[\w.~+/-]*[\w~+/-])?=*)/g,
    accepts: (token) => !isWords(token) || token.length >= 20 || looksRandom(token),
  },
  {
    kind: "authorization",
    words: "basic",
    pattern: /Basic ([A-Za-z0-9+/]{8,1000}={0,2})/g,
    accepts: (encoded) => encoded.length % 4 === 0 && /^[ -9;-~]*:[ -~]*$/.test(atob(encoded)),
  },
  // CREATE USER app IDENTIFIED BY 'x'
  {
    kind: "field",
    words: "identified",
    pattern: /identified (?:with \w{1,40} )?by (?:password )?\\{0,7}["']([^"'\\\n]{1,256})/gi,
  },
  { kind: "field", words: "identified", pattern: /IDENTIFIED BY (?!PASSWORD|RANDOM)([\w#$]{4,128})/g },
  { kind: "field", words: "identified", pattern: /user \S{1,80} identified by (?!password|random)([\w#$]{4,128})/g },
  // auth=("app", "x"), smtp.login("app", "x")
  {
    kind: "field",
    words: "auth login credential credentials authenticate",
    pattern: new RegExp(
      String.raw`(?:auth(?:enticate)?|login|credentials?)(?: ?= ?)?\((?:${QUOTE}[^"'\n]{1,80}["']|[\w.]{0,20}(?:user|name|mail)), ?${QUOTE}([^\s"'\\]{4,256})`,
      "gi",
    ),
    accepts: isPassword,
  },
  // getConnection(url, "app", "x")
  {
    kind: "field",
    words: "getconnection",
    pattern: /getConnection\([^,\n]{1,300},[^,\n]{1,80}, ?\\{0,7}"([^\s"\\]{3,256})/g,
  },
  // echo x | docker login --password-stdin, echo app:x | chpasswd
  {
    kind: "field",
    words: "stdin chpasswd sudo",
    pattern:
      /(?:echo|printf) (?:-n |["']?%s["']? )?\\{0,7}["']?(?:\w{1,32}:)?([^\s"'\\|]{4,500})(?=\\{0,7}["']? ?\| ?(?:sudo -S|[^\n|]{0,120}(?:-stdin|chpasswd)))/g,
    accepts: isPassword,
  },
  // Commands that take a secret by its position.
  {
    kind: "field",
    words:
      "htpasswd rabbitmqctl vault netuser net-use securestring secret-set cargologin alias-set servercommunity setuser wpapassphrase",
    pattern:
      /(?:htpasswd -\w{0,4}b\w{0,4} (?:\S{1,200} ){1,2}|rabbitmqctl (?:add_user|change_password) \S{1,64} |(?:vault|cargo) login |net user \S{1,64} |net use (?:\S{1,200} ){1,2}\/user:\S{1,80} |mc alias set (?:\S{1,200} ){3}|(?:snmp-server community|wpa_passphrase \S{1,64}) |SETUSER (?:\S{1,64} ){1,6}?>|ConvertTo-SecureString (?:-String )?|secret set \w{1,100} (?:--body|-b) )\\{0,7}["']?([^\s"'\\/-][^\s"'\\]{3,500})/g,
    accepts: (value) => isSensitiveNear("secret", value),
  },
  // <input value="x" type="password">
  {
    kind: "field",
    words: "password",
    pattern: /value=\\{0,7}["']([^"'\\<>\n]{1,256})(?=\\{0,7}["'][^<>]{1,200}type=\\{0,7}["']password)/g,
    accepts: isPassword,
  },
  // A browser's cookie in JSON, and a line of a cookie jar.
  {
    kind: "field",
    words: "domain httponly",
    pattern: /value\\{0,7}["']: ?\\{0,7}["']([^\s"'\\]{8,4096})(?=[\s\\n"',]{3,60}(?:domain|httpOnly)\\{0,7}["'])/g,
    accepts: (value) => isSensitive("token", value),
  },
  {
    kind: "field",
    marks: "\tTRUE\t \tFALSE\t",
    pattern: /\t(?:TRUE|FALSE)\t\d{1,12}\t[^\t\n]{1,100}\t([^\s]{8,4096})/g,
  },
  // A line of .pgpass: db:5432:shop:app:x
  {
    kind: "field",
    marks: ":5432:",
    pattern: /:5432:[\w*-]{1,64}:[\w*.@-]{1,64}:([^\s"'\\]{3,256})/g,
    accepts: isPassword,
  },
];

const leadsOf = (list: string | undefined): string[] => list?.split(" ") ?? [];
export const PLACE_WORDS: readonly string[] = PLACES.flatMap(({ words }) => leadsOf(words));
export const PLACE_MARKS: readonly string[] = PLACES.flatMap(({ marks }) => leadsOf(marks));

const PLACES_BY_LEAD = new Map<string, Place[]>();
for (const place of PLACES) {
  for (const lead of [...leadsOf(place.words), ...leadsOf(place.marks)]) {
    PLACES_BY_LEAD.set(lead, [...(PLACES_BY_LEAD.get(lead) ?? []), place]);
  }
}

/** Finds secrets that have neither a shape nor a name of their own, by what stands around them. */
export function detectPlaces(text: string, hits: readonly Hit[], found: Finding[]): void {
  const places = new Set<Place>();
  for (const { word } of hits) for (const place of PLACES_BY_LEAD.get(word) ?? []) places.add(place);
  // Of two findings with one extent, the earlier row names the kind.
  if (places.size > 0) for (const place of PLACES) if (places.has(place)) search(text, place, found);
}

function search(text: string, { kind, pattern, accepts }: Place, found: Finding[]): void {
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) {
    const secret = match[1] ?? "";
    if (isPlaceholder(secret) || isStatus(secret) || accepts?.(secret) === false) continue;
    found.push({ start: pattern.lastIndex - secret.length, end: pattern.lastIndex, kind });
  }
}
