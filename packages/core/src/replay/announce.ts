import { host } from "../support/platform.ts";
import { shared } from "../support/shared.ts";

const replays = shared("replays", () => ({ begun: false, listeners: new Set<() => void>() }));

/** Calls `prepare` before this process replays anything, for an adapter that cannot prepare once a call has begun. */
export function beforeReplay(prepare: () => void): void {
  // The default recorder reads the variable only at its first call.
  if (replays.begun || host?.env["RUNTAPE_REPLAY"]) prepare();
  else replays.listeners.add(prepare);
}

export function announceReplay(): void {
  replays.begun = true;
  for (const prepare of replays.listeners) prepare();
  replays.listeners.clear();
}
