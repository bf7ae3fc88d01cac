import { idFrom } from "../../trace/ids.ts";
import { forTextsOnly } from "../../trace/run-texts.ts";
import type {
  HeaderRecord,
  JournalRecord,
  RunEvent,
  RunRecord,
  ScoreRecord,
  SharingRecord,
  SpanRecord,
} from "../records.ts";
import { linesOf, parseLine } from "./bytes.ts";
import { RunBuilder } from "./run-builder.ts";
import { isRunEvent, isSharingRecord } from "./valid-record.ts";
import { Values } from "./values.ts";

export interface AssemblerOptions {
  /** The segment's name. */
  segment: string;
  /** False is quicker. It leaves spans only the payloads that a run's own `input` and `output` may come from. */
  withContent?: boolean | undefined;
  /** Reads only the runs for which this is true. */
  only?: ((opening: RunRecord) => boolean) | undefined;
  /** For a reader that changes nothing: runs then hold the same objects for equal values, which saves copying them. */
  readOnly?: boolean | undefined;
  /** A table that other readers of the segment fill too. Nothing is ever dropped from it. */
  values?: Values | undefined;
  onDamage: (line: string) => void;
}

export const RECORD_START = '{"t":"';
const RUN_NUMBER = /^\{"t":"[a-z]+","r":(\d+)[,}]/;
const VALUE_NUMBER = /^\{"t":"value","n":(\d+),/;

/** The run that a line belongs to. A damaged line has one too, if its beginning is whole. */
export const runNumberOf = (line: string): number | undefined => numberIn(line, RUN_NUMBER);
export const valueNumberOf = (line: string): number | undefined => numberIn(line, VALUE_NUMBER);

function numberIn(line: string, pattern: RegExp): number | undefined {
  const digits = pattern.exec(line)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A line that lost its newline has the next one, whole, at its end. This parts the two, and gives any other as it is. */
export function unglued(line: string): string[] {
  if (!line.includes(RECORD_START, 1) || parseLine(line)) return [line];
  const joint = line.lastIndexOf(RECORD_START);
  return parseLine(line.slice(joint)) ? [line.slice(0, joint), line.slice(joint)] : [line];
}

type OnEvent = (run: RunBuilder, record: RunEvent) => void;

/** Folds the lines of one segment into runs. A damaged line costs that line alone. */
export class RunAssembler {
  /** By their number in the segment, in start order. */
  readonly runs: Map<number, RunBuilder> = new Map();
  header: HeaderRecord | undefined;
  /** For whoever takes them. */
  readonly scores: ScoreRecord[] = [];
  readonly #skipped = new Set<number>();
  readonly #options: AssemblerOptions;
  #values: Values;
  /** In format 1, each run has values of its own. */
  readonly #ownValues = new WeakMap<RunBuilder, Values>();
  readonly #views = new WeakMap<RunBuilder, { of: Values; view: Values; copies: WeakMap<object, unknown> }>();
  #lastTime = 0;

  constructor(options: AssemblerOptions) {
    this.#options = options;
    this.#values = options.values ?? new Values(options.onDamage);
  }

  push(bytes: Uint8Array, onEvent?: OnEvent): void {
    for (const line of linesOf(bytes)) {
      if (!line.includes(RECORD_START, 1)) this.pushLine(line, onEvent);
      else for (const part of unglued(line)) this.pushLine(part, onEvent);
    }
  }

  /** Takes a line that is not glued to another. */
  pushLine(line: string, onEvent?: OnEvent): void {
    const n = valueNumberOf(line);
    if (n !== undefined && line.endsWith("}")) return this.#values.addLine(n, line);
    const r = runNumberOf(line);
    if (r !== undefined && this.#skipped.has(r)) return;
    const record: JournalRecord | undefined = parseLine(line);
    // Parts of two runs' lines can make one that parses, and that begins as one run's and ends as the other's.
    if (isRunEvent(record) && record.r === (r ?? record.r)) this.#apply(record, onEvent);
    else if (isSharingRecord(record)) this.#share(record);
    else if (record?.t === "journal") this.header = record;
    else if (record?.t === "score" && typeof record.runId === "string") this.scores.push(record);
    else if (record?.t !== "seal") this.#options.onDamage(line);
  }

  /** The value's own number, for one that a list gave it. */
  resolve(n: number): number | undefined {
    return this.#values.resolve(n);
  }

  #share(record: SharingRecord): void {
    if (record.t !== "keep") this.#values.addRecord(record);
    else if (!this.#options.values) this.#values = this.#values.only(record.values);
  }

  #apply(record: RunEvent, onEvent: OnEvent | undefined): void {
    const run = this.#runOf(record);
    if (!run) return;
    let own = this.#ownValues.get(run);
    const { def0 = 0, defs, keep } = "s" in record && "kind" in record ? record : NO_DEFINITIONS;
    if (defs) {
      if (!own) this.#ownValues.set(run, (own = new Values(this.#options.onDamage)));
      const isWhole = this.#options.withContent ?? true;
      for (const [at, value] of defs.entries()) own.add(def0 + at, isWhole ? value : forTextsOnly(value));
    }
    run.apply(record, own ?? this.#valuesFor(run));
    if (keep && own) this.#ownValues.set(run, own.only(keep));
    onEvent?.(run, record);
  }

  /** An app that edits one run's messages must not find them edited in the next run. */
  #valuesFor(run: RunBuilder): Values {
    const [{ readOnly, withContent }, of] = [this.#options, this.#values];
    if (readOnly || withContent === false) return of;
    const known = this.#views.get(run);
    if (known?.of === of) return known.view;
    const copies = known?.copies ?? new WeakMap<object, unknown>();
    const view = of.copying(copies);
    this.#views.set(run, { of, view, copies });
    return view;
  }

  #runOf(record: RunEvent): RunBuilder | undefined {
    if ("at" in record) this.#lastTime = record.at;
    const known = this.runs.get(record.r);
    if (known || this.#skipped.has(record.r)) return known;
    const opening = record.t === "run" ? record : this.#standInFor(record.r);
    if (this.#options.only?.(opening) === false) {
      this.#skipped.add(record.r);
      return undefined;
    }
    const run = new RunBuilder(opening, this.#options.withContent ?? true);
    this.runs.set(record.r, run);
    return run;
  }

  /** For a run whose first line was lost. */
  #standInFor(r: number): RunRecord {
    return { t: "run", r, id: idFrom(`${this.#options.segment}:${r}`), at: this.#lastTime, name: "(name lost)" };
  }
}

const NO_DEFINITIONS: Pick<SpanRecord, "def0" | "defs" | "keep"> = {};
