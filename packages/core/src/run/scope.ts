import type { Meter } from "../limits/meter.ts";
import { shared } from "../support/shared.ts";
import { currentLevel, isIgnored, runIn } from "./context.ts";
import type { DispatchGroup, DispatchOptions } from "./dispatch.ts";
import type { LiveRun, RunHost } from "./live-run.ts";

/** A position in a run's tree. */
export interface Position {
  readonly run: LiveRun;
  /** The limits in force: the run's, or those of a run nested in it. */
  readonly meter: Meter;
  /** The number of the span above, if there is one. */
  readonly parent: number | undefined;
  /** The nearest tool call above. */
  readonly tool: { readonly turn: number } | undefined;
  /** The nearest step, tool call or callback above. */
  readonly work: { readonly isOver: boolean } | undefined;
}

/** The content that a framework has been told to keep out of its telemetry. */
export interface Omissions {
  input?: boolean | undefined;
  output?: boolean | undefined;
}

/** What work inherits from the work around it. */
export interface Tags extends DispatchOptions {
  omits?: Omissions | undefined;
  /** The `userId` that the app gave to the run, or the nested run, around the work. */
  userId?: string | undefined;
  /** The nearest function above that `run.bind` has tied to a run. */
  job?: Job | undefined;
}

/** One call of a function that is tied to a run. */
export interface Job {
  readonly boundIn: RunScope;
  isOver: boolean;
}

export function rootOf(run: LiveRun, work?: Position["work"]): Position {
  return { run, meter: run.meter, parent: undefined, tool: undefined, work };
}

/** Where work is: in which recorder, run, span and dispatch. It never changes. */
export class Scope {
  readonly host: RunHost;
  /** These five are absent outside a run. */
  readonly run: LiveRun | undefined;
  readonly meter: Meter | undefined;
  readonly parent: Position["parent"];
  readonly tool: Position["tool"];
  readonly work: Position["work"];
  readonly group: DispatchGroup | undefined;
  readonly tags: Tags | undefined;

  constructor(host: RunHost, position?: Partial<Position>, group?: DispatchGroup, tags?: Tags) {
    this.host = host;
    this.run = position?.run;
    this.meter = position?.meter;
    this.parent = position?.parent;
    this.tool = position?.tool;
    this.work = position?.work;
    this.group = group;
    this.tags = tags;
  }

  /** The same dispatch, at another position. */
  at(position: Position): RunScope {
    return new Scope(this.host, position, this.group, this.tags) as RunScope;
  }

  /** The same position, for work that leaves out some content. */
  omitting(omits: Omissions | undefined): Scope {
    if (!omits?.input && !omits?.output) return this;
    const { input = false, output = false } = this.tags?.omits ?? {};
    const tags = { ...this.tags, omits: { input: input || omits.input, output: output || omits.output } };
    return new Scope(this.host, this, this.group, tags);
  }

  /** The same position, for a run that the app has given this user, or none. */
  forUser(userId: string | undefined): Scope {
    return userId === this.tags?.userId ? this : new Scope(this.host, this, this.group, { ...this.tags, userId });
  }

  /** The same position, inside a job. */
  forJob(job: Job): Scope {
    const { run, meter, parent, tool } = job.boundIn;
    return new Scope(this.host, { run, meter, parent, tool, work: job }, this.group, { ...this.tags, job });
  }

  /** Runs `fn` with this scope as the async context. */
  within<T>(fn: () => T): T {
    return runIn(this, fn);
  }

  /** Throws if a limit or a replay has stopped the run. */
  assertNotTripped(): void {
    const refusal = this.run?.refusal(this.meter);
    if (refusal) throw refusal;
  }

  /** Keeps an inferred run open until the returned function is called, which ends it: failed, if given an error. */
  hold(): (error?: unknown) => void {
    const { run } = this;
    const release = run?.hold();
    return (error) => {
      run?.workFinished(error === undefined ? undefined : { error });
      release?.();
    };
  }
}

/** A scope inside a run. */
export type RunScope = Scope & Position;

export function isInRun(scope: Scope): scope is RunScope {
  return scope.run !== undefined;
}

/** Gives the step that a framework's own async context is in, if any. It must not throw. */
export type ScopeSource = () => Scope | undefined;

const sources = shared("scope sources", () => new Set<ScopeSource>());

/**
 * For a framework whose hooks run outside the async context of its work, so that `Tap.enter` cannot reach that work.
 * `source` is asked wherever work looks for its place, until the returned function is called.
 */
export function addScopeSource(source: ScopeSource): () => void {
  sources.add(source);
  return () => void sources.delete(source);
}

/** The innermost scope of the async context: one recorder's, or any's. */
export function currentScope(host?: RunHost): Scope | undefined {
  let scope = currentLevel<Scope>(host)?.scope;
  if (sources.size === 0 || isIgnored()) return scope;
  for (const source of sources) {
    const named = source();
    if (named?.run && (!host || named.host === host) && !isOpenedIn(named, scope)) scope = named;
  }
  return scope;
}

/** The recorder of the innermost scope. Asking does not make a lone call's run. */
export function currentHost(): RunHost | undefined {
  return sources.size === 0 ? (currentLevel()?.host as RunHost | undefined) : currentScope()?.host;
}

/** Of two scopes that both hold here, the later is the inner one. */
function isOpenedIn(step: Scope, scope: Scope | undefined): boolean {
  if (scope?.run !== step.run)
    return scope?.run?.isUnderWay === true && scope.run.startedAt > (step.run?.startedAt ?? 0);
  return (scope?.parent ?? 0) >= (step.parent ?? 0);
}
