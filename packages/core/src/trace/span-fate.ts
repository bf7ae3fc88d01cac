import type { Span } from "./types.ts";

/** Whether a call succeeded and its answer was thrown away. */
export function isDiscarded({ status, used }: Span): boolean {
  return status === "ok" && used === false;
}

/** Whether a span is a model call that no recording answered and no limit refused. */
export function isLiveModelCall({ kind, replayed, status }: Span): boolean {
  return kind === "llm" && !replayed && status !== "blocked";
}
