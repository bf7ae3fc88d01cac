import { DispatchGroup } from "../calls/dispatch.ts";
import type { InnerCall } from "../calls/inner-call.ts";
import type { LiveModelCall } from "../calls/model-call.ts";
import { startModelCall } from "../calls/start-model-call.ts";
import { startFrameworkStep } from "../calls/step.ts";
import { startTool } from "../calls/tool-call.ts";
import type { Engine } from "../recorder/engine.ts";
import { replayerFor } from "../replay/choose.ts";
import { currentFrame, enter } from "../runs/context.ts";
import { placeOf, placeUnder } from "../runs/locate.ts";
import type { Place } from "../runs/place.ts";
import { isStackingPossible } from "./stacking.ts";
import type { ModelCall, Scope, Tap } from "./types.ts";

export function createTap(engine: Engine): Tap {
  return {
    startModelCall: (request) => startModelCall(engine, request),
    startTool: (request) => startTool(engine, request),
    startStep: (request) => startFrameworkStep(engine, request),
    startDispatch: (parent) => new DispatchGroup(placeOf(engine, parent)),
    currentScope: () => currentFrame(engine)?.place,
    scopeUnder: (parent) => placeUnder(engine, parent as Place | undefined),
    enter: enterWork,
    report: (error) => engine.report(error),
    get replaying() {
      return replayerFor(engine) !== undefined;
    },
  };
}

function enterWork(work: Scope | ModelCall[]): void {
  if (!Array.isArray(work)) return enter(work as Place, undefined, () => (work as Place).ended);
  if (!isStackingPossible()) return;
  const calls = work as (LiveModelCall | InnerCall)[];
  const owners = calls.map((call) => ("handOn" in call ? call.handOn() : call));
  if (owners[0]) enter(owners[0].parent, owners, () => calls.every((call) => call.ended));
}
