import type { RunSummary } from "@runtape/core";
import type { Difference } from "../difference.ts";

/** The kinds of trouble that `explainRun` looks for. */
export type FindingKind =
  | "loop"
  | "failing_tool"
  | "failing_check"
  | "stale_context"
  | "unused_tools"
  | "unbacked_claim"
  | "repeated_action"
  | "unstated_amount"
  | "no_answer"
  | "repeated_correction"
  | "unusual_size"
  | "context_growth"
  | "discarded_attempts"
  | "truncated_output"
  | "cache_miss"
  | "limit"
  | "crash";

/** A `problem` is a sign that the run went wrong. A `remark` is a cost or a habit that healthy runs have too. */
export type Severity = "problem" | "remark";

/** One thing that went wrong or cost too much in a run, with its evidence and what to try. */
export interface Finding {
  kind: FindingKind;
  severity: Severity;
  /** A clause that names the trouble: `search_docs looped 11 times`. */
  title: string;
  /**
   * The trouble without this run's ids, numbers and times: `search_docs looped`. Findings of one kind and signature are
   * the same trouble, and it is a true title for all of them.
   */
  signature: string;
  /** What happened, in a sentence or two. It quotes recorded text, so escape it where it is shown. */
  message: string;
  /** What to try. */
  advice: string;
  /** The evidence. The first is the call that is blamed. */
  spanIds: string[];
  /** The turn of the call that is blamed. */
  turn: number;
  lastTurn: number;
  /** `null` when the calls concerned have no known price. Findings may overlap: see `Explanation.wastedUsd`. */
  wastedUsd: number | null;
  /** Set when `wastedUsd` is a part of some calls' cost, worked out from their tokens. */
  estimated?: true;
  /** `stale_context`: the turn that fetched the old result, and the turn that replaced it or failed to. */
  sourceTurn?: number;
  refreshTurn?: number;
  /** `cache_miss`: where the prompt changed. */
  change?: Difference;
}

/** The options of `explainRun`. */
export interface ExplainOptions {
  /** Other runs, such as a store's newest. Those of the same name show what is usual for this agent. */
  others?: readonly RunSummary[] | undefined;
}

/** What `explainRun` makes of a run: a verdict in a sentence or two, and the findings behind it. */
export interface Explanation {
  runId: string;
  verdict: string;
  /** Problems first, then remarks. A healthy run may have remarks. */
  findings: Finding[];
  /** What the findings wasted together, with each call counted once. */
  wastedUsd: number | null;
  /** What could not be checked, such as for lack of content. */
  notes: string[];
}
