// Values whose end is marked by structure: an XML element's content, and YAML's indented lines.
import type { Assignment } from "./bare-values.ts";
import { lineBelow, matchAt } from "./extents.ts";
import { isAmbiguous, isIdentifying, isSensitive, kindOf } from "./field-values.ts";
import type { Finding } from "./markers.ts";

/** A closing tag may never come, so each search for one has an end. */
const MAX_CHILDREN_LENGTH = 4000;
const OPEN_TAG = /<([\w:.-]+)[^<>]*$/;
const SPACE = /(?:\s|\\{1,4}[nrt]){0,200}/y;
const SPACE_AT_END = /(?<=((?:\s|\\{1,4}[nrt]){0,200}))/y;
/** The tag only ended a string, as in `"<password>" + value`. */
const END_OF_STRING = /\\{0,7}["'`] ?[+,.%:;)\]}\r\n]/y;

const BLOCK_SCALAR = /[|>][+-]?/y;
const BEFORE_KEY = /(?:^|")( {0,40}(?:- )?)$/;
const SCHEMA_START = /^(?:type: ["']?(?:string|object|array|integer|number)\b|\$ref:|(?:any|one|all)Of:)/;

/** Finds the content of an element. Like an object, one that identifies someone goes with its children. */
export function readElement(text: string, { name, fieldClass, before, link, start }: Assignment): Finding | undefined {
  if (matchAt(END_OF_STRING, text, start)) return undefined;
  // No other tag may close it: `<password>` is also how manuals write a placeholder.
  const tag = link.includes("<") ? undefined : OPEN_TAG.exec(before + name)?.[1];
  const closing = tag ? `</${tag}>` : "</";
  const takesChildren = tag && isIdentifying(fieldClass);
  const length = takesChildren ? text.slice(start, start + MAX_CHILDREN_LENGTH).indexOf(closing) : -1;
  const end = length >= 0 ? start + length : text.indexOf("<", start);
  if (end < 0 || !text.startsWith(closing, end)) return undefined;

  SPACE_AT_END.lastIndex = end;
  const to = end - (SPACE_AT_END.exec(text)?.[1]?.length ?? 0);
  const from = start + matchAt(SPACE, text, start).length;
  return isSensitive(fieldClass, text.slice(from, to)) ? { start: from, end: to, kind: kindOf(fieldClass) } : undefined;
}

/** Finds the lines under a key of YAML: a text after `|` or `>`, or whatever is nested under a name that identifies. */
export function readIndented(text: string, { fieldClass, before, link, start }: Assignment): Finding | undefined {
  const kind = kindOf(fieldClass);
  const mark = matchAt(BLOCK_SCALAR, text, start);
  if (mark ? isAmbiguous(fieldClass) : !isIdentifying(fieldClass)) return undefined;
  const first = lineBelow(text, start + mark.length);
  if (!first) return undefined;
  const indent = indentOf(first.line);
  if (mark) {
    const end = blockEnd(text, start + mark.length, (line) => indentOf(line) >= indent);
    return indent > 0 ? { start, end, kind } : undefined;
  }

  const keyIndent = link.trimEnd() === ":" ? BEFORE_KEY.exec(before)?.[1]?.length : undefined;
  if (keyIndent === undefined) return undefined;
  // The items of a list need not be indented.
  const end = blockEnd(text, start, (line) => indentOf(line) + Number(/^ *- /.test(line)) > keyIndent);
  const block = text.slice(first.start + indent, end);
  return isSensitive(fieldClass, block) && !SCHEMA_START.test(block)
    ? { start: first.start + indent, end, kind }
    : undefined;
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Where the lines below `at` stop belonging to a block. An empty line does not end it. */
function blockEnd(text: string, at: number, belongs: (line: string) => boolean): number {
  let end = at;
  for (let next = lineBelow(text, at); next; next = lineBelow(text, next.end)) {
    if (next.line.trim() === "") continue;
    if (!belongs(next.line)) break;
    end = next.end;
  }
  return end;
}
