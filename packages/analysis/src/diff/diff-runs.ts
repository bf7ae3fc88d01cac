import type { Run } from "@runtape/core";
import { messageText, replyOf } from "../content.ts";
import { totalTokens } from "../figures.ts";
import { excerpt } from "../format.ts";
import { describeCall, shortVerdict, summaryOf } from "../summarize.ts";
import { toolFailure } from "../tools/failure.ts";
import type { Turn } from "../turns.ts";
import { matchActions } from "./actions.ts";
import { addressMask } from "./addresses.ts";
import { alignTurns } from "./align.ts";
import { TurnComparer } from "./parting.ts";
import { replayAmong } from "./replay-pair.ts";
import type { Change, Parting, RunDiff, StoreOptions, TurnPair, TurnSide } from "./types.ts";
import { verdictOf } from "./verdict.ts";

/** The options of `diffRuns`. */
export interface DiffOptions extends StoreOptions {
  /** How many of the first differences also carry the whole of both texts. Defaults to 0. */
  whole?: number | undefined;
}

/**
 * What two runs did differently, each place in which they differ, and what that changed.
 *
 * @example
 * const { verdict, actions } = diffRuns(recording, await readRun(".runtape", "last"));
 */
export function diffRuns(a: Run, b: Run, { whole = 0, ...options }: DiffOptions = {}): RunDiff {
  const mask = addressMask(a, b, options);
  const { actions, reworded } = matchActions(a, b, mask);
  const comparer = new TurnComparer(mask);
  const differences: Parting[] = [];
  const turns: TurnPair[] = [];
  const endedLanes = new Set<string>();
  for (const { a: turnA, b: turnB, lane } of alignTurns(a, b)) {
    const pair = {
      turn: (turnA ?? turnB)?.turn ?? 0,
      a: turnA ? sideOf(turnA) : null,
      b: turnB ? sideOf(turnB) : null,
    };
    if (turnA && turnB) {
      const found = comparer.differences(turnA, turnB, lane).filter((parting) => !mayStillCome(parting, a, b));
      differences.push(...found);
      turns.push({ ...pair, same: found.length === 0 });
      continue;
    }
    const parting = oneEnded(pair);
    if (!endedLanes.has(lane) && !mayStillCome(parting, a, b)) differences.push(parting);
    endedLanes.add(lane);
    turns.push({ ...pair, same: false });
  }
  differences.push(...otherOutcome(a, b));
  for (const difference of differences.slice(whole)) delete difference.whole;
  const fork = replayAmong(a, b);
  const diff = {
    a: summaryOf(a),
    b: summaryOf(b),
    actions,
    firstDifference: differences[0] ?? null,
    differences,
    forkTurn: fork ? firstLiveTurn(fork) : null,
    changes: changesBetween(a, b),
    turns,
  };
  return { verdict: verdictOf(diff, a, b, reworded, mask), ...diff };
}

/** A call that a run lacks is no difference while that run goes on. */
function mayStillCome({ spanIds }: Parting, a: Run, b: Run): boolean {
  return (spanIds.a === null && a.status === "running") || (spanIds.b === null && b.status === "running");
}

function firstLiveTurn({ spans }: Run): number | null {
  const kind = spans.some((span) => span.kind === "llm") ? "llm" : "tool";
  return spans.find((span) => span.kind === kind && !span.replayed && span.status !== "blocked")?.turn ?? null;
}

function sideOf({ turn, spans, modelCall, tools, tokens, costUsd, durationMs }: Turn): TurnSide {
  const reply = modelCall && (excerpt(replyOf(modelCall).map(messageText).join(" ")) || modelCall.name);
  const calls = tools.slice(0, 3).map((tool) => {
    const status = toolFailure(tool) === null ? tool.status : "failed";
    return status === "ok" ? describeCall(tool) : `${status}: ${describeCall(tool)}`;
  });
  if (tools.length > calls.length) calls.push(`and ${tools.length - calls.length} more`);
  const action =
    calls.join(", ") || (modelCall?.status === "ok" ? `${reply}` : `${modelCall?.status}: ${modelCall?.name}`);
  const replayed = modelCall ? modelCall.replayed === true : tools.every((tool) => tool.replayed);
  return { turn, action, spanIds: spans.map((span) => span.id), tokens, costUsd, durationMs, replayed };
}

function oneEnded({ turn, a, b }: Omit<TurnPair, "same">): Parting {
  const [before, after] = [a?.action ?? "(ended)", b?.action ?? "(ended)"];
  const spanIds = { a: a?.spanIds[0] ?? null, b: b?.spanIds[0] ?? null };
  return { turn, what: "length", where: `only ${a ? "A" : "B"} goes on`, before, after, spanIds };
}

function otherOutcome(a: Run, b: Run): Parting[] {
  const [before, after] = [shortVerdict(a), shortVerdict(b)];
  const bothCompleted = a.status === "completed" && b.status === "completed";
  if (before === after || bothCompleted || a.status === "running" || b.status === "running") return [];
  const turn = Math.max(a.totals.turns, b.totals.turns);
  return [{ turn, what: "outcome", where: "the outcome", before, after, spanIds: { a: null, b: null } }];
}

function changesBetween(runA: Run, runB: Run): RunDiff["changes"] {
  const change = (measure: (run: Run) => number | null): Change => {
    const [a, b] = [measure(runA), measure(runB)];
    return { a, b, delta: a === null || b === null ? null : b - a };
  };
  const made = (kind: string) => (run: Run) =>
    run.spans.filter((span) => span.kind === kind && span.status !== "blocked").length;
  return {
    turns: change((run) => run.totals.turns),
    modelCalls: change(made("llm")),
    toolCalls: change(made("tool")),
    failedCalls: change(
      (run) =>
        run.spans.filter((span) => (span.kind === "llm" ? span.status === "error" : toolFailure(span) !== null)).length,
    ),
    tokens: change((run) => totalTokens(run.totals.billed)),
    costUsd: change((run) => run.totals.billed.costUsd),
    durationMs: change((run) => run.durationMs),
  };
}
