import { unless } from "../journal/store-dir.ts";
import { randomId } from "../trace/ids.ts";
import { AT_START, CursorFile } from "./cursor-file.ts";
import { backlogOf, isOrphan, type UnsentSegment, unsentSegments } from "./cursors.ts";
import type { SegmentSource } from "./delivery.ts";
import { backlogsSentBy, leftSegment, strandedBacklogs } from "./orphans.ts";
import { Owed } from "./owed.ts";
import type { Sink } from "./types.ts";

/** The segments that one sink has yet to get whole: this recorder's, and those that it takes over. */
export class Backlog {
  readonly #sink: Sink;
  readonly #sinks: readonly Sink[];
  readonly #dir: string | undefined;
  readonly #report: (error: unknown) => void;
  /** In the order of sending, each with its cursor on disk if it has one. */
  readonly #owed = new Map<Owed, CursorFile | undefined>();
  readonly #toldOfStranded = new Set<string>();
  #mayHaveOrphans = true;
  #mayHaveOrphanedParts = false;

  constructor(sink: Sink, dir: string | undefined, report: (error: unknown) => void, sinks: readonly Sink[]) {
    this.#sink = sink;
    this.#sinks = sinks;
    this.#dir = dir;
    this.#report = report;
  }

  get isEmpty(): boolean {
    return this.#owed.size === 0;
  }

  get mayHaveOrphans(): boolean {
    return this.#mayHaveOrphans;
  }

  /** What becomes of the rest if this process ends. */
  get outlook(): string {
    return [...this.#owed.values()].includes(undefined)
      ? "The rest is in memory only, and ends with this process."
      : "The rest stays in the journal, and is sent later or by the next process.";
  }

  follow(source: SegmentSource): void {
    const debt = { backlog: backlogOf(this.#sink), source, cursor: AT_START };
    this.#owed.set(new Owed(debt, this.#sink, this.#report), undefined);
  }

  /** Throws if a cursor cannot be saved. */
  claim(source: SegmentSource): void {
    for (const owed of this.#owed.keys()) if (owed.source === source) this.#claim(owed);
  }

  lookForOrphans(): void {
    this.#mayHaveOrphans = true;
  }

  ignoreOrphans(): void {
    this.#mayHaveOrphans = false;
  }

  /** Shows other machines that this process lives, and looks out for those that died. */
  heartbeat(): void {
    for (const owed of this.#owed.keys()) this.#save(owed);
    this.lookForOrphans();
    this.#attempt(() => this.#tellOfStranded());
  }

  /** Each segment with its size as of now. Those of dead processes follow, one at a time. */
  *inOrder(): Generator<[Owed, number]> {
    const sizes = [...this.#owed.keys()].filter(({ part }) => !part).map((owed) => [owed, owed.source.size] as const);
    for (const [owed, size] of sizes) {
      yield [owed, size];
      this.#dropIfLost(owed);
    }
    if (!this.#mayHaveOrphans) return;
    const unsent = this.#unsent();
    this.#mayHaveOrphanedParts = unsent.some(({ part }) => part);
    for (const owed of this.#adopt(unsent.filter(({ part }) => !part))) yield [owed, Infinity];
    this.#mayHaveOrphans = false;
  }

  /** What was set aside: by dead processes, and then by this one. */
  *setAsideParts(): Generator<Owed> {
    const own = [...this.#owed.keys()].filter(({ part }) => part);
    if (this.#mayHaveOrphanedParts) yield* this.#adopt(this.#unsent().filter(({ part }) => part));
    this.#mayHaveOrphanedParts = false;
    for (const owed of own) {
      yield owed;
      this.#dropIfLost(owed);
    }
  }

  accept(owed: Owed): void {
    owed.accept();
    this.#settle(owed);
  }

  /** Goes on past the current batch, which stays owed as a part of its own. */
  setAside(owed: Owed): void {
    const { backlog, source } = owed;
    const cursor = owed.skip();
    const part = new Owed({ backlog, source, cursor, part: randomId().slice(0, 8) }, this.#sink, this.#report);
    this.#owed.set(part, undefined);
    // Before the segment's cursor moves, so that a crash in between loses nothing.
    if (this.#owed.get(owed)) this.#attempt(() => this.#claim(part));
    this.#settle(owed);
  }

  /** Lets the other parts go first. What was read for this one is freed. */
  putLast(owed: Owed): void {
    if (!this.#owed.has(owed)) return;
    this.#owed.set(new Owed(owed, this.#sink, this.#report), this.#owed.get(owed));
    this.#owed.delete(owed);
  }

  /** Leaves what is unsent to whoever comes next. */
  release(): void {
    for (const file of this.#owed.values()) this.#attempt(() => file?.release());
    this.#owed.clear();
  }

  #claim(owed: Owed): void {
    if (this.#dir === undefined) return;
    const file = this.#owed.get(owed) ?? new CursorFile(this.#dir, owed.backlog, owed.source.name, owed.part);
    file.save(owed.cursor);
    this.#owed.set(owed, file);
  }

  #unsent(): UnsentSegment[] {
    const dir = this.#dir;
    if (dir === undefined) return [];
    return this.#attempt(() => unsentSegments(dir, backlogsSentBy(this.#sink, this.#sinks, dir))) ?? [];
  }

  /** Takes over each segment that nobody is sending, once it is its turn. */
  *#adopt(segments: UnsentSegment[]): Generator<Owed> {
    for (const segment of segments) {
      const owed = this.#attempt(() => unless("ENOENT", () => this.#takeOver(segment)));
      if (!owed) continue;
      yield owed;
      this.#dropIfLost(owed);
    }
  }

  #takeOver(unsent: UnsentSegment): Owed | undefined {
    const { sink: backlog, segment, holder, part } = unsent;
    const dir = this.#dir ?? "";
    const source = isOrphan(unsent) ? leftSegment(dir, segment) : undefined;
    const file = new CursorFile(dir, backlog, segment, part);
    const saved = source && file.takeOverFrom(holder);
    if (!source || !saved) return undefined;
    // A sink may have been fed from memory, beyond what reached the disk.
    const until = (saved.until ?? Infinity) <= source.size ? saved.until : undefined;
    const cursor = { ...saved, offset: Math.min(saved.offset, source.size), until };
    const owed = new Owed({ backlog, source, cursor, part }, this.#sink, this.#report);
    this.#owed.set(owed, file);
    return owed;
  }

  #tellOfStranded(): void {
    if (this.#dir === undefined) return;
    const news = [...strandedBacklogs(this.#sink, this.#sinks, this.#dir)].filter(
      ([name]) => !this.#toldOfStranded.has(name),
    );
    for (const [name] of news) this.#toldOfStranded.add(name);
    // In one message, since those that differ only in a name would pass for repeats.
    if (news.length > 0) this.#report(new Error(news.map(([, advice]) => advice).join("\n")));
  }

  #dropIfLost(owed: Owed): void {
    if (!this.#owed.has(owed) || !owed.isLost) return;
    const { source, cursor } = owed;
    // A writer that is idle has not noticed the deletion yet, and its size is still good.
    if (source.lost || source.sealed || cursor.offset < source.size || cursor.held.length > 0) {
      this.#report(new Error("Part of the journal was deleted or overflowed, and a sink may not have had all of it."));
    }
    this.#forget(owed);
  }

  #settle(owed: Owed): void {
    if (owed.done) this.#forget(owed);
    else this.#save(owed);
  }

  #save(owed: Owed): void {
    this.#attempt(() => this.#owed.get(owed)?.save(owed.cursor));
  }

  #forget(owed: Owed): void {
    this.#attempt(() => this.#owed.get(owed)?.remove());
    this.#owed.delete(owed);
  }

  #attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (cause) {
      this.#report(new Error(`A sink's cursor in ${this.#dir} cannot be kept, so data may be sent twice.`, { cause }));
      return undefined;
    }
  }
}
