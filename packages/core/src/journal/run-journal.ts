import { guarded } from "../support/guarded.ts";
import type { Journal } from "./journal.ts";
import type { LiveSegment } from "./live-segment.ts";
import type { NoteRecord, RunEvent, RunRecord, StartRecord } from "./records.ts";
import { RunEncoder } from "./run-encoder.ts";

/** A test may delete the store just before a run. What a run writes just after a deletion goes with what it wrote before. */
const CHECK_FOR_NEW_RUN_MS = 1;
const CHECK_WITHIN_RUN_MS = 20;
const MOST_LABELS = 16;

type PromptArguments = Parameters<RunEncoder["setPrompt"]> extends [unknown, ...infer Rest] ? Rest : never;

/** One run's place in the journal. Lines are gathered, and `commit` writes them in one append. */
export class RunJournal extends RunEncoder {
  #segment: LiveSegment;
  #number = 0;
  #offset = 0;
  #cuts = 0;
  #spanCount = 0;
  #resumes: string | undefined;
  #isReleased = false;
  /** The lines that say what the run is, for when it has to begin again. */
  readonly #labels: RunEvent[] = [];
  /** Once the run has moved: the calls whose prompts refer to its new segment. */
  #promptsSinceMove: WeakSet<StartRecord> | undefined;
  readonly #journal: Journal;

  constructor(journal: Journal) {
    journal.check(CHECK_FOR_NEW_RUN_MS);
    const segment = journal.segmentForNewRun();
    super(journal, segment.shared);
    this.#segment = segment;
    this.#journal = journal;
  }

  /** The run's segment, its number there, and where its first line is, or earlier. */
  get location(): { segment: LiveSegment; number: number; offset: number } {
    return { segment: this.#segment, number: this.#number, offset: this.#offset };
  }

  get spanCount(): number {
    return this.#spanCount;
  }

  open(record: RunRecord): void {
    this.#join(record);
    this.add(record);
  }

  /** Call it before building a record, whose references must be to values that the journal still has. */
  prepare(): void {
    if (this.#isReleased) return;
    this.#journal.check(CHECK_WITHIN_RUN_MS);
    if (!this.#segment.lost && this.#cuts === this.#segment.cuts.length) return;
    const labels = this.#labels.splice(0);
    if (this.#segment.lost) {
      this.#segment = this.#journal.segmentForNewRun();
      this.#promptsSinceMove = new WeakSet();
      this.#join(labels[0] as RunRecord);
    }
    this.#cuts = this.#segment.cuts.length;
    for (const record of labels) this.add(record);
  }

  override setPrompt(record: StartRecord, ...prompt: PromptArguments): void {
    this.#promptsSinceMove?.add(record);
    super.setPrompt(record, ...prompt);
  }

  report(fault: unknown): void {
    this.#journal.report(fault);
  }

  /** A fault in recording is reported, and costs only what `record` would have added. */
  attempt<T>(record: () => T): T | undefined {
    return guarded(this.#journal, record);
  }

  /** The next span's line will say so. */
  noteResumed(runId: string): void {
    this.#resumes = runId;
  }

  /** Gives a span its number, and adds its first line. */
  start(record: StartRecord): void {
    record.s = ++this.#spanCount;
    if (this.#resumes) record.resumes = this.#resumes;
    this.#resumes = undefined;
    // It waited while the run moved, and here its numbers would name another run's messages.
    if (record.msgs && this.#promptsSinceMove?.has(record) === false) [record.msgs, record.tools] = [[], undefined];
    this.add(record);
  }

  /** Takes a record that was built after `prepare`. */
  add(record: RunEvent): void {
    if (this.#isReleased) return;
    record.r = this.#number;
    try {
      if (record.t === "run" || record.t === "note") this.#noteLabels(record);
      this.#segment.gather(this.line(record));
      this.shared.keepMemoryBounded();
    } catch (fault) {
      this.report(fault);
    }
  }

  write(build: () => RunEvent): void {
    this.attempt(() => {
      this.prepare();
      this.add(build());
    });
  }

  commit(): void {
    this.#journal.commit(this.#segment);
  }

  /** The run will write no more. */
  release(): void {
    this.#isReleased = true;
    this.commit();
    // What comes too late must not leave values in the segment.
    this.shared = this.#journal.nowhere;
    this.#journal.unpin(this.#segment);
  }

  #noteLabels(record: RunRecord | NoteRecord): void {
    this.#segment.noteIds(record);
    if (record.t === "run" || (!record.served && this.#labels.length < MOST_LABELS)) this.#labels.push(record);
  }

  #join(opening: RunRecord): void {
    this.shared = this.#segment.shared;
    this.#offset = this.#segment.size;
    this.#cuts = this.#segment.cuts.length;
    this.#number = this.#segment.addRun(opening);
  }
}
