import { ROUNDING } from "../figures.ts";
import { formatCount, formatDuration, formatTokens, formatTurns, formatUsd } from "../format.ts";
import { findRepeats } from "../repeats.ts";
import { describeCall } from "../summarize.ts";
import type { Action, Measure, RunDiff } from "./types.ts";

/** One figure of both runs, formatted for a table. */
export interface ChangeRow {
  label: string;
  a: string;
  b: string;
  /** With its sign. Empty when there is none. */
  change: string;
  delta: number | null;
}

/** What both runs did in a turn, formatted for a table. */
export interface TurnRow {
  /** `turn 3`, or `turns 3–12` for a stretch that reads the same. */
  turns: string;
  same: boolean;
  a: string;
  b: string;
}

/** An action that only one run took, formatted for a table. */
export interface ActionRow {
  side: "A" | "B";
  /** `cancel_order({"id":"A1"})`. */
  call: string;
  spanId: string;
}

const MEASURES: [Measure, string, (value: number | null) => string][] = [
  ["turns", "Turns", formatCount],
  ["modelCalls", "Model calls", formatCount],
  ["toolCalls", "Tool calls", formatCount],
  ["failedCalls", "Failed calls", formatCount],
  ["tokens", "Tokens", formatTokens],
  ["costUsd", "Cost", formatUsd],
  ["durationMs", "Time", formatDuration],
];

/** The actions that only one run took, A's first. */
export function actionRows({ actions }: RunDiff): ActionRow[] {
  const rows = (side: ActionRow["side"], own: Action[]): ActionRow[] =>
    own.map((action) => ({ side, call: describeCall(action, 200), spanId: action.spanId }));
  return [...rows("A", actions.onlyInA), ...rows("B", actions.onlyInB)];
}

/** A diff's figures, formatted. */
export function changeRows({ changes }: RunDiff): ChangeRow[] {
  return MEASURES.map(([measure, label, format]) => {
    const { a, b, delta } = changes[measure];
    const change = delta && Math.abs(delta) > ROUNDING ? (delta > 0 ? "+" : "-") + format(Math.abs(delta)) : "";
    return { label, a: format(a), b: format(b), change, delta };
  });
}

/** A diff's turns side by side. Turns that read the same, and a long stretch that both runs share, take one row. */
export function turnRows({ turns }: RunDiff): TurnRow[] {
  const rows: (Omit<TurnRow, "turns"> & { first: number; last: number })[] = [];
  const long = findRepeats(
    turns.map((pair) => pair.same || NaN),
    4,
  );
  const shared = new Set(long.flatMap(({ start, count }) => turns.slice(start, start + count)));
  for (const pair of turns) {
    const { turn, same } = pair;
    const [a, b] = shared.has(pair) ? ["(the same)", "(the same)"] : [pair.a?.action ?? "", pair.b?.action ?? ""];
    const above = rows.at(-1);
    if (above?.same === same && above.a === a && above.b === b && above.last + 1 === turn) above.last = turn;
    else rows.push({ first: turn, last: turn, same, a, b });
  }
  return rows.map(({ first, last, ...row }) => ({ turns: formatTurns(first, last), ...row }));
}
