import { nodeTimers } from "./platform.ts";

/** A longer timeout fires at once. */
export const LONGEST_TIMER_MS: number = 2 ** 31 - 1;

/** Lets the process exit while the timer is pending. Edge timers are plain numbers. */
export function unref<Timer extends object | number>(timer: Timer): Timer {
  (timer as { unref?: () => void }).unref?.();
  return timer;
}

/** Calls back once the promise callbacks that are due have run. */
export const afterMicrotasks: (callback: () => void) => void =
  nodeTimers?.setImmediate ?? ((callback) => setTimeout(callback));

/** Lets the app have its turn. */
export function giveWay(): Promise<void> {
  return new Promise((resolve) => afterMicrotasks(resolve));
}
