import { matchAt } from "./extents.ts";
import { BUILT_IN_NAMES, type FieldClass, LETTERS } from "./field-names.ts";
import { isSensitive, isSensitiveNear, isSensitiveNumber, kindOf } from "./field-values.ts";
import { MARKER, type Finding } from "./markers.ts";
import {
  AUTH_SCHEME,
  DATE_IN_WORDS,
  isPlaceholder,
  isSentence,
  isWords,
  looksGenerated,
  looksRandom,
} from "./value-shapes.ts";
import { CELL_END } from "./views.ts";

/** A sensitive name in text, and the way to its value. */
export interface Assignment {
  name: string;
  fieldClass: FieldClass;
  /** The line up to the name. */
  before: string;
  /** All between the name and the value, which begins at `start`. */
  link: string;
  start: number;
  /** The value only stands near the name. */
  isNear: boolean;
}

interface Bare extends Assignment {
  /** From the value to the end of its line. */
  line: string;
  /** The first word of that, with and without the punctuation after it. */
  raw: string;
  word: string;
  endsLine: boolean;
  /** In a shell, a query or a file of settings, where nothing is code. */
  isSetting: boolean;
}

// A value is judged by its start alone, so that a line of many names is not read again for each of them.
const SAMPLE_LENGTH = 200;

// In escaped text, a line ends with `\n` and a string with `\"`.
const END = String.raw`\\{1,7}[nr"]|["'\x60](?:[\s,;.)\]}]|$)|$`;
const LINE = new RegExp(String.raw`[^\r\n]*?(?=[ \t]?(?:[\r\n]|<\/[\w:.-]{1,64}>|<br\b|${END}))`, "y");
const WORD = new RegExp(String.raw`\S*?(?=[\s${CELL_END}\u3000-\ud7ff\uff00-\uffef]|<\/|<br\b|\x60{3}|${END})`, "y");
const PARAMETER = /\{[^\s{}]{1,200}\}(?=;)|[^\s&;"'`<>\\]*/y;
const NUMBER = /[+(]?[A-Z]{0,2}\d(?:[ ()./-]{0,2}\d){0,40}\w{0,30}/y;
/** Personal values that have words in them, each with the names that it may follow. */
const WITH_WORDS: readonly (readonly [name: RegExp, value: RegExp])[] = [
  [/birth|dob/i, new RegExp(DATE_IN_WORDS, "iy")],
  [/iban/i, /[A-Z]{2}\d\d(?: [A-Z\d]{4}){2,7}(?: \d{1,3})?\b/y],
  [/address/i, new RegExp(String.raw`\d{1,5}[A-Za-z]?(?:,? [A-Z\d][\d${LETTERS}'-]{0,30}\b(?![:=])){1,12}`, "y")],
];
const JSON_NUMBER = /-?\d[\d.]{0,40}/y;
/** Password: (x), [x](https://…), 「x」 */
const IN_BRACKETS = /^([(<[「『]|\{{3})([\w+/=!@#$%^&*-]{10,})[)>\]」』}]/;

const STARTS_WITH_MARKER = new RegExp(String.raw`^(?:\w+ )?${MARKER.source}(?:$|[^\w])`);
const KEYWORD =
  /^(?:str|number|int|boolean|bool|bytes|any|never|object|void|new|await|async|function|typeof|this|self|readonly|text|varchar|value|options?|flag|argument|parameter|config|\w*Array)$/i;
/** The rest of a minified line, or a link to where a key is made. */
const CODE_OR_LINK = /^(?:(?:![01]|null|\d|[\w$]{1,4}\.[A-Za-z_$]+)[,;)\]}]|https?:\/\/)/;
const EXPRESSION =
  /^(?:[!(&*@]*[A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)#?[A-Za-z_$][\w$]*)*(?:[([<]|\?\.|\|)|[([{<]|\/[*^(\\[]|\/\/(?![\w+/]{16})|\/\S*[\]})*+]\/[gimsuy]*,?$|\$[{(]|![!\d]\W*$|[^\w\u00c0-\u1fff]*$)/;
const MEMBER = /^!?[A-Za-z_$][\w$]*(?:(?:[?!]?\.|->|::)#?[A-Za-z_$][\w$]*)+!?$/;
const IDENTIFIER = /^[!&*:@]?[A-Za-z_$][\w$]*$/;
/** Before a name that a program assigns to. */
const IN_CODE = /\b(?:let|const|var|val|auto|final|mut|[Ss]tring) $|^ {4}\s*$|(?:\(|, )$/;
const PROSE = /\b(?:the|an?|to|of|for|is|are|in|if|or|and|not|you|your|it|be|must|with|as)\b|[.:;,(){}|=?]/i;

type Verdict = "stays" | "word" | "line";

/** An unquoted value is a secret in configuration, but a name in code and a word in prose. The first row that fits wins. */
const VERDICTS: readonly (readonly [Verdict, (bare: Bare) => boolean])[] = [
  // Cookie: sid=abc; theme=dark
  ["line", ({ fieldClass, line, before }) => fieldClass === "header" && !/[?&;]$/.test(before) && isHeader(line)],
  // authorization: Bearer ${token}
  ["stays", ({ fieldClass, line }) => fieldClass === "header" && (AUTH_SCHEME.test(line) || isPlaceholder(line))],
  // token: running, password: string
  ["stays", ({ fieldClass, word }) => !isSensitive(fieldClass, word) || KEYWORD.test(word)],
  // The password field
  ["stays", ({ isNear, fieldClass, word }) => isNear && !isSensitiveNear(fieldClass, word)],
  // Password:&nbsp;x, which is read in a view without the escape
  ["stays", ({ word }) => /^(?:&(?:lt|nbsp|quot|#\w+);|\\+u003c)/.test(word)],
  // patient name: Ann Lee
  ["line", ({ fieldClass, link, isNear }) => fieldClass === "own" && link !== "=" && !isNear],
  ["word", ({ fieldClass }) => fieldClass === "own"],
  // TOKEN=$(cat file), --password --verbose
  ["stays", ({ word }) => /^(?:\$[{(]|<|process\.env|os\.|-)/.test(word) && !looksGenerated(word)],
  // DB_PASSWORD=a.b(c
  [
    "word",
    ({ isSetting, before, raw }) => isSetting && !(before.endsWith(";") && EXPRESSION.test(raw) && raw[0] !== "{"),
  ],
  // token = tokens[0], secret: config.secret
  ["stays", isCode],
  // password=password, apiKey: openaiKey
  ["stays", isNamedLikeSecret],
  // password = raw_input1, in the body of a function
  ["stays", ({ link, before, word }) => link === " = " && IN_CODE.test(before) && /^[a-z]+(?:_[a-z]+)+\d$/.test(word)],
  // token: 1234567
  ["stays", ({ fieldClass, word }) => fieldClass !== "secret" && /^\d{1,9}$/.test(word)],
  // PASS: test_sum1
  ["stays", ({ name, fieldClass, word }) => name === "PASS" && fieldClass !== "secret" && !looksGenerated(word)],
  // password: hunter2
  ["word", ({ word }) => looksRandom(word)],
  // All that is left is a plain word, which only a password can be.
  ["stays", ({ fieldClass, word }) => word.length < (fieldClass === "secret" ? 4 : 16)],
  // let secret = guess, login(password=given)
  ["stays", ({ name, link, before }) => link.includes("=") && (IN_CODE.test(before) || /^(?:self|this)\./.test(name))],
  // user=ann password=swordfish
  ["word", ({ link }) => link === "="],
  // secret:shared, password: SecretStr
  ["stays", ({ link, word }) => link === ":" || /^[A-Z][a-z]+[A-Z][A-Za-z]+$|^[a-z]+(?:[A-Z][a-z]+)+$/.test(word)],
  // password: swordfish
  ["word", ({ endsLine }) => endsLine],
  // password: correct horse battery staple
  [
    "line",
    (bare) => isYaml(bare) && /pass|phrase/i.test(bare.name) && !PROSE.test(bare.line) && !isSentence(bare.line),
  ],
];

function isHeader(line: string): boolean {
  const credentials = line.replace(AUTH_SCHEME, "");
  if (credentials === line) return /^[\w.-]+=[^\s=>]/.test(line) && !isSentence(line) && !isPlaceholder(line);
  const isProse = /^(?:[a-z]{1,12} |(?:tokens?|key|credentials|auth\w*)\W*$)/i.test(credentials);
  return /^[\w+/-]/.test(credentials) && !isProse && isSensitive("secret", credentials);
}

function isCode({ line, raw, word, endsLine }: Bare): boolean {
  if (CODE_OR_LINK.test(line)) return true;
  if (MEMBER.test(word)) return !/\d\D+\d\D+\d/.test(word);
  // A bracket that never closes belongs to a password.
  return EXPRESSION.test(raw) && !(endsLine && /^\w+[([<|]\w*\d[^)\]>]*$/.test(word));
}

function isNamedLikeSecret(bare: Bare): boolean {
  const { name, word } = bare;
  if (!IDENTIFIER.test(word) || (/\d\d/.test(word) && !isWords(word))) return false;
  if (word === name || name.endsWith(`.${word}`)) return true;
  if (isYaml(bare) && bare.endsLine && /^[a-z_]+$/.test(word)) return false;
  const isName = bare.link.includes(" =") || /[a-z][A-Z]|_|^[A-Z]/.test(word);
  return isName && BUILT_IN_NAMES.classOf(word.replace(/\d$/, "")) !== undefined;
}

function isYaml({ before, link }: Bare): boolean {
  return link === ": " && /^[ \t]*(?:- )?$/.test(before);
}

/** Finds an unquoted value. */
export function readBareValue(text: string, assignment: Assignment): Finding | undefined {
  const { name, fieldClass, before, link, start, isNear } = assignment;
  const kind = kindOf(fieldClass);
  const sample = text.slice(start, start + SAMPLE_LENGTH);
  if (STARTS_WITH_MARKER.test(sample) && fieldClass !== "header") return undefined;

  const quote = /^(\\*["'])\s*:/.exec(link)?.[1];
  const number = kind === "personal" && !quote ? personalValue(name, sample) : matchAt(JSON_NUMBER, sample, 0);
  if (kind === "personal" || (quote && number)) {
    return !isNear && isSensitiveNumber(fieldClass, number)
      ? { start, end: start + number.length, kind, quote }
      : undefined;
  }
  const [, opening, inBrackets] = IN_BRACKETS.exec(sample) ?? [];
  if (opening && inBrackets && !isNear && !isWords(inBrackets) && isSensitiveNear("token", inBrackets)) {
    return { start: start + opening.length, end: start + opening.length + inBrackets.length, kind };
  }

  const isParameter = link === "=" && /[?&;]$/.test(before);
  const isVariable = link === "=" && /^(?:[A-Z][A-Z\d_]*$|-)/.test(name);
  const inQuery = isParameter || (link === "=" && !isVariable && /^[^\s&;]*[&;] ?[\w ]+=/.test(sample));
  const wordPattern = inQuery ? PARAMETER : WORD;
  const line = matchAt(LINE, sample, 0);
  const raw = matchAt(wordPattern, sample, 0);
  const word = withoutPunctuation(raw);
  const isSetting = isParameter || isVariable || (!isNear && /^[ \t]+$/.test(link));
  const bare = { ...assignment, line, raw, word, isSetting, endsLine: line.trimEnd() === word };

  const verdict = VERDICTS.find(([, fits]) => fits(bare))?.[0] ?? "stays";
  if (verdict === "stays") return undefined;
  const value = withoutPunctuation(matchAt(verdict === "line" ? LINE : wordPattern, text, start));
  return value ? { start, end: start + value.length, kind } : undefined;
}

function personalValue(name: string, sample: string): string {
  const withWords = WITH_WORDS.find(([names]) => names.test(name))?.[1];
  return (withWords && matchAt(withWords, sample, 0)) || matchAt(NUMBER, sample, 0);
}

function withoutPunctuation(value: string): string {
  if (value.startsWith("{") && value.endsWith("}")) return value;
  let end = value.length;
  while (end > 0 && ",;.)} \t".includes(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}
