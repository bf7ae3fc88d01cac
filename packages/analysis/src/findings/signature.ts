import { escapeRegExp } from "@runtape/core/adapter";
import { excerpt } from "../format.ts";
import { valuesIn } from "../tools/input.ts";

const MARK = "#";
const READ = 600;
const SHOWN = 120;
const VARYING = [
  /\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? (?=\d|[A-Z][a-z]{2} \d)/g,
  /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* (?=\d)/g,
  /\[email[^\]]*\]|[\w.+-]+@[\w.-]+/g,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b[a-z]+:\/\/[^\s"')]+|(?<![\w/])\.{0,2}(?:\/[\w.@-]+){2,}/g,
  /\b(?:req|call|msg|cus|ord|txn)_\w{6,}/g,
  /\b[a-z]{2,5}_(?=[a-z\d]*[A-Z])[A-Za-z\d]{12,}\b/g,
  // A code of capitals is told from a word by what it follows, or by being unpronounceable.
  /(?<=\b(?:[Bb]ooking|[Rr]eservation|[Oo]rder|[Tt]icket|[Ii]nvoice|[Cc]oupon|[Vv]oucher|[Cc]onfirmation|[Rr]ef(?:erence)?|[Ll]ocator|PNR|SKU|ID|[Ii]d)(?: code| number)?[ :#'"]{1,3})(?![A-Z]*(?:ED|ING|ERROR|INVALID|UNKNOWN)\b)[A-Z]{5,12}\b/g,
  /\b(?!E|HTTP|[A-Z]*SQL)(?=[A-Z]*[B-DF-HJ-NP-TV-Z]{4})[A-Z]{6,12}\b/g,
];
const WITH_DIGIT = /[\w-]*\d[\w-]*/g;
/** An HTTP status is no detail: 401 and 503 are different troubles. */
const HTTP_STATUS = /^[45]\d\d$/;
const BEFORE_STATUS =
  /\b(?:HTTP(?:\/[\d.]+)?|status(?:[ _]?code)?|error(?: code)?|responded with|returned)[ :="(]{1,3}$/i;
const AFTER_STATUS = /^:? \(?(?:[A-Z][a-z]|status\b)/;
/** A date or a list leaves a row of marks. */
const MARKS = /#(?:[\s.,:/+-]*#)*(?: (?:[AP]M|GMT|UTC)\b)?/g;

/** An error on one line, with `#` for its ids, numbers, times and addresses, and for what it quotes of the input. */
export function errorKindOf(error: string, input?: unknown): string {
  let text = excerpt(error, READ);
  for (const pattern of VARYING) text = text.replace(pattern, MARK);
  text = text.replace(WITH_DIGIT, (word, at: number, whole: string) => (isStatus(word, at, whole) ? word : MARK));
  for (const value of valuesIn(input)) {
    if (value.length < 3 || !text.includes(value)) continue;
    text = text.replace(new RegExp(`(?<!\\w)${escapeRegExp(value)}(?!\\w)`, "g"), MARK);
  }
  return excerpt(text.replace(MARKS, MARK), SHOWN);
}

function isStatus(word: string, at: number, text: string): boolean {
  if (!HTTP_STATUS.test(word)) return false;
  const before = text.slice(0, at);
  return BEFORE_STATUS.test(before) || (/(?:^|: )$/.test(before) && AFTER_STATUS.test(text.slice(at + word.length)));
}

/** A signature that ends with the kind of an error: `refund failed: order # is closed`. */
export function withError(clause: string, error: string, input?: unknown): string {
  return `${clause}: ${errorKindOf(error, input)}`;
}
