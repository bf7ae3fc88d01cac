import { explainRun, type Finding, type FindingKind } from "@runtape/analysis";
import type { Run, RunUpdate, Span } from "@runtape/core";
import type { NewRow } from "./rows.ts";

/** A longer run is explained in stretches of about this many spans, so that an endless one takes bounded memory. */
export const STRETCH = 5000;
const SPAN_IDS_KEPT = 20;
/** These say that something happened nowhere in a run, which a stretch cannot show. */
const OF_WHOLE_RUNS = new Set<FindingKind>(["unused_tools", "unbacked_claim"]);
const ENDINGS = new Set<FindingKind>(["limit", "crash"]);

/** Gathers one run's spans as its updates come, to give its rows of `findings`. */
export class RunFindings {
  readonly hasMissedSpans: boolean;
  /** In start order. */
  readonly #spans = new Map<string, Span>();
  #finished: Span[] = [];
  #earlier: Finding[] | undefined;

  /** Without its first spans, all that is sure of a run is how it ended. */
  constructor({ hasMissedSpans = false }: { hasMissedSpans?: boolean } = {}) {
    this.hasMissedSpans = hasMissedSpans;
  }

  static of(run: Run): RunFindings {
    const findings = new RunFindings();
    findings.add({ run, finished: run.spans });
    return findings;
  }

  add({ run, finished }: Pick<RunUpdate, "run" | "finished">): void {
    if (this.#finished.length >= STRETCH && finished.length > 0) this.#closeStretch(run);
    for (const span of run.spans) this.#spans.set(span.id, span);
    for (const span of finished) this.#finished.push(span);
  }

  rows(key: number, run: Run): NewRow[] {
    let findings = this.#explain(run);
    if (this.#earlier) findings = [...this.#earlier, ...findings].filter(({ kind }) => !OF_WHOLE_RUNS.has(kind));
    if (this.hasMissedSpans) {
      findings = findings.filter(({ kind }) => ENDINGS.has(kind)).map((each) => ({ ...each, message: each.title }));
    }
    return findings.map((finding) => ["findings", findingColumns(key, run.id, finding)]);
  }

  #closeStretch(run: Run): void {
    this.#earlier ??= [];
    for (const finding of this.#explain({ ...run, status: "running", stop: null, error: null })) {
      this.#earlier.push(finding);
    }
    for (const { id } of this.#finished) this.#spans.delete(id);
    this.#finished = [];
  }

  #explain(run: Run): Finding[] {
    const { findings } = explainRun({ ...run, spans: [...this.#spans.values()] });
    return findings.map((finding) => ({ ...finding, spanIds: finding.spanIds.slice(0, SPAN_IDS_KEPT) }));
  }
}

function findingColumns(key: number, runId: string, finding: Finding): object {
  const { kind, severity, signature, title, message, advice, turn, lastTurn, spanIds, wastedUsd } = finding;
  return {
    run: key,
    run_id: runId,
    kind,
    severity,
    signature,
    title,
    message,
    advice,
    turn_number: turn,
    last_turn_number: lastTurn,
    span_ids: spanIds,
    wasted_usd: wastedUsd,
    estimated: finding.estimated === true,
  };
}
