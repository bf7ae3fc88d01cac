import { watchDuration } from "../../limits/duration.ts";
import { Meter } from "../../limits/meter.ts";
import { idsIn } from "../../wire/ids.ts";
import { evaluationOf } from "../evaluations.ts";
import type { LiveRun } from "../live-run.ts";
import { givenRun, loopContinuedBy, processRunOf, resumePause, scopeAround, takesNestedRuns } from "../locate.ts";
import type { StepRequest } from "../requests.ts";
import type { Runtime } from "../runtime.ts";
import { isInRun, rootOf, type RunScope, type Scope } from "../scope.ts";
import { overridden, type RunSetup, type StartOptions, startRun } from "../start-run.ts";
import { LiveSpan, type SpanPlan } from "./live-span.ts";
import { RunOwner } from "./run-owner.ts";
import { type Ending, startLine } from "./span-line.ts";
import type { Work } from "./work.ts";

/** A run inside another, with limits and a signal of its own. */
class NestedRun extends LiveSpan {
  readonly #unwatch: (() => void) | undefined;

  constructor(plan: SpanPlan) {
    super(plan);
    const { run } = this.scope;
    this.#unwatch = watchDuration(this.meter, run.host, run.isOwned, (stop) => run.limitReached(this.meter, stop));
  }

  override finish(ending: Ending, output: unknown): void {
    this.#unwatch?.();
    this.meter.close();
    super.finish(ending, output);
  }
}

function planOf(runtime: Runtime, around: RunScope, { name, input }: StepRequest, startedAt: number): SpanPlan {
  const { journal, tally } = around.run;
  const start = startLine(journal, around.parent, "step", startedAt, around.tool?.turn ?? tally.turns);
  start.name = journal.label(name);
  if (!around.tags?.omits?.input) journal.attempt(() => journal.setData(start, input));
  return { runtime, around, start, startedAt };
}

function startNestedRun(runtime: Runtime, around: RunScope, request: StepRequest, setup: RunSetup): Work {
  const plan = planOf(runtime, around, request, runtime.now());
  around.run.runNested(request.name, setup.ids, setup.metadata);
  return new NestedRun({ ...plan, meter: new Meter(setup.limits, plan.startedAt, around.meter, setup.budgets) });
}

/** What would have been a run is a step of the process's run, if there is one, and keeps its limits. */
function startInProcess(runtime: Runtime, around: Scope, request: StepRequest, setup: RunSetup): Work | undefined {
  const run = processRunOf(runtime);
  if (!run) return undefined;
  const limits = overridden(runtime.limits, setup.limits);
  return startNestedRun(runtime, around.at(rootOf(run)), request, { ...setup, limits });
}

/** A step that the app records by hand. */
export function startStepAt(
  runtime: Runtime,
  scope: RunScope,
  request: StepRequest,
  operation: string,
  at: number,
): Work {
  const plan = planOf(runtime, scope, request, at);
  plan.start.operation = scope.run.journal.text(operation);
  return new LiveSpan(plan);
}

/** A framework's chain or node. It is never refused, even where the calls inside it will be. */
export function startFrameworkStep(runtime: Runtime, request: StepRequest): Work {
  const around = scopeAround(runtime, request.parent).omitting(request.omits);
  if (
    isInRun(around) &&
    !around.run.isOpen &&
    around.run.refusal() &&
    (request.parent || around.work?.isOver === false)
  )
    return new RunOwner(around, around.run);
  const scope = around.run?.isOpen ? givenRun(around, request.parent !== undefined) : undefined;
  const { name, metadata } = request;
  const app = idsIn(metadata);
  const setup = { metadata, ids: app && { app } };
  scope?.run.runNested(name, setup.ids, metadata);
  const work = scope
    ? new LiveSpan(planOf(runtime, scope, request, runtime.now()))
    : (startInProcess(runtime, around, request, setup) ?? startChainRun(runtime, around, request, setup));
  if (request.resumes !== undefined) resumePause(runtime, request.resumes, work.scope);
  return work;
}

function startChainRun(runtime: Runtime, around: Scope, request: StepRequest, setup: RunSetup): Work {
  const continued: LiveRun | undefined = loopContinuedBy(runtime, request, setup.ids);
  continued?.continued(true);
  continued?.idsFound(setup.ids);
  return new RunOwner(around, continued ?? startRun(runtime, "framework", request.name, setup));
}

/** `recorder.run` or `recorder.agent`. Throws if the work around it was stopped, and is still going on. */
export function startOwnRun(runtime: Runtime, request: StepRequest, options: StartOptions | undefined): Work {
  const around = scopeAround(runtime);
  const setup = setupOf(runtime, options ?? {});
  const userId = setup.ids?.app?.userId;
  const outerUserId = around.run?.isOpen ? around.tags?.userId : undefined;
  // A case of an evaluation is judged as one run.
  const isStranger =
    userId !== undefined && outerUserId !== undefined && userId !== outerUserId && !evaluationOf(runtime);
  const scope = isStranger ? undefined : givenRun(around);
  if (scope && takesNestedRuns(scope)) {
    return options
      ? startNestedRun(runtime, scope.forUser(userId ?? outerUserId) as RunScope, request, setup)
      : new LiveSpan(planOf(runtime, scope, request, runtime.now()));
  }
  const own = around.forUser(userId);
  const step = isStranger || setup.replayer ? undefined : startInProcess(runtime, own, request, setup);
  const inherited = isStranger ? passedInward(runtime, around) : undefined;
  return step ?? new RunOwner(own, startRun(runtime, "explicit", request.name, { ...setup, ...inherited }));
}

/** The one place where a run takes its keyed budget. */
function setupOf({ budgets }: Runtime, options: StartOptions): RunSetup {
  const { limits, metadata, traceparent, replayer, budget, conversationId, userId } = options;
  const app = idsIn({ conversationId, userId });
  return {
    limits,
    metadata,
    traceparent,
    replayer,
    ids: app && { app },
    budgets: budget && [budgets.accountOf(budget)],
  };
}

/** What holds for another user's run too: a replay, and the limits that a command has for the process. */
function passedInward(runtime: Runtime, { run }: Scope): RunSetup {
  const { command } = runtime;
  const within = command?.isServer() === false ? command.meterFrom(runtime.now()) : undefined;
  return { within, ...(run?.replayer && { replayer: run.replayer }) };
}
