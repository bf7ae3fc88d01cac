export { readBlob } from "./journal/blobs.ts";
export * from "./journal/records.ts";
export {
  makePrivateDir,
  makeStoreFolder,
  PRIVATE_FILE,
  resolveStoreDir,
  writeAtomically,
} from "./journal/store-dir.ts";
export { findSecrets } from "./privacy/scan.ts";
export { sendBacklog } from "./sinks/send-backlog.ts";
export { RunAssembler } from "./store/assembler.ts";
export { followRuns } from "./store/follow.ts";
export { fromTraceFile, readTraceFile } from "./store/read-trace-file.ts";
export { type ListOptions, listRuns, readSegmentRuns } from "./store/read.ts";
export { listSegments, NewerFormatError, readSegmentState, type Segment, type SegmentState } from "./store/segments.ts";
export { requestStop } from "./store/stop.ts";
export { toTraceFile, type TraceFile, type TraceStep, writeTraceFile } from "./store/trace-file.ts";
export { writeRuns } from "./store/write-runs.ts";
export { scanStore, type ScanOptions, type StoreFinding } from "./store/scan-store.ts";
