import type { EndRecord, RunEndRecord, RunEvent, RunLabels, RunRecord, StartRecord } from "../records.ts";
import { spanIdOf } from "../../trace/ids.ts";
import { MainCalls, textsIn } from "../../trace/run-texts.ts";
import { RunTally, takesTurn } from "../../trace/totals.ts";
import type { Run, RunSummary, Span } from "../../trace/types.ts";
import { soleIdOf } from "../tags.ts";
import { glimpseOf, inputOf, outputOf } from "./payloads.ts";
import { applyEnd, spanFromStart } from "./span-records.ts";
import type { Values } from "./values.ts";

/** Folds one run's lines into a `Run`. */
export class RunBuilder {
  readonly opening: RunRecord;
  /** Its last end, unless it was reopened since. */
  end: RunEndRecord | undefined;
  /** Spans that have reached their final form, for whoever takes them. */
  finished: Span[] = [];
  #outcome: Pick<RunSummary, "status" | "durationMs" | "error" | "stop"> = RUNNING;
  #content: RunSummary["content"];
  readonly #spans = new Map<number, Span>();
  /** The ids that imported spans came with, which a child needs after its parent was dropped. */
  readonly #ownIds = new Map<number, string>();
  /** Spans that are running, or whose `used` is not known yet. */
  readonly #unsettled = new Set<Span>();
  readonly #tally = new RunTally();
  readonly #mainCalls = new MainCalls<Span>();
  readonly #withContent: boolean;
  #resumes: string | undefined;
  #saltId: string | undefined;
  #labels: RunLabels;
  /** The users that its work has named since it last ended. */
  #served: string[] | undefined;

  constructor(opening: RunRecord, withContent: boolean) {
    this.opening = opening;
    this.#withContent = withContent;
    this.#resumes = opening.resumes;
    this.#saltId = opening.saltId;
    this.#labels = opening;
  }

  get isSettled(): boolean {
    return this.#unsettled.size === 0;
  }

  get saltId(): string | undefined {
    return this.#saltId;
  }

  apply(record: RunEvent, values: Values): void {
    switch (record.t) {
      case "start":
        if (this.end && !this.#outcome.stop) this.#outcome = RUNNING;
        this.end = undefined;
        this.#start(record, values);
        break;
      case "end":
        this.#end(record, values);
        break;
      case "fate":
        this.#decide(this.#spans.get(record.s), record.used === true);
        break;
      case "note": {
        const { conversationId = record.conversationId, userId = record.userId, metadata } = this.#labels;
        this.#labels = { conversationId, userId, metadata: { ...metadata, ...record.metadata } };
        if (record.served) (this.#served ??= []).push(record.served);
        break;
      }
      case "trip":
        this.#outcome = { status: "stopped", durationMs: record.ms, error: record.error ?? null, stop: record.stop };
        break;
      case "done": {
        const { status = "completed", ms, error = null, stop = null } = record;
        this.#outcome = { status, durationMs: ms ?? null, error, stop };
        this.end = record;
        this.#saltId ??= record.saltId;
        this.#served = undefined;
        if (record.until === undefined) this.#crashSpans();
      }
    }
  }

  /** Nothing more will be written. */
  abandon(): void {
    if (this.#outcome === RUNNING) this.#outcome = { ...RUNNING, status: "crashed" };
    this.#crashSpans();
  }

  /** Lets go of the spans that are in their final form. */
  dropFinished(): void {
    for (const [number, span] of this.#spans) if (!this.#unsettled.has(span)) this.#spans.delete(number);
  }

  summary(): RunSummary {
    const { id, traceId = id, parentSpanId, name, at, limits, replayOf } = this.opening;
    const { status, durationMs, error, stop } = this.#outcome;
    const startedAt = new Date(at).toISOString();
    const totals = this.#tally.totals();
    // A call that is running may yet be refused, and then its turn does not count.
    for (const span of this.#unsettled) if (takesTurn(span)) totals.turns = Math.max(totals.turns, span.turn);
    const { input, output } = textsIn(this.#mainCalls.first?.input, this.#mainCalls.last?.output);
    const summary: RunSummary = {
      id,
      traceId,
      name,
      status,
      startedAt,
      durationMs,
      error,
      stop,
      metadata: this.#metadata(),
      conversationId: soleIdOf(this.#labels, "conversationId"),
      userId: soleIdOf(this.#labels, "userId"),
      scores: [],
      input,
      output,
      totals,
    };
    if (parentSpanId) summary.parentSpanId = parentSpanId;
    if (limits) summary.limits = limits;
    if (this.#content) summary.content = this.#content;
    if (replayOf) summary.replayOf = replayOf;
    if (this.#resumes) summary.resumes = this.#resumes;
    return summary;
  }

  run(): Run {
    const run: Run = Object.assign(this.summary(), { spans: [...this.#spans.values()] });
    if (this.#saltId) run.saltId = this.#saltId;
    return run;
  }

  #metadata(): RunSummary["metadata"] {
    const { userId, metadata = {} } = this.#labels;
    if (!this.#served) return metadata;
    const known = [userId ?? [], metadata["userIds"] ?? []].flat();
    return { ...metadata, userIds: [...new Set([...known, ...this.#served])] };
  }

  #start(record: StartRecord, values: Values): Span {
    this.#content ??= record.content;
    this.#resumes ??= record.resumes;
    const runId = this.opening.id;
    const parent = record.p ? this.#spans.get(record.p) : undefined;
    const parentId = record.p ? (this.#ownIds.get(record.p) ?? spanIdOf(runId, record.p)) : null;
    const span = spanFromStart(record, record.id ?? spanIdOf(runId, record.s), parentId);
    if (this.#spans.has(record.s)) return span;
    this.#spans.set(record.s, span);
    if (record.id !== undefined) this.#ownIds.set(record.s, record.id);
    this.#unsettled.add(span);
    this.#mainCalls.start(span, parent);
    if (this.#withContent) span.input = inputOf(record, values);
    else if (span === this.#mainCalls.first) span.input = glimpseOf(record, values);
    return span;
  }

  #end(record: EndRecord, values: Values): void {
    const { r, s, kind } = record;
    // Where the start was lost, the call still counts.
    const span =
      this.#spans.get(s) ??
      this.#start({ t: "start", r, s, kind, at: this.opening.at, turn: this.#tally.turns }, values);
    if (span.status !== "running") return;
    this.#content ??= record.content;
    const glimpse = !this.#withContent && kind === "llm" ? glimpseOf(record, values) : null;
    applyEnd(span, record, this.#withContent ? outputOf(record, values) : glimpse);
    this.#count(span);
    if (!record.undecided) this.#settle(span);
  }

  #decide(span: Span | undefined, used: boolean): void {
    if (!span || span.status === "running" || !this.#unsettled.has(span)) return;
    span.used = used;
    if (used) this.#tally.used.add(span);
    this.#settle(span);
  }

  #crashSpans(): void {
    for (const span of this.#unsettled) {
      if (span.status === "running") {
        span.status = "crashed";
        this.#count(span);
      }
      this.#settle(span);
    }
  }

  #count(span: Span): void {
    this.#tally.add(span);
    this.#tally.countTurn(span);
  }

  #settle(span: Span): void {
    this.#unsettled.delete(span);
    const earlier = this.#mainCalls.last;
    this.#mainCalls.settle(span);
    // A glimpse holds its whole table of values, and a list of runs must not hold all the messages of a long one.
    for (const call of this.#withContent ? [] : [earlier, span])
      if (call && call !== this.#mainCalls.last) call.output = null;
    this.finished.push(span);
  }
}

const RUNNING = { status: "running", durationMs: null, error: null, stop: null } as const;
