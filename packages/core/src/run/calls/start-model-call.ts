import { keyOfMessage } from "../../payload/messages.ts";
import { currentLevel, type Level } from "../context.ts";
import { idsOfCall } from "../found-ids.ts";
import { type LocatedCall, locateModelCall } from "../locate.ts";
import { type ModelRequest, OWN_FUNCTION } from "../requests.ts";
import type { Runtime } from "../runtime.ts";
import type { Scope } from "../scope.ts";
import type { Reported } from "./attempt.ts";
import { CallView } from "./call-view.ts";

/** Throws if the call is refused. */
export function startModelCall(runtime: Runtime, request: ModelRequest): CallView {
  const level = currentLevel<Scope, CallView>(runtime);
  const inner = level?.calls && stackOn(level, level.calls, request);
  if (!inner) return startModelCallAt(runtime, locateModelCall(runtime, request), request);
  const ids = idsOfCall(request);
  if (ids) inner.scope.run?.idsFound(ids);
  return inner;
}

export function startModelCallAt(
  runtime: Runtime,
  located: LocatedCall,
  request: ModelRequest,
  reported?: Reported,
): CallView {
  located.scope?.run.idsFound(located.evidence.ids);
  const view = new CallView(request, runtime, located);
  view.call.start(reported);
  return view;
}

/** Makes the request the inner view of one of the calls that it starts inside, if it can be. */
function stackOn(level: Level, views: readonly CallView[], request: ModelRequest): CallView | undefined {
  // A level that was entered may reach the next call of the same adapter, which is beside the last and not inside it.
  const isBeside = (view: CallView): boolean => level.isOver !== undefined && view.request.source === request.source;
  const around = level.isInTool
    ? []
    : views.filter((view) => !isBeside(view) && isSameKind(view.request, request.operation));
  const inner = choose(around, request)?.admit(request);
  if (!inner) for (const view of views) if (view.outer || !isBeside(view)) view.call.live?.stopBeingAwaited();
  return inner;
}

/** An embedding that is asked for inside a chat call is a request of its own. */
export function isSameKind(outer: ModelRequest, operation: string | undefined): boolean {
  return outer.source === OWN_FUNCTION || (outer.operation === "embeddings") === (operation === "embeddings");
}

/** The calls of a batch share one context. */
function choose(views: CallView[], request: ModelRequest): CallView | undefined {
  if (views.length <= 1) return views[0];
  // One request for text may hold several prompts. Its usage goes to the first, where frameworks put it too.
  const at = request.operation === "text_completion" ? 0 : -1;
  const keyOf = ({ messages }: ModelRequest): unknown => messages.length > 0 && keyOfMessage(messages.at(at)!);
  const free = views.filter((view) => view.isFree);
  return free.find((view) => keyOf(view.request) === keyOf(request)) ?? free[0];
}
