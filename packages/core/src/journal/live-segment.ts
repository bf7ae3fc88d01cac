import { sealOf } from "./seal.ts";
import { journalOf } from "./store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { type ByteSource, readRange } from "./reader/bytes.ts";
import { randomId } from "../trace/ids.ts";
import { hasRoomForRun, headerOf, lineOf, newSegmentName } from "./lines.ts";
import { AppendFile } from "./open-files.ts";
import { thisOwner } from "./owner.ts";
import { keepFresh } from "./pulse.ts";
import type { NoteRecord, RunRecord } from "./records.ts";
import { type PayloadStore, SharedValues } from "./shared-values.ts";
import { allIdsOf } from "./tags.ts";

export interface SegmentHost extends PayloadStore {
  /** The names of its sinks' backlogs. */
  readonly sinks: string[];
  /** False while the disk is nearly full. */
  readonly mayWrite: boolean;
  /** Makes the folders, the file, and whatever else must exist before the segment's first byte. */
  prepare(segment: LiveSegment, createFile: () => void): void;
  onWriteError(error: unknown): void;
  onBuffered(): void;
}

const encoder = new TextEncoder();
const NO_BYTES = new Uint8Array(0);

/** A segment that this recorder writes. What the disk will not take waits in memory, in order, for `drain`. */
export class LiveSegment implements ByteSource {
  readonly #id = randomId();
  readonly dir: string | undefined;
  readonly name: string = newSegmentName(this.#id);
  readonly createdAt: number = Date.now();
  readonly runs: Pick<RunRecord, "id" | "traceId" | "at">[] = [];
  /** How many runs may still write here. */
  pins = 0;
  sealed = false;
  /** Its file was deleted, or its buffer overflowed before it had a file. Its runs go on in another segment. */
  lost = false;
  /** The size that it fell back to each time that its buffer was dropped. Later offsets name other bytes since. */
  readonly cuts: number[] = [];
  readonly shared: SharedValues;
  /** Bytes that wait in memory. */
  buffered = 0;
  /** The users and conversations of its runs. */
  readonly #ids = new Set<string>();
  #written = 0;
  #gathered = "";
  #stopPulse: (() => void) | undefined;
  #buffer = NO_BYTES;
  readonly #file: AppendFile | undefined;
  readonly #host: SegmentHost;

  constructor(dir: string | undefined, host: SegmentHost) {
    this.dir = dir;
    this.#host = host;
    this.shared = new SharedValues(host, (record) => this.gather(lineOf(record)));
    this.#file = dir === undefined ? undefined : new AppendFile(requireDisk().path.join(journalOf(dir), this.name));
    this.#keep(encoder.encode(lineOf(headerOf(this.#id, this.#file && thisOwner(), host.sinks))));
  }

  get size(): number {
    return this.#written + this.buffered;
  }

  get hasRoomForRun(): boolean {
    // A run whose end was dropped reads as running until the seal.
    return !this.lost && this.cuts.length === 0 && hasRoomForRun(this.runs.length, this.size, this.shared.history);
  }

  /** Gives the run its number. */
  addRun({ id, traceId, at }: RunRecord): number {
    this.pins++;
    return this.runs.push({ id, traceId, at });
  }

  noteIds(record: RunRecord | NoteRecord): void {
    if (record.t === "note" && record.served) this.#ids.add(record.served);
    if (record.userId ?? record.conversationId ?? record.metadata) for (const id of allIdsOf(record)) this.#ids.add(id);
  }

  /** Lines wait here in one order for all runs, since any run may refer to a value that another brought. */
  gather(line: string): void {
    this.#gathered += line;
  }

  /** Appends the gathered lines, and gives their length. */
  commit(): number {
    const lines = this.#gathered;
    this.#gathered = "";
    if (lines !== "") this.#append(lines);
    return lines.length;
  }

  #append(lines: string): void {
    if (this.lost) return;
    let written = 0;
    if (this.#file && this.buffered === 0 && this.#host.mayWrite) {
      try {
        const { fs, buffer } = requireDisk();
        written = fs.writeSync(this.#file.fd, lines);
        this.#written += written;
        if (written === buffer.Buffer.byteLength(lines)) return;
      } catch (error) {
        this.#host.onWriteError(error);
      }
    }
    this.#keep(encoder.encode(lines).subarray(written));
    // A write that is cut short raises no error. Writing the rest says why.
    if (written > 0) this.drain();
    this.#host.onBuffered();
  }

  /** Tries to move what waits in memory to the disk. */
  drain(): void {
    if (!this.#file || this.buffered === 0 || !this.#host.mayWrite) return;
    try {
      if (this.#written === 0) this.#host.prepare(this, () => this.#file?.create());
      if (!this.sealed) this.#stopPulse ??= keepFresh(this.#file.path);
      while (this.buffered > 0) {
        const written = requireDisk().fs.writeSync(this.#file.fd, this.#buffer, 0, this.buffered);
        this.#buffer = this.#buffer.subarray(written);
        this.#written += written;
        this.buffered -= written;
      }
      this.#buffer = NO_BYTES;
      if (this.sealed) this.closeFile();
    } catch (error) {
      this.#host.onWriteError(error);
    }
  }

  seal(): void {
    this.gather(lineOf(sealOf(this.runs, this.#ids)));
    this.commit();
    this.sealed = true;
    this.#rest();
    // A sink that is down holds on to every segment.
    if (this.buffered > 0 || this.lost) return;
    this.runs.length = 0;
    this.#ids.clear();
  }

  lose(): void {
    this.lost = true;
    this.#dropBuffer();
    this.#rest();
  }

  /** Drops what waits in memory. Where the file has its beginning, its runs go on in it, or they would be stored twice. */
  cutShort(): void {
    if (this.#written === 0) return this.lose();
    this.#dropBuffer();
    this.shared.forget();
    this.cuts.push(this.#written);
    // The newline ends a line that was torn.
    this.#keep(encoder.encode(`\n${this.sealed ? lineOf(sealOf(this.runs, this.#ids)) : ""}`));
  }

  isDeleted(): boolean {
    return this.#file !== undefined && this.#written > 0 && !requireDisk().fs.existsSync(this.#file.path);
  }

  closeFile(): void {
    this.#file?.close();
  }

  read(offset: number, length: number): Uint8Array {
    const end = Math.min(offset + length, this.size);
    const bytes = new Uint8Array(Math.max(0, end - offset));
    const onDisk = Math.max(0, Math.min(end, this.#written) - offset);
    if (this.#file && onDisk > 0) bytes.set(readRange(this.#file.path, offset, onDisk));
    if (end > this.#written) {
      bytes.set(this.#buffer.subarray(offset + onDisk - this.#written, end - this.#written), onDisk);
    }
    return bytes;
  }

  #rest(): void {
    this.closeFile();
    this.shared.forget();
    this.#stopPulse?.();
    this.#stopPulse = undefined;
  }

  #dropBuffer(): void {
    this.#buffer = NO_BYTES;
    this.buffered = 0;
    this.#gathered = "";
  }

  #keep(bytes: Uint8Array): void {
    const needed = this.buffered + bytes.length;
    if (needed > this.#buffer.length) {
      const grown = new Uint8Array(Math.ceil(needed * 1.5));
      grown.set(this.#buffer.subarray(0, this.buffered));
      this.#buffer = grown;
    }
    this.#buffer.set(bytes, this.buffered);
    this.buffered = needed;
  }
}
