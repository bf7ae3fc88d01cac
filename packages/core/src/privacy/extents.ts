const BACKSLASH = 92;

/** Where a string that opened with `quote` ends: at its closing quote, or else with its line. */
export function quotedEnd(text: string, from: number, quote: string): number {
  const mark = quote.charCodeAt(quote.length - 1);
  // Each level of escaping doubles the backslashes: a closing quote has 0, 1 or 3, and a literal backslash 2, 4 or 8.
  const escapes = quote.length - 1;
  let backslashes = 0;
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 10 || code === 13) return at;
    if (code === mark && backslashes < escapes) return at - backslashes;
    if (code === mark && backslashes % (2 * escapes + 2) === escapes) return at - escapes;
    backslashes = code === BACKSLASH ? backslashes + 1 : 0;
  }
  return text.length;
}

/** Where the JSON object or array that opens at `from` ends, or else the text does. */
export function bracketsEnd(text: string, from: number, quote: string): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const char = text[at];
    if (char === "{" || char === "[") depth++;
    else if ((char === "}" || char === "]") && --depth === 0) return at + 1;
    else if (text.startsWith(quote, at)) at = quotedEnd(text, at + quote.length, quote) + quote.length - 1;
  }
  return text.length;
}

/** What a sticky pattern matches at `at`, or else nothing. */
export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : "";
}

/** A quote, with the backslashes of its level of escaping. */
export const QUOTE: string = String.raw`(?:\\{0,7}["'\x60])`;

/** The text before `at` in its line, as far back as `most` characters. In escaped text, a line ends with `\n`. */
export function lineBefore(text: string, at: number, most: number): string {
  const before = text.slice(Math.max(0, at - most), at);
  const escaped = before.lastIndexOf("\\n");
  return before.slice(Math.max(before.lastIndexOf("\n") + 1, escaped < 0 ? 0 : escaped + 2));
}

const LINE_BREAK = /\r?\n|(?:\\{1,7}r)?\\{1,7}n/y;
export const REST_OF_LINE: RegExp = /[^\r\n]*?(?=[\r\n]|\\{1,7}[nr]|$)/y;
const END_OF_JSON_STRING = /\\{0,7}"(?:[}\]]|, ?\\{0,7}"[\w-]{1,64}\\{0,7}":)/y;

/** The next line, if one ends at `at`. In JSON, the last line of a text ends where its string does. */
export function lineBelow(text: string, at: number): { start: number; end: number; line: string } | undefined {
  const lineBreak = matchAt(LINE_BREAK, text, at);
  if (!lineBreak) return undefined;
  const start = at + lineBreak.length;
  let line = matchAt(REST_OF_LINE, text, start);
  const escapes = /\\(\\*)n$/.exec(lineBreak)?.[1];
  if (escapes !== undefined) {
    const length = quotedEnd(line, 0, `${escapes}"`);
    if (matchAt(END_OF_JSON_STRING, line, length)) line = line.slice(0, length);
  }
  return { start, end: start + line.length, line };
}
