import { type Assignment, readBareValue } from "./bare-values.ts";
import { tableReader } from "./detect-tables.ts";
import { bracketsEnd, lineBefore, matchAt, quotedEnd } from "./extents.ts";
import { classBesideUser, endOfName, type FieldNames, LETTERS, USER_NAME, wordsOf } from "./field-names.ts";
import { isAmbiguous, isSensitive, isSensitiveNear, kindOf } from "./field-values.ts";
import { endsLine, linksAt, matchLink } from "./links.ts";
import type { Finding } from "./markers.ts";
import { readElement, readIndented } from "./nested-values.ts";
import type { Hit } from "./word-finder.ts";

const NAME_START = new RegExp(String.raw`(?<=([\d${LETTERS}_.-]{0,64}))`, "y");
/** A value that only stands near a name must look random, and this one cannot. */
const PLAIN_VALUE = /[A-Za-z][a-z]{0,30}[.,]?\s/y;
/** A string may have a prefix, stand in a call that only converts or hashes it, or open with three quotes. */
const OPENING_QUOTE =
  /(?:(?:\[\]byte|SecretStr|md5|sha\d{0,3}|crypt|password)\()?[brun]?(?:(\\{0,7}["'])\1(?=\1))?(\\{0,7}["'`])/iy;
const SCHEMA_START = /\{(?:\s|\\{1,4}n){0,80}(?:\}|\\{0,7}["'](?:type|description|title|\$ref|anyOf|oneOf|enum)\b)/y;

/** Finds the values that stand beside a sensitive name, or under it in a table. Each hit is one of `names.words`. */
export function detectFields(text: string, hits: readonly Hit[], names: FieldNames, found: Finding[]): void {
  const tables = tableReader(text, names, found);
  let valueEnd = 0;
  let last = "";
  for (const hit of hits) {
    if (hit.start < valueEnd) continue;
    const nameStart = startOfName(text, hit);
    const nameEnd = endOfName(text, hit.end);
    const name = text.slice(nameStart, nameEnd);
    const place = `${nameStart}-${nameEnd}`;
    if (place === last) continue;
    last = place;
    const fieldClass = names.classOf(name);
    if (!fieldClass) continue;
    tables.read(nameStart, nameEnd);
    const finding = readLinked(text, name, fieldClass, nameStart);
    // The line under a heading is a row of cells, and not the value of the last heading.
    if (!finding || (!tables.isInRows(nameStart) && tables.isInRows(finding.start))) continue;
    found.push(finding);
    valueEnd = finding.end;
  }
}

function startOfName(text: string, { word, start }: Hit): number {
  // The word before it says which key, as in "OpenAI key".
  NAME_START.lastIndex = word === "key" && text[start - 1] === " " ? start - 1 : start;
  const from = NAME_START.lastIndex;
  const lead = NAME_START.exec(text)?.[1]?.length ?? 0;
  if (lead === 0) return start;
  // In escaped text, the `n` of a line break runs into the name.
  return from - lead + Number(text[from - lead - 1] === "\\");
}

function readLinked(text: string, name: string, named: Assignment["fieldClass"], at: number): Finding | undefined {
  const linkStart = at + name.length;
  for (const row of linksAt(text, linkStart)) {
    const { isSure, opensElement, accepts } = row;
    const link = matchLink(row, text, linkStart);
    if (!link) continue;
    const start = linkStart + link.length;
    const before = lineBefore(text, at, 60);
    const isNear = typeof isSure === "boolean" ? !isSure : !isSure.test(before + name);
    if (isNear && opensElement) continue;
    if (isNear && named !== "header" && matchAt(PLAIN_VALUE, text, start)) continue;
    const fieldClass = USER_NAME.test(text.slice(Math.max(0, at - 60), at)) ? classBesideUser(name, named) : named;
    const finding = (opensElement ? readElement : readValue)(text, { name, fieldClass, before, link, start, isNear });
    if (finding && accepts(text.slice(finding.start, finding.end))) return finding;
    // What follows a plain separator on its line is the value, whether it is a secret or not.
    if (isSure === true && !endsLine(text, start)) return undefined;
  }
  return undefined;
}

function readValue(text: string, assignment: Assignment): Finding | undefined {
  const { fieldClass, start, link } = assignment;
  const kind = kindOf(fieldClass);
  OPENING_QUOTE.lastIndex = start;
  const quote = OPENING_QUOTE.exec(text)?.[2];
  if (quote) {
    const from = OPENING_QUOTE.lastIndex;
    const end = quotedEnd(text, from, quote);
    return isSensitiveLiteral(text.slice(from, end), assignment) ? { start: from, end, kind } : undefined;
  }
  const nameQuote = text[start] === "{" || text[start] === "[" ? /^(\\*["'])\s*:/.exec(link)?.[1] : undefined;
  if (!nameQuote) return readIndented(text, assignment) ?? readBareValue(text, assignment);
  const sample = text.slice(start, start + 200);
  const holdsData = /^[[{](?:\s|\\{1,4}n)*(?:[[{\d]|\\{0,7}["'])/.test(sample);
  if (isAmbiguous(fieldClass) || !holdsData || matchAt(SCHEMA_START, text, start)) return undefined;
  // A list of a form's errors.
  const first = /^\[\s*\\*["']([^"\\]+)/.exec(sample)?.[1];
  if (first && !isSensitive(fieldClass, first)) return undefined;
  return { start, end: bracketsEnd(text, start, nameQuote), kind, quote: nameQuote };
}

function isSensitiveLiteral(value: string, { name, fieldClass, link, isNear }: Assignment): boolean {
  if (!(isNear ? isSensitiveNear : isSensitive)(fieldClass, value)) return false;
  if (fieldClass === "own") return true;
  // The "quote" closed a string instead of opening one, as in `log("password: " + value)`.
  if (/^(?:\s*[+,%]\s|[);\]}]+(?:$|[\s;,]))/.test(value.slice(0, 40))) return false;
  if (/^\\*["']\s*:/.test(link)) return true;
  // A template.
  if (/^(?:\w+[ =])?\$\{/.test(value.slice(0, 80))) return false;
  // Code names its constants after their values: `ACCESS_TOKEN = "access_token"`.
  return value.length >= 100 || value === "password" || wordsOf(value).join("") !== wordsOf(name).join("");
}
