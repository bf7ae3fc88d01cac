import type { Scope } from "../adapter/types.ts";
import type { DispatchGroup } from "../calls/dispatch.ts";
import type { LiveTool } from "../calls/tool-call.ts";
import type { Meter } from "../limits/meter.ts";
import type { Engine } from "../recorder/engine.ts";
import type { ModelSource } from "../trace/types.ts";
import { runIn } from "./context.ts";
import type { LiveRun } from "./live-run.ts";

/** A position in a run's tree. */
export interface Home {
  run: LiveRun;
  meter: Meter;
  /** The number of the span above, if there is one. */
  parent: number | undefined;
  /** The nearest tool call above. */
  tool: LiveTool | undefined;
}

export interface DispatchOptions {
  agentId?: string | undefined;
  modelSource?: ModelSource | undefined;
  requestedTier?: string | undefined;
}

/** Every `Scope` that the core hands out is one of these. */
export class Place implements Scope {
  readonly engine: Engine;
  /** Absent outside a run. */
  readonly home: Home | undefined;
  readonly group: DispatchGroup | undefined;
  readonly tags: DispatchOptions | undefined;
  /** Whether the work that this place stands for is over. */
  ended = false;

  constructor(engine: Engine, home?: Home, group?: DispatchGroup, tags?: DispatchOptions) {
    this.engine = engine;
    this.home = home;
    this.group = group;
    this.tags = tags;
  }

  at(home: Home): Place {
    return home === this.home ? this : new Place(this.engine, home, this.group, this.tags);
  }

  within<T>(fn: () => T): T {
    return runIn(this, undefined, fn);
  }

  assertNotTripped(): void {
    const error = this.home?.meter.error ?? this.home?.run.mismatch;
    if (error) throw error;
  }

  hold(): (error?: unknown) => void {
    const run = this.home?.run;
    const release = run?.hold();
    return (error) => {
      if (run?.kind === "inferred" && !run.ended) {
        run.awaitsTools = false;
        if (error !== undefined) run.failure = { error };
      }
      release?.();
    };
  }
}
