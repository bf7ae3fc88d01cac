import type { Run, RunUpdate } from "@runtape/core";
import { readScores, readSegmentUpdates, type Segment } from "@runtape/core/store";
import { scoreColumns } from "../rows/columns.ts";
import { RepeatedOutputs } from "../rows/repeated-outputs.ts";
import type { NewRow } from "../rows/rows.ts";
import { RunFindings } from "../rows/run-findings.ts";
import { RunRows } from "../rows/run-rows.ts";
import { randomKey, Texts } from "../rows/texts.ts";

export interface ReadingOptions {
  onWarning: (message: string) => void;
  onSegmentRead: (segment: Segment) => void;
}

interface Reading {
  own: RunRows;
  findings: RunFindings;
  run: Run;
}

/** Makes the rows of one shard from the updates of its runs. */
export class ShardRows {
  readonly #rows: NewRow[] = [];
  readonly #texts = new Texts();
  readonly #outputs = new RepeatedOutputs(this.#rows);
  readonly #unended = new Map<string, Reading>();
  #key = randomKey();

  /** The length of the messages and results that came more than once. */
  get sharedLength(): number {
    return this.#texts.repeatedLength + this.#outputs.length;
  }

  of({ run, finished, ended }: RunUpdate, segment: Segment): NewRow[] {
    const known = this.#unended.get(run.id);
    const own = known?.own ?? new RunRows(this.#key++, run.id, this.#texts, this.#rows, this.#outputs);
    const findings = known?.findings ?? new RunFindings();
    own.addSpans(run.spans, finished);
    findings.add({ run, finished });
    if (ended) this.#finish({ own, findings, run }, segment);
    else this.#unended.set(run.id, { own, findings, run: { ...run, spans: [] } });
    return this.#rows.splice(0);
  }

  /** The rows of the runs that have not ended by the end of their segment. */
  ofUnended(segment: Segment): NewRow[] {
    for (const reading of this.#unended.values()) this.#finish(reading, segment);
    return this.#rows.splice(0);
  }

  #finish({ own, findings, run }: Reading, segment: Segment): void {
    own.addRun(run, segment.name);
    for (const row of findings.rows(own.key, run)) this.#rows.push(row);
    this.#unended.delete(run.id);
  }
}

/** The rows of whole segments, a few at a time. */
export function* rowsOfSegments(segments: Segment[], options: ReadingOptions): Generator<NewRow[]> {
  const rows = new ShardRows();
  for (const segment of segments) {
    for (const updates of readSegmentUpdates(segment, options)) {
      for (const update of updates) yield rows.of(update, segment);
    }
    yield rows.ofUnended(segment);
    options.onSegmentRead(segment);
  }
}

export function* rowsOfScores(dir: string): Generator<NewRow[]> {
  for (const [runId, scores] of readScores(dir)) yield scores.map((score) => ["scores", scoreColumns(runId, score)]);
}
