/** Every `RunStatus`. */
export const RUN_STATUSES = ["running", "completed", "failed", "stopped", "interrupted", "crashed"] as const;
/** Every `SpanStatus`. */
export const SPAN_STATUSES = ["running", "ok", "error", "aborted", "blocked", "crashed"] as const;
/** Every `SpanKind`. */
export const SPAN_KINDS = ["llm", "tool", "step"] as const;
/** Every `ModelSource`. */
export const MODEL_SOURCES = ["pin", "tier", "default"] as const;
export const LIMIT_NAMES = [
  "maxTurns",
  "maxToolCalls",
  "maxCostUsd",
  "maxTokens",
  "maxDurationMs",
  "maxRepeats",
  "budget",
  "stop",
] as const;
