import { LONGEST_TIMER_MS, unref } from "../support/timers.ts";
import type { Stop } from "../trace/types.ts";
import type { Meter } from "./meter.ts";

/** Calls back when a meter's time is up. Returns the function that cancels that, if it limits time. */
export function watchDuration(
  meter: Meter,
  clock: { now(): number },
  keepsProcessAlive: boolean,
  onTimeUp: (stop: Stop) => void,
): (() => void) | undefined {
  const max = meter.limits?.maxDurationMs;
  if (max === undefined || max > LONGEST_TIMER_MS) return undefined;
  const passed = (): number => Math.round(meter.elapsed(clock.now()));
  const timer = setTimeout(
    () => onTimeUp({ limit: "maxDurationMs", max, actual: Math.max(max, passed()) }),
    Math.max(0, max - passed()),
  );
  if (!keepsProcessAlive) unref(timer);
  return () => clearTimeout(timer);
}
