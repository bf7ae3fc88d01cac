// Colours, tags and escapes can stand in the middle of a name, or between it and its value. A view is text without them.
import { escapeRegExp } from "../support/values.ts";
import { matchAt } from "./extents.ts";
import type { Finding } from "./markers.ts";
import type { Hit } from "./word-finder.ts";

export interface View {
  /** What a reader does not see as it is written. */
  pattern: RegExp;
  /** What a reader sees of a match: one character or none. */
  show: (match: string) => string;
}

const raw = String.raw;

/** The character that starts a terminal's code: as it is, as JSON and programs escape it, and as `cat -v` shows it. */
const ESCAPES = ["\x1b", raw`\u001b`, raw`\u001B`, raw`\x1b`, raw`\x1B`, raw`\033`, raw`\e`, "^["];
export const COLOUR_MARKS: readonly string[] = ESCAPES.map((escape) => `${escape}[`);
/** Each level of escaping doubles a backslash. */
const ANY_ESCAPE = ESCAPES.map((escape) => escapeRegExp(escape).replace("\\\\", "$&{1,7}")).join("|");

/** Without a terminal's codes for colours and for erasing. */
export const TERMINAL: View = {
  pattern: new RegExp(raw`(?:${ANY_ESCAPE})(?:\[[\d;:]{0,40}[mK]|\(B)`, "g"),
  show: () => "",
};

const OPEN = raw`(?:<|&lt;|\\{1,7}u003c)`;
const CLOSE = raw`(?:>|&gt;|\\{1,7}u003e)`;
const INLINE = "a|b|strong|i|em|u|code|tt|kbd|samp|var|mark|span|font|label|small|big|abbr|ins|q|w:t|w:r";
/** Unless it is closed, `[i]` is an index. */
const BB_CODE = raw`\[(?:b|i|u|code)\](?=[^[\n]{1,200}\[\/)|\[\/(?:b|i|u|code)\]`;
/** Tags that only style a line, in HTML, Word's XML and BBCode, then comments and the ends of a CDATA section. */
const STYLE = raw`${OPEN}\/?(?:${INLINE})(?: [^<>]{0,600}?|\/)?${CLOSE}|${BB_CODE}|<!--[^<>]{0,200}-->|<!\[CDATA\[|\]\]>`;
const ENTITIES: Record<string, string> = { nbsp: " ", quot: '"', apos: "'", colon: ":", equals: "=", amp: "&" };
/** Punctuation, as HTML and URLs escape it. */
const ESCAPED = raw`&(?:${Object.keys(ENTITIES).join("|")}|#(?:3[249]|58|61|160|x2[27]|x3[ad]|xa0));|%(?:2[0267c]|3[adf]|[57][bd])`;

function showEscaped(match: string): string {
  if (match[0] !== "%" && !match.startsWith("&#")) return ENTITIES[match.slice(1, -1).toLowerCase()] ?? "";
  const code = Number(match.replace(/^%|^&#x/i, "0x").replace(/^&#|;$/g, ""));
  return code === 160 ? " " : String.fromCharCode(code);
}

/** Parts the cells of an HTML table. No link takes it, so a heading is never read as the value of the one before. */
export const CELL_END = "┃";

const PAGE: View = { pattern: new RegExp(`${STYLE}|${ESCAPED}`, "gi"), show: showEscaped };
const ROW_END = raw`<\/t[dh]>(?:\s|\\n){0,80}<\/tr>`;
const TABLE: View = {
  pattern: new RegExp(
    raw`(?:${ROW_END}|<\/?(?:t[dhr]|table|thead|tbody)\b[^<>]{0,300}>)(?:\s|\\n){0,80}|${STYLE}`,
    "gi",
  ),
  show: (match) => (/^<\/t[dh]>/i.test(match) ? (/<\/tr>/i.test(match) ? "\n" : CELL_END) : ""),
};

/** Each view of markup, with what follows a name that it may help to read. */
const MARKUP: readonly (readonly [View, RegExp])[] = [
  [PAGE, new RegExp(raw`[^\n]{0,80}?(?:${STYLE}|${ESCAPED})`, "iy")],
  [TABLE, /(?:<\/\w{1,6}>){0,3}?<\/t[dh]>/iy],
];

/** The views in which the names at these places should be read again. */
export function markupViews(text: string, names: readonly Hit[]): View[] {
  return MARKUP.filter(([, follows]) => names.some(({ end }) => matchAt(follows, text, end))).map(([view]) => view);
}

/** Has `find` read a view of the text, and places its findings in the text itself. */
export function findInView({ pattern, show }: View, text: string, find: (shown: string) => Finding[]): Finding[] {
  const shown = text.replace(pattern, show);
  const found = find(shown);
  if (found.length === 0) return found;

  // Where each character of the view starts and ends in the text.
  const starts = new Uint32Array(shown.length);
  const ends = new Uint32Array(shown.length);
  let filled = 0;
  let from = 0;
  function take(length: number): void {
    starts[filled] = from;
    from += length;
    ends[filled++] = from;
  }
  for (const { index, 0: match } of text.matchAll(pattern)) {
    while (from < index) take(1);
    if (show(match)) take(match.length);
    else from += match.length;
  }
  while (from < text.length) take(1);
  return found.map((finding) => ({ ...finding, start: starts[finding.start] ?? 0, end: ends[finding.end - 1] ?? 0 }));
}
