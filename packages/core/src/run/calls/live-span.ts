import type { EndRecord, StartRecord } from "../../journal/records.ts";
import { tupleOf } from "../../journal/run-encoder.ts";
import type { Meter } from "../../limits/meter.ts";
import { readUsage } from "../../wire/usage/usage.ts";
import type { OpenSpan } from "../live-run.ts";
import type { Spend } from "../requests.ts";
import type { Runtime } from "../runtime.ts";
import { type RunScope, Scope } from "../scope.ts";
import { accountsAt } from "./admission.ts";
import { ABORTED, endLine, type Ending } from "./span-line.ts";
import type { Work } from "./work.ts";

export interface SpanPlan {
  runtime: Runtime;
  around: RunScope;
  start: StartRecord;
  startedAt: number;
  /** For a nested run. */
  meter?: Meter | undefined;
}

/** The span of a step or a tool call. */
export class LiveSpan implements Work, OpenSpan {
  readonly scope: RunScope;
  readonly meter: Meter;
  readonly #plan: SpanPlan;
  #isOver = false;
  #isRecorded = false;
  #awaitsReader = false;
  #spend: Spend | undefined;
  #onCutOff: ((error: Error) => void) | undefined;

  constructor(plan: SpanPlan) {
    const { around, start, meter = around.meter } = plan;
    const { run } = around;
    const isTool = start.kind === "tool";
    this.#plan = plan;
    this.meter = meter;
    run.journal.start(start);
    const position = { run, meter, parent: start.s, tool: isTool ? this : around.tool, work: this };
    // A model call that a tool makes is no attempt of the dispatch that asked for the tool.
    this.scope = new Scope(around.host, position, isTool ? undefined : around.group, around.tags) as RunScope;
    run.spanStarted(this);
  }

  get turn(): number {
    return this.#plan.start.turn;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  get awaitsReader(): boolean {
    return this.#awaitsReader;
  }

  awaitReader(): void {
    this.#awaitsReader = true;
  }

  onCutOff(reject: (error: Error) => void): void {
    this.#onCutOff = reject;
  }

  spent(spend: Spend | undefined): void {
    this.#spend = spend;
  }

  finish(ending: Ending, output: unknown): void {
    // Work that was cut off has gone on, and is paid for although its span has ended.
    if (this.#spend && this.#isRecorded && !this.#isOver) this.#charge(this.#spend, this.#plan.runtime.now());
    this.#isOver = true;
    this.#record(ending, output);
  }

  abandon(output: unknown): void {
    this.finish(ABORTED, output);
  }

  abort(): void {
    this.abandon(undefined);
  }

  cutOff(error: Error): void {
    this.#record({ status: "aborted", error }, undefined);
    this.#onCutOff?.(error);
  }

  protected addOutput(end: EndRecord, output: unknown): void {
    this.scope.run.journal.setData(end, output);
  }

  #record(ending: Ending, output: unknown): void {
    if (this.#isRecorded) return;
    this.#isRecorded = true;
    const { runtime, start, startedAt } = this.#plan;
    const { run } = this.scope;
    const now = runtime.now();
    const { journal } = run;
    const spend = this.#spend;
    const end = endLine(journal, start, startedAt, now, ending);
    if (spend) journal.attempt(() => Object.assign(end, this.#charge(spend, now)));
    journal.attempt(() => this.addOutput(end, this.scope.tags?.omits?.output ? undefined : output));
    journal.add(end);
    run.spanEnded(this, now);
  }

  #charge({ usage: raw, costUsd: given, model, provider }: Spend, at: number): Partial<EndRecord> | undefined {
    const { runtime, start } = this.#plan;
    const { run } = this.scope;
    const reading = readUsage(raw);
    const usage = reading?.usage ?? null;
    const priced = { provider, model, at };
    const costUsd =
      typeof given === "number" && given >= 0 ? given : reading && runtime.pricer.cost({ ...priced, reading });
    if (usage === null && costUsd === null) return undefined;
    const spent = runtime.estimator.after({ ...priced, inputCharacters: 0, maxOutputTokens: 0 }, usage, costUsd, 0);
    for (const account of accountsAt(runtime, this.scope)) account.charge(spent, at);
    run.tally.add({ kind: start.kind, status: "ok", error: null, usage, costUsd });
    return { usage: tupleOf(usage), cost: costUsd ?? undefined, model: run.journal.text(model) };
  }
}
