import { getCurrentSpan, getCurrentTrace, type TracingProcessor } from "@openai/agents";
import {
  type AdapterOptions,
  addScopeSource,
  checkAdapterOptions,
  guarded,
  type Scope,
  type Tap,
  tapOf,
} from "@runtape/core/adapter";
import { OpenTrace } from "./open-trace.ts";
import { watchRunners } from "./runner-config.ts";
import type { SdkSpan, TraceFacts } from "./sdk-types.ts";

/**
 * Records each trace of the OpenAI Agents SDK as a run, with its agents, handoffs, guardrails and tools. Model calls
 * are recorded from the wire, or by `wrapOpenAI`, under the agent that made them.
 *
 * @example
 * addTraceProcessor(traceProcessor({ recorder }));
 */
export function traceProcessor(options: AdapterOptions = {}): TracingProcessor {
  checkAdapterOptions("traceProcessor", options);
  watchRunners(() => tapOf(options.recorder));
  return new Processor(options);
}

/** The ids of each recorder's open traces. A second processor on one recorder, as after a hot reload, keeps out of them. */
const claimed = new WeakMap<Tap, Set<string>>();

class Processor implements TracingProcessor {
  readonly #options: AdapterOptions;
  readonly #reporter = { report: (error: unknown): void => tapOf(this.#options.recorder).report(error) };
  /** By id. Runs that share a `traceId` may overlap, and then share a trace. */
  readonly #traces = new Map<string, OpenTrace>();
  /** A hook may come late, behind a slow processor, and must not open an ended trace again. */
  readonly #seen = new WeakSet<object>();
  #removeSource: (() => void) | undefined;

  constructor(options: AdapterOptions) {
    this.#options = options;
  }

  async onTraceStart(trace: TraceFacts): Promise<void> {
    guarded(this.#reporter, () => (this.#traces.get(trace.traceId) ?? this.#open(trace))?.started());
  }

  async onTraceEnd({ traceId }: TraceFacts): Promise<void> {
    guarded(this.#reporter, () => this.#traces.get(traceId)?.ended());
  }

  async onSpanStart(span: SdkSpan): Promise<void> {
    // The SDK fills in a tool's input just after this hook.
    if (span.spanData.type === "function") await Promise.resolve();
    guarded(this.#reporter, () => this.#traceOf(span)?.spanStarted(span));
  }

  async onSpanEnd(span: SdkSpan): Promise<void> {
    guarded(this.#reporter, () => this.#traceOf(span)?.spanEnded(span));
  }

  /** The journal is written as things happen, and the recorder's sinks are the recorder's to flush. */
  async forceFlush(): Promise<void> {}

  async shutdown(): Promise<void> {}

  #traceOf(span: SdkSpan): OpenTrace | undefined {
    const { traceId, spanData, traceMetadata: metadata } = span;
    const isNew = !this.#seen.has(spanData) && span.endedAt === null;
    this.#seen.add(spanData);
    const known = this.#traces.get(traceId);
    if (known || !isNew) return known;
    // A run that is resumed from its state in memory announces no trace.
    const current = getCurrentTrace();
    return this.#open(current?.traceId === traceId ? current : { traceId, name: "Agent workflow", metadata });
  }

  #open(facts: TraceFacts): OpenTrace | undefined {
    const { traceId } = facts;
    const tap = tapOf(this.#options.recorder);
    const ids = claimed.get(tap) ?? new Set();
    if (ids.has(traceId)) return undefined;
    const trace = new OpenTrace(tap, facts, () => {
      ids.delete(traceId);
      this.#forget(traceId);
    });
    claimed.set(tap, ids.add(traceId));
    this.#traces.set(traceId, trace);
    this.#removeSource ??= addScopeSource(() => guarded(this.#reporter, () => this.#currentScope()));
    return trace;
  }

  #forget(traceId: string): void {
    this.#traces.delete(traceId);
    if (this.#traces.size > 0) return;
    this.#removeSource?.();
    this.#removeSource = undefined;
  }

  #currentScope(): Scope | undefined {
    const span = getCurrentSpan();
    const traceId = (span ?? getCurrentTrace())?.traceId;
    return traceId === undefined ? undefined : this.#traces.get(traceId)?.scopeOf(span);
  }
}
