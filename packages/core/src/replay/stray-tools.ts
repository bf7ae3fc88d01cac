import { shared } from "../support/shared.ts";
import { ReplayMismatchError } from "./mismatch.ts";

// A queue or an emitter can carry a tool's call out of its case's async context, where no recording answers it.

/** A case or a scorer that is under way. */
export interface StrayGuard {
  readonly liveTools: readonly string[];
  /** Hears of each refused call, which may be its own. */
  toolStrayed?(name: string, refusal: Error): void;
}

const state = shared("stray tools", () => ({ guards: new Set<StrayGuard>(), isProcessReserved: false }));

/** This process is only for evaluations, so a run that the app opens serves no real user. */
export function reserveProcess(): void {
  state.isProcessReserved = true;
}

export async function guardingStrays<T>(guard: StrayGuard, work: () => Promise<T>): Promise<T> {
  state.guards.add(guard);
  try {
    return await work();
  } finally {
    state.guards.delete(guard);
  }
}

/** For a wrapped tool that is about to run with no recording to answer it. `isInAppsRun`: the app opened a run for it. */
export function refuseStray(name: string, turn: number, isInAppsRun = false): void {
  if (state.guards.size === 0 || (isInAppsRun && !state.isProcessReserved)) return;
  const guards = [...state.guards].filter(({ liveTools }) => !liveTools.includes(name));
  if (guards.length === 0) return;
  const refusal = new ReplayMismatchError(
    turn,
    `The tool ${name} was called outside any case, as from a queue, a scorer or recorder.ignore, and did not run. ` +
      "To keep a queued job in its case, wrap it with AsyncResource.bind.",
  );
  for (const guard of guards) guard.toolStrayed?.(name, refusal);
  throw refusal;
}
