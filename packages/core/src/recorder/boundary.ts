import { isControlError } from "../errors/control-error.ts";
import { createReplayer } from "../replay/replayer.ts";
import { refuseStray } from "../replay/stray-tools.ts";
import { noteOnDemand, noteTool, reachOf, type ToolKind, type ToolStage } from "../replay/wrapped-tools.ts";
import { startModelCall } from "../run/calls/start-model-call.ts";
import { startFrameworkStep, startOwnRun } from "../run/calls/step.ts";
import { startTool } from "../run/calls/tool-call.ts";
import type { Work } from "../run/calls/work.ts";
import { enter, isIgnored } from "../run/context.ts";
import type { DispatchOptions } from "../run/dispatch.ts";
import { evaluationOf, runtimeFor } from "../run/evaluations.ts";
import { givenRun, scopeAround, scopeUnder, takesNestedRuns } from "../run/locate.ts";
import type { ModelRequest, StepRequest, ToolRequest } from "../run/requests.ts";
import type { Runtime } from "../run/runtime.ts";
import { currentScope, type Omissions, type Scope } from "../run/scope.ts";
import { replayerFor, type RunOptions } from "../run/start-run.ts";
import { GuardedCall } from "./guarded-call.ts";
import { GuardedDispatch, GuardedWork } from "./guarded-work.ts";
import { RefusalPace } from "./refusal-pace.ts";
import { isStackingPossible } from "../run/stacking.ts";
import type { ModelCall, Tap } from "./tap.ts";

/**
 * The one way into a recorder, for adapters and wrapped functions. Only a refusal comes back out. Where recording fails,
 * the fault is reported, and the caller gets an object that records nothing.
 */
export class Boundary implements Tap {
  readonly #own: Runtime;
  readonly #refusals = new RefusalPace();

  constructor(runtime: Runtime) {
    this.#own = runtime;
  }

  get #runtime(): Runtime {
    return runtimeFor(this.#own);
  }

  /** Tells replays that a call of this tool can be answered. */
  toolWrapped(name: string, kind: ToolKind = "wrapped", stage: ToolStage = "made"): void {
    const runtime = this.#runtime;
    const run = currentScope(runtime)?.run;
    if (stage !== "read from set" && run && run.tally.turns > 0) noteOnDemand(name);
    if (stage !== "made in set") run?.replayer?.toolWrapped?.(name, kind);
    // The later cases of an evaluation may reuse an agent that its first one built.
    const isRunsOwn = run?.kind === "explicit" && run.isUnderWay && !evaluationOf(runtime);
    noteTool(runtime, name, kind, isRunsOwn ? "run" : reachOf(stage));
  }

  get replaying(): boolean {
    return !isIgnored() && replayerFor(this.#runtime) !== undefined;
  }

  startModelCall(request: ModelRequest): GuardedCall {
    const runtime = runtimeFor(this.#own);
    try {
      return new GuardedCall(runtime, isIgnored() ? undefined : startModelCall(runtime, request));
    } catch (error) {
      const later = isControlError(error) && request.canWait ? this.#refusals.delayed(error) : undefined;
      return new GuardedCall(runtime, later ? undefined : this.#notStarted(error), later);
    }
  }

  startTool(request: ToolRequest): GuardedWork {
    if (request.replayable && isIgnored()) refuseStray(request.name, 1);
    return this.startWork(() => startTool(this.#runtime, request));
  }

  startStep(request: StepRequest): GuardedWork {
    return this.startWork(() => startFrameworkStep(this.#runtime, request));
  }

  /** `recorder.run` or `recorder.agent`. */
  startRun(request: StepRequest, options: RunOptions | undefined): GuardedWork {
    const runtime = this.#runtime;
    if (options?.replay === undefined || isIgnored() || evaluationOf(runtime))
      return this.startWork(() => startOwnRun(runtime, request, options));
    // These are the caller's mistakes, and must not turn into live calls.
    const around = options.replay ? givenRun(scopeAround(runtime)) : undefined;
    if (around && takesNestedRuns(around))
      throw new TypeError('runtape: a nested run cannot have "replay". Give it to the outer run.');
    const replayer = createReplayer({ replay: options.replay }, runtime.redaction) ?? false;
    return this.startWork(() => startOwnRun(runtime, request, { ...options, replayer }));
  }

  startWork(start: () => Work): GuardedWork {
    try {
      return new GuardedWork(this.#runtime, isIgnored() ? undefined : start());
    } catch (error) {
      return new GuardedWork(this.#runtime, this.#notStarted(error));
    }
  }

  startDispatch(parent?: Scope, options?: DispatchOptions): GuardedDispatch {
    return new GuardedDispatch(scopeAround(this.#runtime, parent), options);
  }

  omitting<T>(omits: Omissions, fn: () => T): T {
    return isIgnored() ? fn() : scopeAround(this.#runtime).omitting(omits).within(fn);
  }

  currentScope(): Scope | undefined {
    return currentScope(this.#runtime);
  }

  scopeUnder(parent: Scope | undefined): Scope {
    return scopeUnder(this.#runtime, parent);
  }

  enter(work: Scope | ModelCall[]): void {
    if (isIgnored()) return;
    if (!Array.isArray(work)) return enter(work, () => work.work?.isOver ?? false);
    if (isStackingPossible()) GuardedCall.enter(work as GuardedCall[]);
  }

  report(error: unknown): void {
    this.#runtime.report(error);
  }

  #notStarted(error: unknown): undefined {
    if (isControlError(error)) throw error;
    this.report(error);
    return undefined;
  }
}
