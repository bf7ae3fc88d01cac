export { messageText, partText, promptOf, replyOf } from "./content.ts";
export type { Change, Measure, Parting, RunDiff, TurnPair, TurnSide } from "./diff/types.ts";
export type { Difference, Explanation, Finding, FindingKind } from "./findings/types.ts";
export {
  excerpt,
  formatCost,
  formatCount,
  formatDuration,
  formatTokens,
  formatTurns,
  formatUsd,
  plural,
  shortId,
  textOf,
  totalTokens,
} from "./format.ts";
export { outlineRows, outlineRun } from "./outline.ts";
export type { OutlineNode, OutlineRepeat, OutlineRow, OutlineSpan } from "./outline.ts";
export { previousModelCall, promptChanges, type PlacedMessage, type PromptChanges } from "./prompt-changes.ts";
export { spanTree, type SpanNode } from "./span-tree.ts";
export { describeError, describeLimit, shortVerdict } from "./summarize.ts";
export { failureOf } from "./tool-failure.ts";
export { turnsOf, type Turn } from "./turns.ts";
// Next in this package:
// explainRun(run: Run): Explanation; explanationMarkdown(run: Run, explanation?: Explanation): string
// diffRuns(a: Run, b: Run): RunDiff; diffMarkdown(diff: RunDiff): string
