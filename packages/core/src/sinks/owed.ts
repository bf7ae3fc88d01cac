import type { Cursor } from "./cursor-file.ts";
import { Delivery, type SegmentSource } from "./delivery.ts";
import type { Sink, SinkBatch } from "./types.ts";

interface Debt {
  /** The name of the backlog that it is in. */
  backlog: string;
  source: SegmentSource;
  cursor: Cursor;
  /** Set if it was refused and set aside. */
  part?: string | undefined;
}

/** A segment, or a part of one, that a sink has yet to get. */
export class Owed {
  readonly backlog: string;
  readonly source: SegmentSource;
  readonly part: string | undefined;
  readonly #until: number | undefined;
  readonly #ends: Set<string> | undefined;
  readonly #delivery: Delivery;
  #batch: SinkBatch | undefined;
  #reachedEnd = false;

  constructor({ backlog, source, cursor, part }: Debt, sink: Sink, report: (error: unknown) => void) {
    const { until, ends } = cursor;
    this.backlog = backlog;
    this.source = source;
    this.part = part;
    this.#until = until;
    this.#ends = ends && new Set(ends);
    this.#delivery = new Delivery(until === undefined ? source : cutAt(source, until), cursor, sink, report);
  }

  get cursor(): Cursor {
    return { ...this.#delivery.cursor, until: this.#until, ends: this.#ends && [...this.#ends] };
  }

  get done(): boolean {
    return this.#delivery.done || this.#reachedEnd;
  }

  get isLost(): boolean {
    return this.#delivery.isLost;
  }

  next(until: number, force: boolean): SinkBatch | undefined {
    const batch = this.done || this.isLost ? undefined : this.#delivery.next(until, force);
    const ends = this.#ends;
    this.#batch = batch;
    if (!batch || !ends) return batch;
    return {
      ...batch,
      updates: batch.updates.map((news) => ({ ...news, ended: news.ended && ends.has(news.run.id) })),
    };
  }

  /** Moves past the batch that `next` gave. */
  accept(): void {
    this.#delivery.accept();
    this.#batch = undefined;
    this.#reachedEnd = this.#delivery.cursor.offset >= (this.#until ?? Infinity);
  }

  /** Moves past that batch too, and gives a cursor that yields it again. */
  skip(): Cursor {
    const before = this.cursor;
    const ends = this.#batch?.updates.filter(({ ended }) => ended).map(({ run }) => run.id);
    this.accept();
    const { offset, held } = this.cursor;
    return this.done ? before : { ...before, until: offset, ends: held.length > 0 ? ends : undefined };
  }
}

/** The segment as it was when it had this size. */
function cutAt(source: SegmentSource, size: number): SegmentSource {
  const cuts = source.cuts.length;
  return {
    dir: source.dir,
    name: source.name,
    cuts: [],
    size,
    sealed: false,
    get lost() {
      return source.lost || (source.cuts[cuts] ?? size) < size;
    },
    isDeleted: () => source.isDeleted(),
    read: (offset, length) => source.read(offset, length),
  };
}
