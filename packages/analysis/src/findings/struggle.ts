import { groupBy } from "@runtape/core/adapter";
import { excerpt, formatTurns } from "../format.ts";
import { nameOf } from "../summarize.ts";
import { spanOf, turnsIn, type Suspicion, type ToolUse } from "./evidence.ts";
import { isNonEmpty, lastOf } from "./non-empty.ts";

const FEWEST_IN_A_ROW = 4;
const FEWEST_IN_ALL = 8;
/** A very long run gathers failures without struggling. */
const LEAST_SHARE = 0.05;

/** Tools that the model could not get right: they failed often, or many turns in a row, with various errors. */
export function findStruggles(tools: readonly ToolUse[]): Suspicion[] {
  const tried = tools.filter((use) => use.effect !== "reads" || use.command !== undefined);
  return [...groupBy(tried, (use) => use.span.name).values()].flatMap((uses) => {
    const failures = uses.filter((use) => use.failure !== null);
    if (!isNonEmpty(failures) || new Set(failures.map((use) => use.call)).size === 1) return [];
    const isOften = turnsIn(failures) >= FEWEST_IN_ALL && failures.length >= uses.length * LEAST_SHARE;
    const inARow = longestStreakIn(uses);
    if (!isOften && inARow < FEWEST_IN_A_ROW) return [];
    const [{ span, failure }] = failures;
    const title = `${nameOf(span)} failed in ${failures.length} of ${uses.length} calls`;
    const streak = inARow < FEWEST_IN_A_ROW ? "" : `, ${inARow} turns running at one point`;
    return {
      kind: "failing_tool",
      severity: "problem",
      title,
      signature: `${nameOf(span)} failed again and again`,
      message: `${title}, in ${formatTurns(span.turn, lastOf(failures).span.turn)}${streak}. The first gave: "${excerpt(failure, 160)}".`,
      advice: "Check the result with care. Read the errors for something that the model was not told.",
      spans: failures.map(spanOf),
    } satisfies Suspicion;
  });
}

/** The most turns, one straight after another, in which every call failed. */
function longestStreakIn(uses: readonly ToolUse[]): number {
  let [longest, streak, lastTurn] = [0, 0, 0];
  for (const [turn, calls] of groupBy(uses, (use) => use.span.turn)) {
    if (turn !== lastTurn + 1) streak = 0;
    streak = calls.every((use) => use.failure !== null) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
    lastTurn = turn;
  }
  return longest;
}
