import type { ErrorInfo, Run, RunSummary, Span, Stop } from "@runtape/core";
import { excerpt, formatCount, formatDuration, formatUsd, plural } from "./format.ts";

/** How a run ended, in a few words, from its summary alone: `Stopped by maxTurns (20)`. */
export function shortVerdict(run: RunSummary): string {
  switch (run.status) {
    case "running":
      return `Running, ${plural(run.totals.turns, "turn")} so far`;
    case "completed":
      return showsModelCall(run)
        ? `Completed in ${plural(run.totals.turns, "turn")}`
        : "Completed, with no model usage recorded";
    case "failed":
      return run.error ? `Failed: ${describeError(run.error)}` : "Failed";
    case "stopped":
      return run.stop ? `Stopped by ${describeLimit(run.stop)}` : "Stopped";
    case "interrupted":
      return "Paused for a person";
    case "crashed":
      return "Crashed: its process died";
  }
}

/** A summary has no spans, so this goes by what a model call leaves in it. A replayed or cached one is not billed. */
function showsModelCall({ input, output, replayOf, totals: { billed } }: RunSummary): boolean {
  return billed.inputTokens !== 0 || billed.callsWithoutUsage > 0 || (input ?? output ?? replayOf) != null;
}

/** Why a run's texts are missing or short, if they are. */
export function contentNote({ content }: Pick<RunSummary, "content">): string | undefined {
  if (!content) return undefined;
  const kept = content === "none" ? "its messages and tool data were not kept" : "only the start of each text was kept";
  return `This run was recorded with content "${content}", so ${kept}.`;
}

/** `maxCostUsd ($5.00)`. */
export function describeLimit({ limit, max }: Stop): string {
  return limit === "stop" ? "runtape stop" : `${limit} (${formatLimitValue(limit, max)})`;
}

export function formatLimitValue(limit: Stop["limit"], value: number): string {
  if (limit === "maxCostUsd" || limit === "budget") return formatUsd(value);
  return limit === "maxDurationMs" ? formatDuration(value) : formatCount(value);
}

/** An error on one short line: `RangeError: No such parcel`. */
export function describeError({ name, message }: ErrorInfo): string {
  const parts = name === "Error" && message ? [message] : [name, message];
  return excerpt(parts.filter(Boolean).join(": "), 160);
}

/** `search_docs({"query":"refunds"})`. */
export function describeCall(tool: Pick<Span, "name" | "input">, length = 60): string {
  return tool.input == null ? nameOf(tool) : `${nameOf(tool)}(${excerpt(tool.input, length)})`;
}

export function nameOf(span: Pick<Span, "name">): string {
  return excerpt(span.name, 60);
}

export function summaryOf({ spans: _spans, saltId: _saltId, ...summary }: Run): RunSummary {
  return summary;
}
