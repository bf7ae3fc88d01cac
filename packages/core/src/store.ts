export { decodeText, MAX_FILE_BYTES, parseJson, readText } from "./store/trace-parser/text.ts";
export { type ImportOutcome, Importer } from "./import/importer.ts";
export { readBlob } from "./journal/blobs.ts";
export { LOST_MESSAGE } from "./journal/reader/values.ts";
export { loadKey, readKey } from "./journal/keys.ts";
export { prefixesIn } from "./journal/seal.ts";
export { makePrivateDir, resolveStoreDir } from "./journal/store-dir.ts";
export { streamAtomically } from "./journal/replace-file.ts";
export { idsOf, TEST_RUN } from "./journal/tags.ts";
export { pruneStore } from "./retention/prune.ts";
export {
  createShard,
  eraseFromIndex,
  indexBytes,
  isAsListed,
  isUnchanged,
  listShards,
  removeShards,
  replaceManifest,
  type Shard,
  type ShardManifest,
  spillFolder,
} from "./retention/index-shards.ts";
export { addedToLongPrompt, isLongPrompt } from "./trace/long-prompt.ts";
export type * from "./retention/types.ts";
export { listBacklogs } from "./sinks/cursors.ts";
export { sendBacklog } from "./sinks/send-backlog.ts";
export { followRuns } from "./store/follow.ts";
export { fromTraceFile, isTraceFile, readTraceFile } from "./store/read-trace-file.ts";
export { readRecording, realRunName } from "./store/read-run.ts";
export { type ListOptions, listRuns, readRuns } from "./store/read.ts";
export { readRunAmongNewest, readStoredRun } from "./store/find-run.ts";
export { isTraceFileName } from "./store/run-name.ts";
export type { RunSelection } from "./store/selector.ts";
export {
  listSegments,
  NewerFormatError,
  readSegmentState,
  type Segment,
  SegmentGoneError,
  type SegmentState,
  stampOf,
} from "./journal/reader/segments.ts";
export { linesSizeOf, partsOf } from "./journal/reader/parts.ts";
export { type RunFilter, selectionOf } from "./store/run-filter.ts";
export { SavedTrace } from "./recorder/saved-trace.ts";
export { readScores, scoreAdder, scoresStamp } from "./store/scores.ts";
export { readSegmentRuns, readSegmentUpdates } from "./store/read-segment.ts";
export { storedForms } from "./store/stored-forms.ts";
export { addScore, type NewScore } from "./sinks/add-score.ts";
export { packStore } from "./retention/pack.ts";
export { requestStop } from "./store/stop.ts";
export { toTraceFile, type TraceFile, traceFileText, type TraceStep, writeTraceFile } from "./store/trace-file.ts";
export { writeRuns } from "./store/write-runs.ts";
export { scanStore, type ScanOptions, type StoreFinding } from "./store/scan-store.ts";
export { removeHalfWrittenFiles } from "./retention/leftovers.ts";
export { isDiscarded, isLiveModelCall } from "./trace/span-fate.ts";
export { type CallFacts, MainCalls, type RunTexts, textsIn } from "./trace/run-texts.ts";
export { environmentOptions } from "./recorder/environment-options.ts";
export { type CommandNote, readNotes } from "./run/command/notes.ts";
export { type CommandSettings, commandVariables } from "./run/command/settings.ts";
