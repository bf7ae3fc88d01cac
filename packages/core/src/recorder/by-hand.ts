import { endingOf, OK } from "../run/calls/span-line.ts";
import { startModelCallAt } from "../run/calls/start-model-call.ts";
import { startStepAt } from "../run/calls/step.ts";
import { startToolAt } from "../run/calls/tool-call.ts";
import type { Work } from "../run/calls/work.ts";
import { isIgnored } from "../run/context.ts";
import type { DispatchOptions } from "../run/dispatch.ts";
import type { LiveRun } from "../run/live-run.ts";
import { givenRun, locateModelCall, scopeAround } from "../run/locate.ts";
import type { ModelRequest } from "../run/requests.ts";
import { rootOf, type RunScope, Scope } from "../run/scope.ts";
import { startRun } from "../run/start-run.ts";
import { tagOf } from "../support/values.ts";
import { whenCollected } from "../support/when-collected.ts";
import { readAnswer } from "../wire/foreign-calls.ts";
import type { ModelResult } from "../wire/types.ts";
import type { Engine } from "./engine.ts";
import { ModelWatcher } from "./wrappers/model-watcher.ts";
import { SpanWatcher } from "./wrappers/span-watcher.ts";
import { watch } from "./wrappers/watch.ts";
import { afterWait, requestOf } from "./wrappers/wrap.ts";

/** The OpenTelemetry GenAI operations. The first four are model calls; any name but `execute_tool` is a step. */
export type Operation =
  | "chat"
  | "text_completion"
  | "generate_content"
  | "embeddings"
  | "execute_tool"
  | "invoke_agent"
  | (string & {});

/** What is known of an operation once it is over. */
export interface ResultFields {
  output?: unknown;
  /** In runtape's form, or as a provider gives it. */
  usage?: unknown;
  costUsd?: number | null | undefined;
  model?: string | null | undefined;
  responseId?: string | undefined;
  finishReason?: string | undefined;
  serviceTier?: string | undefined;
}

/** What the app says of a span that it records with `recorder.operation`. */
export interface OperationFields extends ResultFields, DispatchOptions {
  name?: string | undefined;
  provider?: string | undefined;
  toolName?: string | undefined;
  toolCallId?: string | undefined;
  agentName?: string | undefined;
  input?: unknown;
}

/** What the app says of a call that has ended, for `recorder.record`. */
export interface RecordFields extends OperationFields {
  durationMs?: number | undefined;
  error?: unknown;
  attempt?: number | undefined;
  used?: boolean | undefined;
}

/** Lets the function of `recorder.operation` add its results to the span. */
export interface SpanHandle {
  set(fields: ResultFields): void;
}

export const MODEL_OPERATIONS: ReadonlySet<string> = new Set([
  "chat",
  "text_completion",
  "generate_content",
  "embeddings",
]);

/** `record` and `operation`, and the default trace that they use outside a run. */
export class ByHand {
  readonly #engine: Engine;
  #defaultTrace: LiveRun | undefined;
  #unwatch: (() => void) | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** The run around the caller, or else the default trace if it has begun. */
  get run(): LiveRun | undefined {
    const around = scopeAround(this.#engine).run;
    return [around, this.#defaultTrace].find((run) => run?.isOpen);
  }

  reset(): void {
    this.#unwatch?.();
    if (this.#defaultTrace) endTrace(this.#defaultTrace);
    this.#defaultTrace = undefined;
  }

  record(operation: Operation, fields: RecordFields): void {
    if (isIgnored()) return;
    const engine = this.#engine;
    const { durationMs, error, attempt, used } = fields;
    const endedAt = engine.now();
    const startedAt = endedAt - (durationMs ?? 0);
    const around = this.#scopeFor(fields);
    const scope = (around.run?.isOpen ? givenRun(around) : undefined) ?? this.#inDefaultTrace(around, startedAt);
    const ending = error == null ? OK : endingOf(error);
    engine.at(endedAt, () => {
      if (!MODEL_OPERATIONS.has(operation)) {
        const span = this.#startSpan(scope, operation, fields, startedAt);
        span.spent?.(fields);
        return span.finish(ending, error == null ? fields.output : undefined);
      }
      const request = this.#requestOf(operation, fields, scope);
      const call = startModelCallAt(engine, locateModelCall(engine, request), request, { startedAt, attempt, used });
      call.end(ending, { ...resultOf(fields), ...(error != null && { messages: undefined }) });
    });
  }

  operation(operation: Operation, fields: OperationFields, fn: (span: SpanHandle) => unknown): unknown {
    if (isIgnored()) return fn({ set() {} });
    const { boundary } = this.#engine;
    const around = this.#scopeFor(fields);
    const scope = givenRun(around) ?? this.#inDefaultTrace(around, this.#engine.now());
    const known = { ...fields };
    const run = (): unknown => fn({ set: (more) => void Object.assign(known, more) });
    if (MODEL_OPERATIONS.has(operation)) {
      const canWait = tagOf(fn) === "AsyncFunction";
      const call = boundary.startModelCall({ ...this.#requestOf(operation, fields, scope), canWait });
      const told = (): ModelResult =>
        resultOf({ ...known, model: known.model === fields.model ? undefined : known.model });
      return watch(new ModelWatcher(call, { told }), afterWait(call, fn, run));
    }
    const span = boundary.startWork(() => this.#startSpan(scope, operation, fields, undefined));
    span.spent(known);
    return watch(new SpanWatcher(span, { outputOf: (result) => ("output" in known ? known.output : result) }), run);
  }

  #scopeFor({ agentId, modelSource, requestedTier }: DispatchOptions): Scope {
    const scope = scopeAround(this.#engine);
    const given = Object.entries({ agentId, modelSource, requestedTier }).filter(([, value]) => value != null);
    if (given.length === 0) return scope;
    return new Scope(scope.host, scope, scope.group, { ...scope.tags, ...Object.fromEntries(given) });
  }

  #inDefaultTrace(around: Scope, at: number): RunScope {
    if (!this.#defaultTrace?.isOpen) {
      this.#defaultTrace = startRun(this.#engine, "default", "default", undefined, at);
      this.#unwatch?.();
      // Once the app has let go of the recorder, nothing else can end it.
      this.#unwatch = whenCollected(this, endTrace.bind(undefined, this.#defaultTrace));
    }
    return around.at(rootOf(this.#defaultTrace));
  }

  #requestOf(operation: Operation, { input, provider, model, name }: OperationFields, parent: Scope): ModelRequest {
    return requestOf(this.#engine.boundary, [input], { operation, provider, model, name, parent });
  }

  /** With `reportedAt`, it has already happened. */
  #startSpan(scope: RunScope, operation: Operation, fields: OperationFields, reportedAt: number | undefined): Work {
    const engine = this.#engine;
    const { name, toolName, agentName, toolCallId, input } = fields;
    if (operation !== "execute_tool") {
      const step = { name: name ?? agentName ?? fields.agentId ?? operation, input };
      return startStepAt(engine, scope, step, operation, reportedAt ?? engine.now());
    }
    const tool = { name: toolName ?? name ?? operation, input, toolCallId };
    const awaited = engine.threads.findToolIn(scope.run, { ...tool, args: Array.isArray(input) ? input : [input] });
    return startToolAt(engine, scope, tool, { awaited, reportedAt });
  }
}

function endTrace(run: LiveRun): void {
  run.modelAnswered("none", undefined);
  run.ownerReturned();
}

function resultOf({ output, usage, costUsd, model, responseId, finishReason, serviceTier }: ResultFields): ModelResult {
  const result: ModelResult = { usage, costUsd, model, responseId, finishReason, serviceTier };
  if (output != null) result.messages = readAnswer(output);
  return result;
}
