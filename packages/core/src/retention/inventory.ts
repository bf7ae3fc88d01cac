import { IMPORTED } from "../journal/lines.ts";
import { type Entry, surveyOf } from "../journal/reader/survey.ts";
import { BLOB_KEY, blobsIn } from "../journal/reader/usage.ts";
import { prefixesIn, sealPrefixOf } from "../journal/seal.ts";
import { allIdsOf, usersIn } from "../journal/tags.ts";
import { withFile } from "../journal/reader/bytes.ts";
import { isDamaged } from "../journal/reader/frames.ts";
import { unless } from "../journal/store-dir.ts";
import { type Part, partsOf, piecesOf } from "../journal/reader/parts.ts";
import {
  isPack,
  readSegmentState,
  type Segment,
  SegmentGoneError,
  type SegmentState,
} from "../journal/reader/segments.ts";
import { giveWay } from "../support/timers.ts";

export interface StoredRun extends Pick<Entry, "part" | "r" | "blobs" | "saltId"> {
  file: SegmentFile;
  id: string;
  name: string;
  users: string[];
  /** Its users and its conversations. */
  labelIds: string[];
  at: number;
  /** Its share of the file's size. */
  bytes: number;
  isRunning: boolean;
}

const SALT_ID = /"saltId":"([\da-f]+)"/g;

/** A file of the journal, which is read only if its seal does not answer the question. */
export class SegmentFile {
  readonly segment: Segment;
  readonly state: SegmentState;
  #isDamaged: boolean | undefined;
  #runs: Promise<StoredRun[]> | undefined;

  constructor(segment: Segment) {
    this.segment = segment;
    this.state = readSegmentState(segment);
  }

  get isImported(): boolean {
    return this.segment.name.endsWith(IMPORTED);
  }

  /** A pack that could not be written again without losing runs. */
  get isDamaged(): boolean {
    return (this.#isDamaged ??=
      isPack(this.segment) && unless("ENOENT", () => withFile(this.segment.path, isDamaged)) === true);
  }

  /** Each run's id, as a seal lists it. */
  async prefixes(): Promise<string[]> {
    const { seal } = this.state;
    return seal ? prefixesIn(seal) : (await this.runs()).map(({ id }) => sealPrefixOf(id));
  }

  /** False where its seal shows that it has none of these runs. Only a pack's lists one whose first line was lost. */
  async mayHave(ids: ReadonlySet<string>): Promise<boolean> {
    if (ids.size === 0 || !isPack(this.segment)) return ids.size > 0;
    const prefixes = new Set(await this.prefixes());
    return [...ids].some((id) => prefixes.has(sealPrefixOf(id)));
  }

  /** The attached files that its lines name. Much quicker than `runs`. */
  blobs(): Promise<string[]> {
    return this.#search(BLOB_KEY, blobsIn);
  }

  /** The salts that its lines name. As quick as `blobs`. */
  saltIds(): Promise<string[]> {
    return this.#search('"saltId"', (text) => Array.from(text.matchAll(SALT_ID), ([, id = ""]) => id));
  }

  /** When its oldest run started. */
  async earliest(): Promise<number> {
    const { seal } = this.state;
    if (seal?.runs === "") return Infinity;
    return seal?.earliest ?? (await this.runs()).reduce((time, { at }) => Math.min(time, at), Infinity);
  }

  runs(): Promise<StoredRun[]> {
    return (this.#runs ??= this.#read());
  }

  /** Makes `runs` a guess from the seal, good for counting alone. */
  goBySeal(): void {
    const guesses = this.#guesses();
    if (guesses.length > 0) this.#runs ??= Promise.resolve(guesses);
  }

  async #search(key: string, valuesIn: (text: string) => string[]): Promise<string[]> {
    const found = new Set<string>();
    for (const part of this.#parts()) {
      for (const piece of piecesOf(part)) {
        if (piece.includes(key)) for (const value of valuesIn(piece.toString("latin1"))) found.add(value);
      }
      await giveWay();
    }
    return [...found];
  }

  /** Each is as old as the oldest, and of average size. */
  #guesses(): StoredRun[] {
    const at = this.state.seal?.earliest;
    if (at === undefined) return [];
    const ids = prefixesIn(this.state.seal);
    const bytes = this.segment.size / ids.length;
    return ids.map((id) => ({
      file: this,
      id,
      part: "",
      r: -1,
      name: "",
      users: [],
      labelIds: [],
      saltId: undefined,
      at,
      bytes,
      blobs: [],
      isRunning: false,
    }));
  }

  async #read(): Promise<StoredRun[]> {
    await giveWay();
    const entries = await this.#entries();
    const scale = this.segment.size / entries.reduce((sum, { bytes }) => sum + bytes, 0);
    const read = entries.map(({ summary, saltId, part, r, bytes, blobs }) => {
      const { id, name, startedAt, status } = summary;
      const at = Date.parse(startedAt);
      return {
        file: this,
        part,
        r,
        id,
        name,
        users: usersIn(summary),
        labelIds: allIdsOf(summary),
        saltId,
        at,
        bytes: bytes * scale,
        blobs,
        isRunning: status === "running",
      };
    });
    if (!this.isDamaged) return read;
    // A damaged pack must still be able to go, once all its runs are due.
    const prefixes = new Set(read.map(({ id }) => sealPrefixOf(id)));
    return [...read, ...this.#guesses().filter(({ id }) => !prefixes.has(id))];
  }

  async #entries(): Promise<Entry[]> {
    const entries: Entry[][] = [];
    for (const part of this.#parts()) entries.push((await surveyOf(part)).entries());
    return entries.flat();
  }

  *#parts(): Generator<Part> {
    try {
      yield* partsOf(this.segment, this.state, () => {});
    } catch (error) {
      // A dry run takes no lock, so another process may delete or pack the file.
      if (!(error instanceof SegmentGoneError)) throw error;
    }
  }
}
