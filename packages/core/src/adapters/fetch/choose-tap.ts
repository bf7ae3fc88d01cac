import type { Engine } from "../../recorder/engine.ts";
import type { Tap } from "../../recorder/tap.ts";
import type { CallView } from "../../run/calls/call-view.ts";
import { isSameKind } from "../../run/calls/start-model-call.ts";
import { currentLevel, isIgnored } from "../../run/context.ts";
import { evaluationOf } from "../../run/evaluations.ts";
import { currentHost, currentScope, type Scope } from "../../run/scope.ts";

/** Which requests one layer around `fetch` records, and where. */
export interface Coverage {
  /** Gives the recorder for a request outside any run. Without it, such requests pass. */
  outsideRuns?: (() => Tap) | undefined;
  /** That recorder also takes the requests inside another recorder's run. */
  isExclusive?: boolean | undefined;
  streamUsage?: boolean | undefined;
}

/** The recorder of the run around the caller, if it watches the wire. A run that is over for good has no claim. */
function watcher(): Engine | undefined {
  const engine = currentHost() as Engine | undefined;
  if (!engine || evaluationOf(engine)) return engine;
  if (!engine.watchesFetch) return undefined;
  // A lone call in flight stands for its run.
  if (currentLevel<Scope, CallView>(engine)?.calls?.[0]?.call.runId) return engine;
  const run = currentScope()?.run;
  return run && (run.canGoOn || run.refusal() || run.replayer) ? engine : undefined;
}

export function mayRecord({ outsideRuns }: Coverage): boolean {
  return outsideRuns ? !isIgnored() : watcher() !== undefined;
}

/** Who records a paid request. Nobody, where an adapter further out has all that the wire could add. */
export function chooseTap(coverage: Coverage, operation: string, isReadable: boolean): Tap | undefined {
  const level = currentLevel<Scope, CallView>();
  let isInCall = false;
  for (const view of (!level?.isInTool && level?.calls) || []) {
    if (view.isOver || !isSameKind(view.request, operation)) continue;
    if (view.seesWire || !isReadable) return undefined;
    isInCall = true;
  }
  return (coverage.isExclusive && !isInCall ? undefined : watcher()?.boundary) ?? coverage.outsideRuns?.();
}

/** Whether a request will be the inner view of a live call whose adapter has all the request's own fields. */
export function isKnownFurtherOut(tap: Tap, operation: string): boolean {
  const level = currentLevel<Scope, CallView>();
  const view = level?.calls?.length === 1 && !level.isInTool ? level.calls[0] : undefined;
  if (!view?.request.params || !view.isFree || !isSameKind(view.request, operation)) return false;
  return (view.call.runtime as Engine).boundary === tap && !view.call.live?.scope.run.replayer;
}
