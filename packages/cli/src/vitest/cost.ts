import { type ReplayOptions, type Run, type Span, totalsOf } from "@runtape/core";

/** What the spans would cost if none were replayed, or `null` if that is unknown. */
export function fullCostOf({ replayOf, metadata }: Run, spans: readonly Span[]): number | null {
  const { costUsd, callsWithoutCost } = totalsOf(spans).billed;
  const replayedCostUsd = replayOf === undefined ? 0 : metadata["replayedCostUsd"];
  const isKnown = costUsd !== null && callsWithoutCost === 0 && typeof replayedCostUsd === "number";
  return isKnown ? costUsd + replayedCostUsd : null;
}

/** A replay is free, so its run is told what the replayed calls cost when they were recorded. */
export function withReplayedCost(run: Run, replay: ReplayOptions, unused: readonly Span[]): Run {
  const { run: recording, liveFromTurn = Infinity, tools } = replay;
  const skipped = new Set(unused);
  const replayed = recording.spans.filter(
    (span) => span.turn < liveFromTurn && !skipped.has(span) && !(tools === "live" && span.kind === "tool"),
  );
  return { ...run, metadata: { ...run.metadata, replayedCostUsd: fullCostOf(recording, replayed) } };
}
