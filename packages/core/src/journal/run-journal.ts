import type { Journal } from "./journal.ts";
import type { LiveSegment } from "./live-segment.ts";
import type { RunEvent, RunRecord } from "./records.ts";
import { RunEncoder } from "./run-encoder.ts";

/** A test may delete the store just before a run. What a run writes just after a deletion goes with what it wrote before. */
const CHECK_FOR_NEW_RUN_MS = 1;
const CHECK_WITHIN_RUN_MS = 20;

/** One run's place in the journal. Lines are gathered, and `commit` writes them in one append. */
export class RunJournal extends RunEncoder {
  segment!: LiveSegment;
  /** The run's number in its segment, and where its first line is, or earlier. */
  number = 0;
  offset = 0;
  isReleased = false;
  #lines = "";
  #content: string;
  #opening: RunRecord | undefined;
  readonly #journal: Journal;

  constructor(journal: Journal) {
    super(journal);
    journal.check(CHECK_FOR_NEW_RUN_MS);
    this.#journal = journal;
    this.#content = journal.content;
  }

  open(record: RunRecord): void {
    this.#opening = record;
    this.segment = this.#journal.segmentForNewRun();
    this.offset = this.segment.size;
    this.number = this.segment.addRun(record.id, record.at);
    this.add(record);
  }

  /** Call it before building a record, whose references must be to values that the journal still has. */
  prepare(): void {
    this.#journal.check(CHECK_WITHIN_RUN_MS);
    if (!this.segment.lost && this.#content === this.#journal.content) return;
    this.shared.forget();
    this.#content = this.#journal.content;
    if (this.segment.lost && this.#opening) this.open(this.#opening);
  }

  add(record: RunEvent): void {
    record.r = this.number;
    try {
      this.#lines += this.line(record);
    } catch (error) {
      this.#journal.report(error);
    }
  }

  commit(): void {
    if (this.#lines === "") return;
    const lines = this.#lines;
    this.#lines = "";
    this.#journal.append(this.segment, lines);
  }

  /** The run will write no more. */
  release(): void {
    this.isReleased = true;
    this.commit();
    this.#journal.unpin(this.segment);
  }
}
