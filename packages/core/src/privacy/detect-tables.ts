import { lineBefore, lineBelow, matchAt, REST_OF_LINE } from "./extents.ts";
import { classBesideUser, type FieldClass, type FieldNames, isProperty, LETTERS, USER_NAME } from "./field-names.ts";
import { isIdentifying, isSensitive, isSensitiveNear, kindOf } from "./field-values.ts";
import type { Finding } from "./markers.ts";
import { isStatus, looksGenerated } from "./value-shapes.ts";

interface Cell {
  start: number;
  value: string;
}

interface TableReader {
  /** Takes the place of each sensitive name in turn, and reads the table that it heads, if any. */
  read: (nameStart: number, nameEnd: number) => void;
  /** Whether a place lies in the rows of the last table that was read. */
  isInRows: (at: number) => boolean;
}

const MAX_HEADER_LENGTH = 1000;

/** What may part the cells of a line: the output of databases and Markdown, TSV, CSV, and aligned columns. */
const DELIMITERS: readonly RegExp[] = [/[|│┃]/g, /\t/g, /,(?! )/g, /;(?! )/g, / {2,}/g];
/** Code has lists too, so a comma and a space part only headings that are plain words. */
const LIST_OF_WORDS = /^\w[\w ]*(?:, \w[\w ]*)+$/;
const AFTER_HEADING = /\\{0,7}["`]?(?:\*\*)?(?:[,;](?! )|[\t\r\n)]| ?[|│┃]| {2}|\\{1,7}[nrt]|, ?["`\w])/y;
const HEADING = new RegExp(String.raw`^(?:[${LETTERS}#_(][\d${LETTERS}_ ./()-]{0,40})?$`);
const RULE = /^[\s|+:=─-╿-]{3,}$/;
const QUOTED = /"[^"]{0,2000}"|(?<=^|[\s,(])'[^']{0,2000}'/g;
const INSERT = /insert\s+into\s+[^\s(]+\s*\(([^()]*)$/i;
const BEFORE_VALUES = /([^()]{0,1000})\)(?:\s|\\n){0,40}values/iy;
const COPY = /^COPY \S+ \((.*)\) FROM stdin;$/;
const TUPLE = /(?:[\s,]|\\n){0,40}\(((?:'[^']{0,2000}'|\([^()]{0,200}\)|[^()']){1,2000})\)/y;

/** The class of each column, if any column has one. */
export function columnClasses(headings: readonly string[], names: FieldNames): (FieldClass | undefined)[] | undefined {
  const classes = headings.map((heading) => (heading.length <= 64 ? names.classOf(heading) : undefined));
  if (!classes.some(Boolean)) return undefined;
  if (!headings.some((heading) => USER_NAME.test(heading))) return classes;
  return classes.map((fieldClass, at) => fieldClass && classBesideUser(headings[at] ?? "", fieldClass));
}

export function tableReader(text: string, names: FieldNames, found: Finding[]): TableReader {
  // Nothing is read twice, however many names it holds.
  let readUntil = 0;
  const rows = { start: 0, end: 0 };

  function addRow(cells: Cell[], classes: (FieldClass | undefined)[], isSure: boolean): void {
    for (const [column, { start, value }] of cells.entries()) {
      const fieldClass = classes[column];
      if (!fieldClass) continue;
      if (!(isSure || isIdentifying(fieldClass) ? isSensitive : isSensitiveNear)(fieldClass, value)) continue;
      found.push({ start, end: start + value.length, kind: kindOf(fieldClass) });
    }
  }

  /** `INSERT INTO users (name, password) VALUES ('ann', 'x'), …` */
  function readInsert(firstColumns: string, nameStart: number): void {
    BEFORE_VALUES.lastIndex = nameStart;
    const lastColumns = BEFORE_VALUES.exec(text)?.[1];
    const classes = lastColumns && columnClasses((firstColumns + lastColumns).split(","), names);
    if (!classes) return;
    TUPLE.lastIndex = BEFORE_VALUES.lastIndex;
    for (let tuple; (tuple = TUPLE.exec(text));) {
      const [, values = ""] = tuple;
      readUntil = TUPLE.lastIndex;
      const cells = cellsOf(values, readUntil - 1 - values.length, /,(?![^(,]{0,40}\))/g);
      // Only a literal is data: the rest are parameters and calls.
      const literals = cells.map((cell) => (/["']/.test(text.charAt(cell.start - 1)) ? cell : { ...cell, value: "" }));
      addRow(literals, classes, true);
    }
  }

  function readRows(header: string, delimiter: RegExp): void {
    const headings = cellsOf(header, 0, delimiter).map(({ value }) => value);
    const isHeader = headings.length > 1 && headings.every((cell) => HEADING.test(cell) && !looksGenerated(cell));
    const classes = isHeader && columnClasses(headings, names);
    if (!classes) return;
    // Without a rule under it, a line that starts with the name may be a row of names and values, or code.
    const mayBePair = headings.length === 2 && classes[0] && !isUsualHeading(headings[1] ?? "");
    let isSure = !/^\s|  | \||, |[,;]$/.test(header) && !mayBePair;
    rows.start = readUntil;
    for (let next; (next = lineBelow(text, readUntil));) {
      const { start, end, line } = next;
      if (RULE.test(line)) isSure = true;
      else {
        const cells = cellsOf(line, start, delimiter);
        // A data frame prints its index under no heading.
        const index = header.startsWith("  ") && cells.length === headings.length + 1 ? 1 : 0;
        if (cells.length - index !== headings.length) return;
        addRow(cells.slice(index), classes, isSure);
      }
      readUntil = rows.end = end;
    }
  }

  function read(nameStart: number, nameEnd: number): void {
    if (nameStart < readUntil || !matchAt(AFTER_HEADING, text, nameEnd)) return;
    const firstColumns = INSERT.exec(text.slice(Math.max(0, nameStart - 400), nameStart))?.[1];
    if (firstColumns !== undefined) return readInsert(firstColumns, nameStart);
    const rest = matchAt(REST_OF_LINE, text, nameStart);
    readUntil = nameStart + rest.length;
    // In JSON, the first line of a table starts where its string does.
    const header = lineBefore(text, nameStart, MAX_HEADER_LENGTH).replace(/^.*": ?\\*"/, "") + rest;
    if (header.length > MAX_HEADER_LENGTH || /^\s.*[,;]$/.test(header)) return;
    // A dump of PostgreSQL lists its columns with commas, and its rows with tabs.
    const copied = COPY.exec(header)?.[1];
    if (copied) return readRows(copied.replaceAll(", ", "\t"), /\t|\\{1,7}t/g);
    const delimiter = LIST_OF_WORDS.test(header) ? /, /g : DELIMITERS.find((each) => header.trim().search(each) >= 0);
    if (delimiter) readRows(header, delimiter);
  }

  return { read, isInRows: (at) => at > rows.start && at < rows.end };
}

/** Such as `user`, `name` or `url`, which is no value of the heading before it. */
function isUsualHeading(cell: string): boolean {
  return USER_NAME.test(cell) || (isProperty(cell) && !isStatus(cell));
}

/** The cells of a line that starts at `offset`, without their spaces and quotes. */
function cellsOf(line: string, offset: number, delimiter: RegExp): Cell[] {
  const masked = line.trimEnd().replace(QUOTED, (quoted) => "x".repeat(quoted.length));
  const cells: Cell[] = [];
  let from = masked.length - masked.replace(/^ +/, "").length;
  for (const { index, 0: gap } of [...masked.matchAll(delimiter), { index: masked.length, 0: "" }]) {
    if (index < from) continue;
    const cell = line.slice(from, index);
    const trimmed = cell.trim();
    const quote = /^(\\{0,7}["'`]|\*\*).*\1$/.exec(trimmed)?.[1]?.length ?? 0;
    const start = offset + from + cell.indexOf(trimmed) + quote;
    cells.push({ start, value: trimmed.slice(quote, trimmed.length - quote) });
    from = index + gap.length;
  }
  return cells;
}
