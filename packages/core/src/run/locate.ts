import { modelSpanName } from "../journal/reader/span-records.ts";
import { Meter } from "../limits/meter.ts";
import { currentCommand } from "./command/command.ts";
import { currentLevel } from "./context.ts";
import { evaluationOf } from "./evaluations.ts";
import { eitherFound, type FoundIds, idsOfCall } from "./found-ids.ts";
import { type LiveRun, stopOf } from "./live-run.ts";
import { type ModelRequest, OWN_FUNCTION, type StepRequest } from "./requests.ts";
import type { Runtime } from "./runtime.ts";
import { currentScope, isInRun, type Position, rootOf, type RunScope, type Scope } from "./scope.ts";
import { replayerFor, startRun } from "./start-run.ts";
import type { WantedTool } from "./threads/asked-tool.ts";
import { Evidence } from "./threads/evidence.ts";
import type { Thread } from "./threads/thread.ts";
import type { AwaitedTool, Continuation } from "./threads/threads.ts";

// Which run a piece of work belongs to is decided here, and nowhere else. It joins a run only on evidence: the async
// context of a run that is under way, a parent that its framework names, or a thread. In doubt it starts its own.
// Under `runtape run`, the process is the evidence, unless it is a server.

export function scopeAround(runtime: Runtime, parent?: Scope): Scope {
  const scope = parent ?? currentScope(runtime) ?? runtime.nowhere;
  const bound = scope.run || scope.group?.isOver ? undefined : scope.group?.run;
  return bound && bound.kind !== "process" ? scope.at(rootOf(bound)) : scope;
}

/** Where work belongs that a framework puts under `parent`: in a scope that the app has opened there, or in `parent`. */
export function scopeUnder(runtime: Runtime, parent: Scope | undefined): Scope {
  const level = currentLevel<Scope>(runtime);
  if (!parent) return level?.scope && (!level.scope.run || isClaimed(level.scope)) ? level.scope : runtime.nowhere;
  // A level that was entered is an adapter's own, and may be a sibling's.
  const opened = (level?.isOver ? undefined : level?.scope) ?? parent;
  return opened.run === parent.run && (opened.parent ?? 0) >= (parent.parent ?? 0) ? opened : parent;
}

/** Whether work is a run's just for being in its async context. A shared worker may keep that context for ever. */
function isClaimed({ run, work }: Scope): boolean {
  // A step that started a server has left its context to all the requests.
  if (run?.kind === "process" && work?.isOver !== false && currentCommand()?.isServer()) return false;
  if (!run || run.isUnderWay) return run !== undefined;
  if (run.refusal()) return work?.isOver === false;
  // An inferred run has no callback, so only its work that is under way has a context of its own.
  return run.isOpen && (run.kind !== "inferred" || (work ? !work.isOver : !run.isWaiting));
}

/** Opens the scope's run for more work, unless it can take none. Throws if the run was stopped and has ended. */
function join<Where extends Position>(where: Where): Where | undefined {
  const { run } = where;
  const refusal = run.isOpen ? undefined : run.refusal();
  if (refusal) throw refusal;
  if (!run.canGoOn) return undefined;
  run.continued();
  return where;
}

/** The run that the context or the framework gives. With `isEvident`, also one that has ended. */
export function givenRun(around: Scope, isEvident = false): RunScope | undefined {
  if (!isInRun(around) || !(isEvident || isClaimed(around))) return undefined;
  const meter = isEvident ? around.meter : around.meter.forLeftovers;
  return join(meter === around.meter ? around : around.at({ ...rootOf(around.run), meter }));
}

/** Whether a run that starts in a scope is nested there. In a process's run, only a step under way has nested runs. */
export function takesNestedRuns({ run, work }: RunScope): boolean {
  return run.kind === "process" ? work?.isOver === false : run.kind !== "default";
}

/** The run that takes the work outside any other, if there is one. A replay of the app's own is for each of its runs. */
export function processRunOf(runtime: Runtime): LiveRun | undefined {
  const { command, processRun } = runtime;
  if (!command || command.isServer() || (!command.isReplay && replayerFor(runtime))) return undefined;
  return processRun?.open();
}

/** Where a loop begins in the process's run. The recorder's own limits are for each loop, as for an inferred run. */
function newLoopIn(runtime: Runtime, run: LiveRun): Position {
  return { ...rootOf(run), meter: new Meter(runtime.limits, runtime.now(), run.meter) };
}

export interface LocatedCall {
  /** Absent for a lone call: one that has nothing around it, continues nothing, and cannot be refused. */
  scope: RunScope | undefined;
  evidence: Evidence;
  continued: Continuation | undefined;
}

export function locateModelCall(runtime: Runtime, request: ModelRequest): LocatedCall {
  const { threads } = runtime;
  const context = scopeAround(runtime, request.parent);
  const around = request.omits ? context.omitting(request.omits) : context;
  const evidence = new Evidence(request, idsOfCall(request));
  const given = around.run && locateInRun(runtime, around as RunScope, request, evidence);
  if (given) return given;
  const processRun = runtime.command && processRunOf(runtime);
  const found = processRun ? threads.findIn(processRun, evidence) : threads.find(evidence);
  const continued = found && !isNewStart(found, evidence) ? found : undefined;
  const retried = request.retryKey && runtime.retries.get(request.retryKey);
  if (processRun) {
    const loop = continued?.thread.position ?? (retried?.run === processRun ? retried : newLoopIn(runtime, processRun));
    return { scope: around.at(loop), evidence, continued: found };
  }
  const position = continued
    ? notingRefusal(runtime, continued, evidence, () => joinThread(continued.thread, around))
    : retried && !retried.run.isStrangerTo(evidence.ids) && join(retried);
  if (position) {
    if (continued?.thread.hasNewText(continued.reply)) position.run.userWrote();
    return { scope: around.at(position), evidence, continued };
  }
  const isAlone = around === runtime.nowhere && !continued && request.source !== OWN_FUNCTION;
  if (isAlone && runtime.admitsLoneCalls && !replayerFor(runtime) && !evaluationOf(runtime))
    return { scope: undefined, evidence, continued };
  const runName = runNameOf(request, around);
  const scope = around.at(rootOf(startInferredRun(runtime, runName, continued?.thread, evidence.ids)));
  return {
    scope,
    evidence,
    continued: continued && { ...continued, thread: resume(runtime, continued.thread, scope) },
  };
}

export function runNameOf({ runName, name, operation = "chat", model }: ModelRequest, { tags }: Scope): string {
  return runName ?? tags?.agentId ?? name ?? modelSpanName(operation, model);
}

/** Where a call belongs in the run around it, if it is that run's. */
function locateInRun(
  runtime: Runtime,
  around: RunScope,
  request: ModelRequest,
  evidence: Evidence,
): LocatedCall | undefined {
  const { threads } = runtime;
  const { run } = around;
  if (run.kind === "inferred" && run.isStrangerTo(evidence.ids)) return undefined;
  // A loop that began in a wrapped model call keeps that context, and goes on after the call's span has ended.
  const isNear = isClaimed(around) || (run.kind === "inferred" && run.isOpen && !around.work);
  const own = isNear ? threads.findIn(run, evidence) : undefined;
  const isLateStart = request.deferred === true && run.expectsLateStart && !run.refusal();
  const isEvident = request.parent !== undefined || isLateStart || own?.thread.position.meter === around.meter;
  const scope = notingRefusal(runtime, own, evidence, () => givenRun(around, isEvident));
  if (!scope) return undefined;
  return { scope, evidence, continued: own ?? threads.findIn(run, evidence) ?? resumedBy(runtime, scope, evidence) };
}

/** A run that has ended refuses a prompt before it is a call. The thread must know, to tell that prompt from a later one. */
function notingRefusal<T>(
  runtime: Runtime,
  continued: Continuation | undefined,
  evidence: Evidence,
  enter: () => T,
): T {
  try {
    return enter();
  } catch (refusal) {
    if (continued) runtime.threads.leftOpen(continued, evidence);
    continued?.thread.run.promptRefused(runtime.now());
    throw refusal;
  }
}

/** It takes the limits, keyed budgets and ids of the run that it goes on from, unless that may be a stranger's. */
function startInferredRun(runtime: Runtime, name: string, from: Thread | undefined, ids?: FoundIds): LiveRun {
  if (!from || from.hasTwin) return startRun(runtime, "inferred", name, { ids });
  const { run, position } = from;
  const setup = { limits: run.meter.limits, budgets: position.meter.budgets, ids: eitherFound(ids, run.ids) };
  return startRun(runtime, "inferred", name, setup);
}

/** A user's new message ends a run that has refused a call, and one that an owner has finished. */
function isNewStart({ thread, reply }: Continuation, evidence: Evidence): boolean {
  const { run } = thread;
  if (run.hasRefused && thread.addsUserMessage(reply)) return true;
  return run.kind !== "inferred" && !run.isOwned && !isLoopOfChains(thread) && thread.hasNewQuestion(evidence, reply);
}

/** The app runs the tools between two top-level chains, and may add reminders of its own. */
function isLoopOfChains({ run, expectsResults }: Thread): boolean {
  return run.kind === "framework" && expectsResults && !run.isInterrupted;
}

/** The thread's own position, if the work can go on there. Otherwise a new run resumes it. */
function joinThread(thread: Thread, around: Scope): Position | undefined {
  const { run, position } = thread;
  if (thread.hasTwin && run !== around.run) return undefined;
  // A budget frees up, so each try is a run of its own.
  if (run.meter.error?.limit === "budget") return undefined;
  const isPaused = run.kind === "explicit" && run !== around.run && !run.isOpen;
  return isPaused && !run.refusal() ? undefined : join(position);
}

/** Makes a new run go on from a paused one, if its first model call does. */
function resumedBy(runtime: Runtime, scope: RunScope, evidence: Evidence): Continuation | undefined {
  const early = runtime.earlyTools.get(scope.run) ?? [];
  if (scope.run.tally.turns > early.length || scope.run.kind === "default") return undefined;
  const found = runtime.threads.find(evidence);
  if (!found || found.thread.run === scope.run) return found;
  if (found.thread.run.isStrangerTo(scope.run.ids)) return undefined;
  const { reply } = found;
  const isLoop = scope.run.kind === "framework" && isLoopOfChains(found.thread);
  if (isNewStart(found, evidence) || (!isLoop && found.thread.hasNewQuestion(evidence, reply))) return undefined;
  const thread = resume(runtime, found.thread, scope);
  // An approved tool runs before the first model call, where nothing may yet have shown who asked for it.
  for (const name of early.splice(0)) {
    const tool = thread.tools.find((each) => each.name === name && !each.hasSpan);
    if (!tool) continue;
    runtime.threads.toolStarted({ thread, tool });
    scope.meter.uncountTurn();
  }
  return { thread, reply };
}

/** Makes a new run go on from a thread, and gives the thread as that run has it. In doubt, it takes only the counts. */
function resume(runtime: Runtime, thread: Thread, scope: RunScope): Thread {
  const { run } = scope;
  const earlier = thread.run;
  const { meter } = thread.position;
  const isNested = !thread.hasTwin && meter !== earlier.meter && scope.meter !== run.meter;
  if (isNested) scope.meter.inherit(earlier.used(meter), runtime.now());
  run.resumed(thread.used, thread.hasTwin ? undefined : earlier.id);
  if (!thread.hasTwin) carryStop(earlier, run);
  const own = thread.tools.length > 0 ? runtime.threads.handOver(thread, scope) : thread;
  if (earlier.kind === "inferred" && earlier.isWaiting && !earlier.isUnderWay) earlier.gaveUpWaiting();
  return own;
}

/** A stop holds for the run that resumes it, unless the app has raised that limit. A budget frees up by itself. */
function carryStop({ meter: { error: stop } }: LiveRun, run: LiveRun): void {
  if (!stop || stop.limit === "budget") return;
  const max = stop.limit === "stop" ? undefined : run.meter.limits?.[stop.limit];
  if (max === undefined || max <= stop.max) run.limitReached(run.meter, stopOf(stop));
}

export interface LocatedTool {
  /** Absent where the tool is a run by itself. */
  scope: RunScope | undefined;
  awaited: AwaitedTool | undefined;
}

export function locateTool(runtime: Runtime, around: Scope, wanted: WantedTool, hasParent: boolean): LocatedTool {
  const { threads } = runtime;
  const own = around.run?.canGoOn ? threads.findToolIn(around.run, wanted) : undefined;
  const isOwn = own !== undefined && (wanted.toolCallId !== undefined || own.tool.isPassedIn(wanted.args));
  const given = givenRun(around, hasParent || isOwn);
  if (given) {
    const asked = own || given.run.tally.turns > 0 ? undefined : threads.findToolById(wanted);
    const resumed = asked?.thread.run.isStrangerTo(given.run.ids) ? undefined : asked;
    if (resumed) resume(runtime, resumed.thread, given);
    return { scope: given, awaited: own ?? resumed };
  }
  const processRun = processRunOf(runtime);
  if (processRun) {
    const asked = threads.findToolIn(processRun, wanted);
    return { scope: around.at(asked?.thread.position ?? newLoopIn(runtime, processRun)), awaited: asked };
  }
  const awaited = threads.findTool(wanted);
  if (!awaited) return { scope: undefined, awaited };
  const position = joinThread(awaited.thread, around);
  if (position) return { scope: around.at(position), awaited };
  if (!threads.findToolById(wanted)) return { scope: undefined, awaited: undefined };
  const scope = around.at(rootOf(startInferredRun(runtime, awaited.tool.name, awaited.thread)));
  resume(runtime, awaited.thread, scope);
  return { scope, awaited };
}

/** The run that a top-level chain takes over: that of a loop which calls it for each turn. */
export function loopContinuedBy(
  runtime: Runtime,
  { continues }: StepRequest,
  ids: FoundIds | undefined,
): LiveRun | undefined {
  const evidence = continues && new Evidence({ messages: continues }, ids);
  const found = evidence && runtime.threads.find(evidence);
  if (!found || found.thread.hasTwin || isNewStart(found, evidence)) return undefined;
  const { run, expectsResults } = found.thread;
  const isFree = run.kind !== "explicit" && !run.isOwned && run.canGoOn && !run.refusal() && !run.isInterrupted;
  return isFree && (expectsResults || !found.thread.hasNewQuestion(evidence, found.reply)) ? run : undefined;
}

/** Makes a new run go on from the one that its framework paused under `key`. */
export function resumePause(runtime: Runtime, key: string, scope: RunScope): void {
  const thread = runtime.threads.takePause(key);
  if (!thread || thread.run.isStrangerTo(scope.run.ids)) return;
  if (thread.run !== scope.run && scope.run.tally.turns === 0) resume(runtime, thread, scope);
}
