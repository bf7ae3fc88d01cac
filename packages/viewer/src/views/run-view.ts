import { excerpt, questionAndAnswerOf, turnsOf, type Explanation } from "@runtape/analysis";
import type { Run } from "@runtape/core";
import { shownRun, type ShownRun } from "./shown-run.ts";
import { timelineOf, type TimelineRow } from "./timeline.ts";

export interface TurnPoint {
  turn: number;
  spanId: string | undefined;
  contextTokens: number | null;
  cacheReadTokens: number | null;
  cumulativeCostUsd: number | null;
}

/** All that a run's page shows at first. It holds no payload, since each prompt repeats the history before it. */
export interface RunView {
  /** Its `input` is only the start of the question, and its `output` is `null`: the spans bring those. */
  run: ShownRun;
  /** `null` while it is still to come. */
  explanation: Explanation | null;
  turns: TurnPoint[];
  timeline: TimelineRow[];
}

const QUESTION_LENGTH = 300;

export function runView(run: Run, explanation: Explanation | null): RunView {
  const { spans: _, ...summary } = run;
  const turns = turnsOf(run).map(({ turn, modelCall, spans, contextTokens, cacheReadTokens, cumulativeCostUsd }) => ({
    turn,
    spanId: (modelCall ?? spans[0])?.id,
    contextTokens,
    cacheReadTokens,
    cumulativeCostUsd,
  }));
  const question = questionAndAnswerOf(run).input;
  const input = question && excerpt(question, QUESTION_LENGTH);
  return { run: { ...shownRun(summary), input, output: null }, explanation, turns, timeline: timelineOf(run) };
}
