import { disk, host } from "../support/platform.ts";
import { shared } from "../support/shared.ts";
import { afterMicrotasks } from "../support/timers.ts";

export interface ExitWork {
  /** The event loop is empty, and there is still time for a sink. */
  beforeExit(): void;
  /** Only synchronous work is possible. */
  exit(uncaught: { error: unknown } | undefined): void;
}

/** One set of listeners serves every recorder, and is there only while one has work. Signals are left to the app. */
function createHooks(): { readonly size: number; add(work: ExitWork): void; delete(work: ExitWork): void } {
  const active = new Set<ExitWork>();
  let uncaught: { error: unknown } | undefined;
  const listeners = Object.entries({
    beforeExit: () => active.forEach((work) => work.beforeExit()),
    exit: () => active.forEach((work) => work.exit(uncaught)),
    uncaughtExceptionMonitor(error: unknown) {
      uncaught = { error };
      // Still running by then, so the app has handled it.
      afterMicrotasks(() => (uncaught = undefined));
    },
  });
  // Edge runtimes have a `process` without events.
  const events: NodeJS.EventEmitter | undefined = disk && host;
  return {
    get size() {
      return active.size;
    },
    add(work) {
      if (active.size === 0) for (const [name, listener] of listeners) events?.on(name, listener);
      active.add(work);
    },
    delete(work) {
      if (active.delete(work) && active.size === 0)
        for (const [name, listener] of listeners) events?.off(name, listener);
    },
  };
}

export const processHooks: ReturnType<typeof createHooks> = shared("process-hooks", createHooks);
