export { compareGroups, type GroupMeasure, type MeasureChange, type Share, type Spread } from "./compare-groups.ts";
export { messageText, partsOf, partText, promptOf, replyOf, spokenTextOf } from "./content.ts";
export type {
  Action,
  ActionDiff,
  Change,
  Measure,
  Parting,
  RunDiff,
  StoreOptions,
  TurnPair,
  TurnSide,
} from "./diff/types.ts";
export { changedFields, type Difference } from "./difference.ts";
export type { ExplainOptions, Explanation, Finding, FindingKind, Severity } from "./findings/types.ts";
export {
  excerpt,
  formatCost,
  formatCount,
  formatDuration,
  formatScore,
  formatShare,
  formatTokens,
  formatTurns,
  formatUsd,
  plural,
  shortId,
  textOf,
} from "./format.ts";
export { errorKindOf } from "./findings/signature.ts";
export { runsToCompare } from "./findings/unusual-size.ts";
export { type Cost, sumCosts, sumKnown, totalTokens } from "./figures.ts";
export { findSpan } from "./find-span.ts";
export { outlineRows, outlineRun } from "./outline.ts";
export type { OutlineNode, OutlineRepeat, OutlineRow, OutlineSpan } from "./outline.ts";
export { keptHistoryOf, leavesHistoryToProvider, previousModelCall } from "./previous-call.ts";
export { promptChanges, type PlacedMessage, type PromptChanges } from "./prompt-changes.ts";
export { contentNote, describeError, describeLimit, shortVerdict } from "./summarize.ts";
export { toolFailure } from "./tools/failure.ts";
export {
  type ChatReading,
  chatReadingOf,
  type Exchange,
  questionAndAnswerOf,
  transcriptFrom,
  transcriptOf,
} from "./transcript.ts";
export { turnsOf, type Turn } from "./turns.ts";
export { compareActions } from "./diff/actions.ts";
export { diffRuns, type DiffOptions } from "./diff/diff-runs.ts";
export { actionRows, changeRows, turnRows, type ActionRow, type ChangeRow, type TurnRow } from "./diff/present.ts";
export { explainRun, formatWaste, isProblem, NO_MODEL_CALL } from "./explain.ts";
export { diffMarkdown, explanationMarkdown, markdownTable } from "./markdown.ts";
