export { decodeText, MAX_FILE_BYTES, parseJson, readText } from "./import/text.ts";
export { type ImportOutcome, Importer } from "./import/importer.ts";
export { readBlob } from "./journal/blobs.ts";
export * from "./journal/records.ts";
export {
  makePrivateDir,
  makeStoreFolder,
  PRIVATE_FILE,
  resolveStoreDir,
  streamAtomically,
  writeAtomically,
} from "./journal/store-dir.ts";
export { findSecrets } from "./privacy/scan.ts";
export { pruneStore } from "./retention/prune.ts";
export type * from "./retention/types.ts";
export { sendBacklog } from "./sinks/send-backlog.ts";
export { RunAssembler } from "./store/assembler.ts";
export { followRuns } from "./store/follow.ts";
export { fromTraceFile, readTraceFile } from "./store/read-trace-file.ts";
export { type ListOptions, listRuns, readSegmentRuns } from "./store/read.ts";
export { listSegments, NewerFormatError, readSegmentState, type Segment, type SegmentState } from "./store/segments.ts";
export { SavedTrace } from "./store/saved-trace.ts";
export { requestStop } from "./store/stop.ts";
export { toTraceFile, type TraceFile, traceFileText, type TraceStep, writeTraceFile } from "./store/trace-file.ts";
export { writeRuns } from "./store/write-runs.ts";
export { scanStore, type ScanOptions, type StoreFinding } from "./store/scan-store.ts";
export { removeIndex } from "./retention/leftovers.ts";
