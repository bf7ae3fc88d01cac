import type { RunSummary } from "@runtape/core";
import type { Difference } from "../difference.ts";

/** How two runs differ, from `diffRuns`. */
export interface RunDiff {
  a: RunSummary;
  b: RunSummary;
  /** What the runs did differently, where they part and what that changed, in a few sentences. */
  verdict: string;
  /** What the runs did differently. */
  actions: ActionDiff;
  /** `null` when the runs made the same calls with the same results. */
  firstDifference: Parting | null;
  /** Every place in which they differ, in order. One that later prompts only repeat is listed once. */
  differences: Parting[];
  /** When one run replays the other: its first turn that was not answered from the recording. */
  forkTurn: number | null;
  changes: Record<Measure, Change>;
  turns: TurnPair[];
}

/** Whether the hashes of e-mail addresses in two runs can be compared. */
export interface StoreOptions {
  /**
   * Whether one store recorded both runs, so that two hashes of e-mail addresses are two addresses. By default,
   * their `saltId` decides. Two runs without one count as one store's, unless one replays the other.
   */
  sameStore?: boolean | undefined;
}

/** The actions that only one of two runs took. */
export interface ActionDiff {
  onlyInA: Action[];
  onlyInB: Action[];
}

/** A successful tool call that may have changed something. */
export interface Action {
  name: string;
  input: unknown;
  spanId: string;
}

/** The figures by which a diff compares two runs. */
export type Measure = "turns" | "modelCalls" | "toolCalls" | "failedCalls" | "tokens" | "costUsd" | "durationMs";

/** One figure in each of two runs. */
export interface Change {
  a: number | null;
  b: number | null;
  /** `b - a`, if both are known. */
  delta: number | null;
}

/** `before` is from run A, and `after` from run B. */
export interface Parting extends Difference {
  turn: number;
  what: "model" | "prompt" | "tools" | "settings" | "reply" | "tool_call" | "tool_result" | "outcome" | "length";
  spanIds: { a: string | null; b: string | null };
  /** The two texts that `before` and `after` are excerpts of. Only with the option `whole`. */
  whole?: { before: string; after: string };
}

/** A turn of run A beside its counterpart in run B. A side is `null` where that run has no such turn. */
export interface TurnPair {
  /** Its number in A, or else in B. Sub-agents are paired with themselves, so the two may differ. */
  turn: number;
  /** Whether both did the same in this turn. History that they inherit from an earlier difference does not count. */
  same: boolean;
  a: TurnSide | null;
  b: TurnSide | null;
}

/** One run's side of a `TurnPair`. */
export interface TurnSide {
  turn: number;
  /** What it did: `search_docs({"query":"refunds"})`, or the start of its answer. */
  action: string;
  spanIds: string[];
  tokens: number | null;
  costUsd: number | null;
  durationMs: number | null;
  replayed: boolean;
}
