import { type ByteSource, linesOf, readLines, withFile } from "../journal/reader/bytes.ts";
import { writeAtomically } from "../journal/replace-file.ts";
import { unless } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { LineSummary } from "./budget-lines.ts";

/** Enough of a line to hold its writer's id. */
const TAIL_BYTES = 64;
/** The most that a new reader has to read after the summary. */
const SUMMARY_EVERY_BYTES = 131_072;
const SUMMARY_SUFFIX = ".sum";

interface Position {
  offset: number;
  /** The bytes just before `offset`, in base 64. Where they differ, the file was deleted and has been made again. */
  tail: string;
}

type OpenFile = ByteSource & { size: number };
type OnLine = (line: string) => void;

const START: Position = { offset: 0, tail: "" };

/**
 * One period of a ledger, which all processes append to. Beside a long file lies the summary of its beginning, so
 * that a new reader's work does not grow with the number of calls.
 */
export class BudgetFile {
  readonly #path: string;
  /** Absent until the first read. */
  #position: Position | undefined;
  #summarisedTo = 0;

  constructor(path: string) {
    this.#path = path;
  }

  /** Hands over the lines that have not been read yet. */
  readNew(onLine: OnLine): void {
    this.#whileOpen((file) => {
      if (!this.#position) {
        this.#position = this.#readSummary(onLine);
        this.#summarisedTo = this.#position.offset;
      }
      if (!file) return;
      this.#position = readFrom(file, this.#position, onLine);
      if (Math.abs(this.#position.offset - this.#summarisedTo) < SUMMARY_EVERY_BYTES) return;
      this.#summarisedTo = this.#position.offset;
      this.#summarise(file);
    });
  }

  /** For a period that nobody writes to any more: its summary takes its place. */
  keepSummaryOnly(): void {
    this.#whileOpen((file) => file && this.#summarise(file));
    requireDisk().fs.rmSync(this.#path, { force: true });
  }

  /** The file is opened before its summary is read, since it is deleted only after its last summary is written. */
  #whileOpen(use: (file: OpenFile | undefined) => void): void {
    const exists = requireDisk().fs.existsSync(this.#path);
    if (!exists || !unless("ENOENT", () => withFile(this.#path, (file) => (use(file), true)))) use(undefined);
  }

  /** Returns where the summary ends in the file. */
  #readSummary(onLine: OnLine): Position {
    const { fs } = requireDisk();
    const path = this.#path + SUMMARY_SUFFIX;
    const text = fs.existsSync(path) ? unless("ENOENT", () => fs.readFileSync(path, "utf8")) : undefined;
    const [first = "", ...lines] = text?.split("\n") ?? [];
    const [, offset, tail] = /^(\d+) (\S+)$/.exec(first) ?? [];
    if (!tail) return START;
    for (const line of lines) onLine(line);
    return { offset: Number(offset), tail };
  }

  #summarise(file: OpenFile): void {
    const summary = new LineSummary();
    const add: OnLine = (line) => summary.add(line);
    const before = this.#readSummary(add);
    const { offset, tail } = readFrom(file, before, add);
    if (tail) writeAtomically(this.#path + SUMMARY_SUFFIX, [[`${offset} ${tail}`, ...summary.lines()].join("\n")]);
  }
}

function readFrom(file: OpenFile, known: Position, onLine: OnLine): Position {
  const tailAt = (offset: number): string =>
    requireDisk()
      .buffer.Buffer.from(file.read(Math.max(0, offset - TAIL_BYTES), Math.min(offset, TAIL_BYTES)))
      .toString("base64");
  let offset = tailAt(known.offset) === known.tail ? known.offset : 0;
  if (offset === known.offset && offset >= file.size) return known;
  for (let atEnd = offset >= file.size; !atEnd;) {
    const lines = readLines(file, offset, file.size);
    for (const line of linesOf(lines.bytes)) onLine(line);
    offset += lines.bytes.length;
    atEnd = lines.atEnd;
  }
  return { offset, tail: tailAt(offset) };
}
