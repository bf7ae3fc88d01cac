import type { RunStatus, SpanStatus } from "./types.ts";

/** Whether it is known how a run or a span came out. */
export function hasEnded({ status }: { status: RunStatus | SpanStatus }): boolean {
  return status !== "running" && status !== "crashed";
}
