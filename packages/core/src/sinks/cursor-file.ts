import { writeAtomically } from "../journal/replace-file.ts";
import { makeStoreFolder, unless } from "../journal/store-dir.ts";
import { parseJson } from "../support/json.ts";
import { requireDisk } from "../support/platform.ts";
import { randomId } from "../trace/ids.ts";
import { FREE, holderPrefix } from "./cursors.ts";

/** How far a sink has got in one segment. */
export interface Cursor {
  offset: number;
  /** The runs whose end comes before `offset`, but has not been announced. */
  held: number[];
  /** Where a part that was set aside ends, if that is before the end of its segment. */
  until?: number | undefined;
  /** The runs whose ends such a part announces, if the rest of its segment is to announce others that it holds. */
  ends?: string[] | undefined;
}

export const AT_START: Readonly<Cursor> = { offset: 0, held: [] };

/**
 * A backlog is a folder `sinks/<backlog>`, with a file `<segment>@<holder>` for each segment that its destination has
 * not had whole. The file is made before the segment, so only runs that were recorded for the destination have one.
 * A process takes over from a dead holder by renaming the file, which only one can do. A part of a segment that was
 * refused and set aside has a file of its own, `<segment>@<holder>@<part>`.
 */
export class CursorFile {
  readonly #dir: string;
  readonly #backlog: string;
  readonly #segment: string;
  readonly #part: string | undefined;
  readonly #nonce = randomId().slice(0, 8);

  constructor(dir: string, backlog: string, segment: string, part?: string) {
    this.#dir = dir;
    this.#backlog = backlog;
    this.#segment = segment;
    this.#part = part;
  }

  save(cursor: Cursor): void {
    makeStoreFolder(this.#dir, "sinks");
    makeStoreFolder(this.#dir, "sinks", this.#backlog);
    writeAtomically(this.#path(), [JSON.stringify(cursor)]);
  }

  remove(): void {
    requireDisk().fs.rmSync(this.#path(), { force: true });
  }

  release(): void {
    unless("ENOENT", () => requireDisk().fs.renameSync(this.#path(), this.#path(FREE)));
  }

  /** Gives nothing if another process was first. */
  takeOverFrom(holder: string): Cursor | undefined {
    const { fs } = requireDisk();
    return unless("ENOENT", () => {
      fs.utimesSync(this.#path(holder), new Date(), new Date());
      fs.renameSync(this.#path(holder), this.#path());
      return parseCursor(fs.readFileSync(this.#path(), "utf8"));
    });
  }

  #path(holder = holderPrefix() + this.#nonce): string {
    const name = [this.#segment, holder, ...(this.#part ? [this.#part] : [])].join("@");
    return requireDisk().path.join(this.#dir, "sinks", this.#backlog, name);
  }
}

/** A damaged cursor starts over: twice is better than never. */
function parseCursor(text: string): Cursor {
  const cursor = parseJson(text) as Cursor | null | undefined;
  const isWhole = cursor && Number.isInteger(cursor.offset) && cursor.offset >= 0 && Array.isArray(cursor.held);
  return isWhole ? cursor : AT_START;
}
