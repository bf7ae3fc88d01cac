import type { Scope } from "../adapter/types.ts";
import { newestToolResults } from "../payload/messages.ts";
import type { Engine } from "../recorder/engine.ts";
import type { Message } from "../trace/types.ts";
import { currentFrame } from "./context.ts";
import type { LiveRun } from "./live-run.ts";
import type { Home, Place } from "./place.ts";

export function placeOf(engine: Engine, parent: Scope | undefined): Place {
  return (parent as Place | undefined) ?? currentFrame(engine)?.place ?? engine.nowhere;
}

export function placeUnder(engine: Engine, parent: Place | undefined): Place {
  const frame = currentFrame(engine);
  if (!parent) return frame?.place ?? engine.nowhere;
  // A frame that was entered is an adapter's own, and may be a sibling's.
  const opened = frame && !frame.isOver ? frame.place : parent;
  const isInside = opened.home?.run === parent.home?.run && (opened.home?.parent ?? 0) >= (parent.home?.parent ?? 0);
  return isInside ? opened : parent;
}

/**
 * Where work at `place` is recorded, or `undefined` if it is outside any run. Work that outlives its run is outside,
 * unless it `belongs` there and the run may be reopened. Throws if the run has tripped and ended.
 */
export function homeOf(place: Place, belongs: (run: LiveRun) => boolean): Home | undefined {
  const home = place.home ?? (place.group?.ended ? undefined : place.group?.boundTo);
  if (!home?.run.ended) return home;
  const refusal = home.run.root.meter.tripped ?? home.run.mismatch;
  return refusal || (home.run.canGoOn() && belongs(home.run)) ? resume(home) : undefined;
}

/** Makes sure that the run is open. A run that has ended tripped stays so. */
export function resume(home: Home): Home {
  const { run } = home;
  if (!run.ended) return home;
  const refusal = run.root.meter.tripped ?? run.mismatch;
  if (refusal) {
    run.activeAt = run.engine.now();
    throw refusal;
  }
  run.reopen();
  return home;
}

export function isContinuedBy(run: LiveRun, messages: readonly Message[]): boolean {
  const expected = run.expectedIfAny;
  if (!expected) return false;
  return newestToolResults(messages, true).some(({ id }) => expected.tools.has(id)) || expected.hasFailed(messages);
}
