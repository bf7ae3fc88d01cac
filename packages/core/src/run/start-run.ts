import type { Account } from "../limits/account.ts";
import { Meter } from "../limits/meter.ts";
import { tightest } from "../limits/tightest.ts";
import type { KeyedBudget, Limits } from "../limits/types.ts";
import type { Replayer, ReplayOptions } from "../replay/types.ts";
import { defined } from "../support/values.ts";
import { activeOtelSpan } from "../trace/active-otel-span.ts";
import { parseTraceparent } from "../trace/traceparent.ts";
import { evaluationOf } from "./evaluations.ts";
import { eitherFound, type FoundIds } from "./found-ids.ts";
import { LiveRun, type RunKind } from "./live-run.ts";
import { openRun } from "./run-opening.ts";
import type { Runtime } from "./runtime.ts";
import { currentScope } from "./scope.ts";

/** The options of one run, for `recorder.run` and `recorder.agent`. */
export interface RunOptions {
  /** Each one replaces the recorder's. `Infinity` lifts it. */
  limits?: Limits | undefined;
  /** Caps all the runs with its key, beside the recorder's own budget. */
  budget?: KeyedBudget | undefined;
  conversationId?: string | number | null | undefined;
  /** A run that is nested in another user's is a run of its own. */
  userId?: string | number | null | undefined;
  /** Each key replaces the recorder's. */
  metadata?: Record<string, unknown> | undefined;
  /** A W3C `traceparent` header, to join a trace from another service. An invalid one is ignored. */
  traceparent?: string | null | undefined;
  /** Replaces the recorder's `replay` for this run. Runs that other recorders start inside it are replayed too. */
  replay?: ReplayOptions | false | undefined;
}

export interface StartOptions extends Omit<RunOptions, "replay"> {
  /** Made from the run's own `replay`. */
  replayer?: Replayer | false | undefined;
}

/** What a run takes from the app, from its first call, or from the run that it goes on from. */
export interface RunSetup extends Pick<StartOptions, "limits" | "metadata" | "traceparent" | "replayer"> {
  ids?: FoundIds | undefined;
  budgets?: readonly Account[] | undefined;
  /** A meter whose limits hold for it too. */
  within?: Meter | undefined;
}

export function startRun(
  runtime: Runtime,
  kind: RunKind,
  name: string,
  setup?: RunSetup,
  startedAt: number = runtime.now(),
): LiveRun {
  const options = kind === "default" || kind === "process" ? setup : withBoundJob(runtime, setup);
  const { command } = runtime;
  const limits = kind === "default" ? undefined : overridden(runtime.limits, options?.limits);
  const meter =
    command && kind === "process"
      ? command.meterFrom(startedAt)
      : new Meter(tightest(command?.limits, limits), startedAt, options?.within, options?.budgets);
  const replayer = command?.isReplay ? runtime.replayer : (options?.replayer ?? replayerFor(runtime)) || undefined;
  const added = replayer?.metadata;
  const opening = openRun(runtime, {
    name,
    startedAt,
    limits: meter.limits,
    ids: options?.ids,
    metadata: (runtime.metadata ?? added) ? { ...runtime.metadata, ...options?.metadata, ...added } : options?.metadata,
    traceParent: (options?.traceparent ? parseTraceparent(options.traceparent) : undefined) ?? activeOtelSpan(),
    replayer,
  });
  const run = new LiveRun(runtime, { kind, opening, meter, replayer });
  evaluationOf(runtime)?.runStarted(run);
  command?.tell({ event: "run", id: run.id, dir: runtime.dir });
  return run;
}

/**
 * A run that a bound job starts after its own run's end takes that run's ids and keyed budgets. The async context alone
 * passes on neither, since a shared worker keeps it too.
 */
function withBoundJob(runtime: Runtime, setup: RunSetup | undefined): RunSetup | undefined {
  const { job, userId } = currentScope(runtime)?.tags ?? {};
  if (!job || job.isOver || userId !== job.boundIn.tags?.userId) return setup;
  const { run, meter } = job.boundIn;
  // In a batch, the run's ids may be those of another user's part.
  const ids = userId === undefined || userId === run.ids?.app?.userId ? run.ids : { app: { userId } };
  const [boundUser, ownUser] = [ids?.app?.userId, setup?.ids?.app?.userId];
  if (boundUser !== undefined && ownUser !== undefined && boundUser !== ownUser) return setup;
  const own = setup?.budgets?.map((budget) => budget.beside(meter.budgets)) ?? [];
  return { ...setup, ids: eitherFound(setup?.ids, ids), budgets: [...meter.budgets, ...own] };
}

/** What answers a run that starts here. Work inside a run with its own `replay` stays offline, on any recorder. */
export function replayerFor(runtime: Runtime): Replayer | undefined {
  const around = currentScope()?.run;
  return around && around.replayer !== around.host.replayer ? around.replayer : runtime.replayer;
}

export function overridden(limits: Limits | undefined, overrides: Limits | undefined): Limits | undefined {
  if (!overrides) return limits;
  return { ...limits, ...defined(overrides) };
}
