import { matchAt, QUOTE } from "./extents.ts";
import { looksGenerated } from "./value-shapes.ts";

interface Link {
  /** All between a name and its value. */
  pattern: RegExp;
  /** Tested on the line up to the end of the name. Where it fails, the value only stands near the name. */
  isSure: boolean | RegExp;
  /** It may start with a space and a word. The other links are not even compiled for prose. */
  takesWords: boolean;
  /** The pattern ends the name's line, and the value stands below. */
  isAbove: boolean;
  /** The value is the content of an element. Such a link counts only where it is sure. */
  opensElement: boolean;
  /** A further test of the value, for a link that says little. */
  accepts: (value: string) => boolean;
}

function link(source: string | RegExp, isSure: Link["isSure"], more?: Partial<Link>): Link {
  const pattern = typeof source === "string" ? new RegExp(source, "iy") : source;
  return { pattern, isSure, takesWords: false, isAbove: false, opensElement: false, accepts: () => true, ...more };
}

const isOneKey = (value: string): boolean => looksGenerated(value) && !value.includes(",");

const raw = String.raw;
const GAP = raw`(?:\s|\\{1,4}[nr]){0,40}`;
export const IS = "is|was|to|provided|ist|lautet|es|é|est|è|это|है|will be";

const tag = (names: string): string => raw`<\/?(?:${names})(?: [^<>]{0,300}|\/)?>`;
/** The end of a label's emphasis, in Markdown or HTML. */
const UNSTYLE = raw`(?:[*_\x60]|<\/\w{1,6}>){0,4}`;
export const LABEL_LETTERS: string = raw`\w'"@.\u00c0-\u1fff-`;
export const LABEL_WORDS: string = `(?: [${LABEL_LETTERS}]{1,30}){0,8}?`;
/** What a label goes on with: a few words, and a remark in brackets. */
const LABEL_REST = raw`(?:\\{0,7}")?${UNSTYLE}${LABEL_WORDS}(?: [([][^()[\]\n]{1,60}[)\]])?${UNSTYLE}`;
/** A label goes on past such a word, as in "the password to the server is". */
const SMALL_WORD = raw`[a-z]{1,12}[ :]`;
/** The start of another line or block. */
const BREAK = new RegExp(raw` {0,4}(?:\r?\n|\\{1,4}[nr]|${tag(raw`br|p|div|pre|t[dhr]|d[dt]|h\d`)}|\x60{3})`, "iy");
/** Line breaks, indents, tags and a code fence, up to a value that has its line to itself but for a remark. */
const BELOW = new RegExp(
  raw`(?:\s|\\{1,4}[nrt]|${tag(raw`\w{1,10}`)}|[-*•>] |(?:\x60{3}|~~~)(?:\w{1,12}(?=[\r\n\\]))?){1,60}(?![\w.-]{1,64}=[^=\s\\])(?=\S{200}|\S{5,200}?[^\s:](?: ?(?:[\r\n<]|\\{1,7}[nr"]|$)|"[,}]| [(–—-]|\. ))`,
  "iy",
);

/** A line up to a name whose value is the next word. */
export const TAKES_NEXT_WORD: RegExp =
  /(?:\bENV|\bsetenv|\bsetx|\bconfig(?:ure)? set| login \S+) +[\w.-]+$|(?:^| )--?[\w-]+$|^\s*(?:requirepass|masterauth|rootpw|bindpw)$/;

/** All between a short code and its name. Any other small number after a name is a word of its sentence. */
export const BEFORE_CODE: RegExp = /(?<=CV[VC]2?|cv[vc]2?|SSN|ssn|PIN)(?: code| number)?(?: is)? #?(?=\d{3})/y;

const END_OF_TAG = raw`${QUOTE}?(?: [\w:-]{1,30}=${QUOTE}[^"'<>\n]{0,200}["']){0,5}>(?:${GAP}<value>)?`;
const NEXT_ELEMENT = raw`<\/\w{1,12}>${GAP}<(?:string|value|td|dd)>`;

/** The ways in which text ties a value to a name. The first that gives a secret wins. */
const LINKS: readonly Link[] = [
  // password: x, "password" => "x", headers["api-key"] = "x", **Password:** x, 密码：x
  link(
    raw`${QUOTE}?(?:\[\d{0,4})?\]?\*{0,4}(?:\.{2,60}(?=:))?[ \t]{0,24}(?::=|(?:=>|<-)(?= ?["'])|[:：](?![:/-])(?:[*_]{1,4}(?=\s|\\+n))?(?: ?&?(?:str|string) ?=)?|=(?![=>~]))[ \t]{0,24}(?:\r?\n[ \t]{0,40}(?=["'])|\\\r?\n[ \t]{0,40})?`,
    true,
  ),
  // { "name": "DB_PASSWORD", "value": "x" }, the same in YAML, and <input type="password" id="a" value="x">
  link(
    raw`[\]"'\\]{0,10},?${GAP}(?:[\w-]{1,20}=${QUOTE}[^"'<>\n]{0,60}["'] ){0,5}${QUOTE}?(?:\w{0,9}value|content|text(?=\\*"))${QUOTE}? ?[:=] ?`,
    /(?:name|key|type|id|selector|element|label|field)\W{1,16}[^\n]{1,64}$/i,
    { takesWords: true },
  ),
  // <password>x</password>, <entry key="password">x</entry>, <key>Password</key><string>x</string>
  link(END_OF_TAG, /<[\w:.-]+$|(?:name|key)=\W+[\w.-]+$/, { takesWords: true, opensElement: true }),
  link(NEXT_ELEMENT, /<(?:key|name)>[\w .-]+$/, { opensElement: true }),
  // <span class="password">x</span>, <td>Password</td><td>x</td>
  link(raw`${END_OF_TAG}(?=[^<\s]{4,2000}<\/)|${NEXT_ELEMENT}`, false, { takesWords: true }),
  // CVV 737, my PIN is 4821
  link(BEFORE_CODE, true, { takesWords: true }),
  // A part of a multipart form, and the default of a Terraform variable
  link(raw`${QUOTE}(?:\r\n|(?:\\{1,4}[rn]){2}){2}`, /form-data; name=\W+[\w.-]+$/),
  link(raw`" \{[^{}]{0,300}?\bdefault +=  ?`, /^variable "\w+$/),
  // getenv("PASSWORD", "x"), ["x-api-key", "x"], fill("#password", "x")
  link(
    raw`(?:['"]?\])?${QUOTE},${GAP}(?:default ?= ?)?(?=b?${QUOTE})`,
    /(?:getenv|environ\.get|fetch|env|define|fill|type|Header|Property)\(.{1,60}$|["']--[\w-]+$/,
  ),
  // env.PASSWORD || "x", ${PASSWORD:-x}
  link(raw`(?:${QUOTE}[\])])? ?(?:\|\||\?\?|\?:|(?<=[\])] )or) ?(?=\\{0,7}["'])|:-`, true),
  // setPassword("x"), getByLabel("Password").fill("x")
  link(raw`\((?=${QUOTE})`, /\b(?:set|with)\w+$|PASSWORD$/),
  link(raw`['"]?\]?${QUOTE}\)\.(?:fill|type|send_?keys|press_?sequentially)\((?=${QUOTE})`, true),
  // | API key | x |, and a row of two cells in CSV
  link(
    raw`(?:\x60|\*\*)? {0,40}[|│] {0,40}(?=[^\s|│]{1,200} {0,80}(?:[|│]|[\r\n]|$))|,(?=[^\s,]{6,200}(?:[\r\n]|\\{1,7}[nr]|$))`,
    false,
  ),
  // WITH PASSWORD 'x'
  link(
    raw` {1,8}(?=\\{0,7}["'])`,
    /PASSWORD$|(?:with|encrypted|login) password$|^\s*(?:ENV |set |-)?[\w.-]+$| -[\w-]+$/,
  ),
  // ENV PASSWORD x, --password x, and the lines of .netrc and redis.conf
  link(
    raw`[ \t]{1,40}(?=[!-~]{4})(?![=:|]|\w{0,24}(?:password|token|key)(?:[\s\]]|$)|(?:with|when|from|will|must|that|then|here)\b)`,
    TAKES_NEXT_WORD,
    { takesWords: true },
  ),
  // The password for the database is x, Password (temporary): x, 密码是x
  link(
    raw`(?:${LABEL_REST}(?: (?:${IS}):? | ?:${UNSTYLE} | = | [-–—] )(?!${SMALL_WORD})| ?(?:[是为為は는은]|设置为|改为)[:： ]?)|\r?\n(?=\S{6,200}(?:[\r\n]|$))`,
    false,
    { takesWords: true },
  ),
  // "Your API key is:", and the value on a later line or in a code block
  link(raw`${LABEL_REST}(?:[是为為は]?[:：]${UNSTYLE}| is(?=\r?\n))`, false, { takesWords: true, isAbove: true }),
  // Here is my API key, x
  link(raw`${LABEL_REST}(?:,|\.{3}|…| ->| →) `, false, { takesWords: true, accepts: isOneKey }),
  // A heading above its value
  link(raw`>|${UNSTYLE}`, false, { isAbove: true, accepts: isOneKey }),
];

const WORD_LINKS = LINKS.filter(({ takesWords }) => takesWords);

/** The links that may follow a name which ends at `at`. */
export function linksAt(text: string, at: number): readonly Link[] {
  return matchAt(/ [A-Za-z]/y, text, at) ? WORD_LINKS : LINKS;
}

export function endsLine(text: string, at: number): boolean {
  return matchAt(BREAK, text, at) !== "";
}

/** The text of a link that starts at `at`, or else nothing. */
export function matchLink({ pattern, isAbove }: Link, text: string, at: number): string {
  const head = matchAt(pattern, text, at);
  if (!isAbove) return head;
  // A pattern that fails goes back to 0. One that matches may be empty, as a heading needs no mark after it.
  const fits = pattern.lastIndex > 0;
  const below = fits && endsLine(text, at + head.length) ? matchAt(BELOW, text, at + head.length) : "";
  return below && head + below;
}
