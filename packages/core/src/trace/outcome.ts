import type { RunStatus, Span, SpanStatus } from "./types.ts";

/** Whether it is known how a run or a span came out. */
export function hasEnded({ status }: { status: RunStatus | SpanStatus }): boolean {
  return status !== "running" && status !== "crashed";
}

/** Whether the app went on with a call's answer. Where the span does not say, it did if the call succeeded. */
export function isUsed({ used, status }: Pick<Span, "used" | "status">): boolean {
  return used ?? status === "ok";
}
