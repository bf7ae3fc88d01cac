import type { Recorder } from "@runtape/core";
import { isControlError, timeoutOf } from "@runtape/core/adapter";
import { ChainRun } from "./chain-run.ts";
import { isAbort, refusalAt, unlogged } from "./errors.ts";
import type { StreamHandler } from "./left-streams.ts";
import { ModelRun } from "./model-run.ts";
import { closeRun, entryOn, entryOwnedBy, openRun, type OpenRun } from "./open-runs.ts";
import { enter, parentageOf, type Parentage } from "./parentage.ts";

/** What every callback has in common: it counts once, and it throws nothing but a refusal. */
export class Listener {
  readonly recorder: Recorder | undefined;
  /** The ids of its open runs, if it serves a single stream. */
  #ownRuns: Set<string> | undefined;
  #signal: AbortSignal | undefined;
  #stream: WeakRef<AsyncGenerator> | undefined;
  /** Once its signal has aborted, LangChain neither resumes a stream's generator nor closes it. */
  readonly #closeStream = (): void =>
    void this.#stream
      ?.deref()
      ?.return(undefined)
      .catch(() => {});

  constructor(recorder: Recorder | undefined) {
    this.recorder = recorder;
  }

  serveOneStream(signal: AbortSignal | undefined): Omit<StreamHandler, "handler"> {
    this.#signal = signal;
    const ids = (this.#ownRuns = new Set<string>());
    const models = (): ModelRun[] => [...ids].map((id) => this.runOf(id)).filter((run) => run instanceof ModelRun);
    return {
      opened: (stream) => {
        for (const run of models()) run.awaitReader(stream);
        if (!signal || ids.size === 0) return;
        this.#stream = new WeakRef(stream);
        if (signal.aborted) this.#closeStream();
        else signal.addEventListener("abort", this.#closeStream);
      },
      left: () => {
        for (const run of models()) run.leave();
        const timeout = timeoutOf(signal);
        for (const run of [...ids].reverse().map((id) => this.#close(id))) {
          if (timeout) run?.fail(timeout);
          else run?.abort();
        }
      },
    };
  }

  /** Gives a promise for a model call that must wait for room. LangChain awaits it before it sends the request. */
  start(
    runId: string,
    parentRunId: string | undefined,
    tags: object,
    start: (parentage: Parentage) => OpenRun,
  ): Promise<void> | undefined {
    const parentage = parentageOf(this, this.recorder, parentRunId);
    const { tap, tree } = parentage;
    const known = entryOn(runId, tap);
    if (known?.owner === this) known.deliveries++;
    if (known) return undefined;
    const refuse = (error: unknown): void => {
      this.#close(runId);
      if (!isControlError(error)) return tap.report(error);
      tree.refused = true;
      throw unlogged(error);
    };
    try {
      if (tree.refused) parentage.scope?.assertNotTripped();
      const run = start(parentage);
      openRun(runId, this, run, tags);
      this.#ownRuns?.add(runId);
      if (run instanceof ModelRun) return run.wait?.catch(refuse);
      if (run.scope) enter(parentage, run.scope);
      return undefined;
    } catch (error) {
      refuse(error);
      return undefined;
    }
  }

  piece(runId: string, add: (run: ModelRun) => void): void {
    const entry = entryOwnedBy(runId, this);
    if (!(entry?.run instanceof ModelRun) || ++entry.heard % entry.deliveries !== 0) return;
    try {
      add(entry.run);
    } catch (error) {
      entry.run.tap.report(error);
    }
    if (entry.run.cutOff) throw unlogged(entry.run.cutOff);
  }

  end(runId: string, output: unknown, cached?: boolean): void {
    const run = this.runOf(runId);
    if (run && refusalOf(run)) return this.fail(runId, undefined);
    try {
      this.#close(runId)?.end(output, cached);
    } catch (error) {
      run?.tap.report(error);
      run?.fail(error);
    }
    const refusal = run instanceof ModelRun && run.holdsReply ? refusalAt(run.scope) : undefined;
    if (!run || !refusal) return;
    run.tree.refused = true;
    throw unlogged(refusal);
  }

  fail(runId: string, error: unknown): void {
    const run = this.#close(runId);
    if (!run) return;
    if (isControlError(error)) run.tree.refused = true;
    const refusal = refusalOf(run);
    try {
      run.fail(refusal ?? (isAbort(error) ? timeoutOf(this.#signal) : undefined) ?? error);
    } catch (fault) {
      run.tap.report(fault);
    }
    if (refusal && refusal !== error) throw unlogged(refusal);
  }

  runOf(runId: string | undefined): OpenRun | undefined {
    return entryOwnedBy(runId, this)?.run;
  }

  #close(runId: string): OpenRun | undefined {
    if (this.#ownRuns?.delete(runId) && this.#ownRuns.size === 0)
      this.#signal?.removeEventListener("abort", this.#closeStream);
    return closeRun(runId, this);
  }
}

/** A chain ends with the refusal itself, whatever LangChain has wrapped it in or replaced it with. */
function refusalOf(run: OpenRun): Error | undefined {
  return run.tree.refused && run instanceof ChainRun ? refusalAt(run.scope) : undefined;
}
