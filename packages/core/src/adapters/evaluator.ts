import { copyMetadataOf, TEST_RUN } from "../journal/tags.ts";
import { Account } from "../limits/account.ts";
import type { Limits } from "../limits/types.ts";
import type { Engine } from "../recorder/engine.ts";
import type { RecorderOptions } from "../recorder/options.ts";
import { buildRecorder, ENGINE } from "../recorder/recorder.ts";
import { handleOf } from "../recorder/run-handle.ts";
import type { Recorder, RunHandle } from "../recorder/types.ts";
import { RunWatcher } from "../recorder/wrappers/span-watcher.ts";
import { watch } from "../recorder/wrappers/watch.ts";
import { Trial, type TrialPlan } from "../replay/trial.ts";
import { RunOwner } from "../run/calls/run-owner.ts";
import { GuardedWork } from "../recorder/guarded-work.ts";
import { beginEvaluation } from "../run/evaluations.ts";
import type { LiveRun } from "../run/live-run.ts";
import { Scope } from "../run/scope.ts";
import { startRun } from "../run/start-run.ts";
import { AsyncLocalStorage } from "../support/platform.ts";
import type { Run, Totals } from "../trace/types.ts";
import { watchGlobalFetch } from "./fetch/global-fetch.ts";
import { settingsOfApp } from "./recorders.ts";

export interface EvaluatorOptions extends Pick<RecorderOptions, "dir" | "redact" | "prices"> {
  /** For all its runs together. */
  maxCostUsd?: number | undefined;
}

export interface EvaluatorRun {
  name: string;
  metadata: Record<string, unknown>;
  limits?: Limits | undefined;
  /** Without it, every call of the run is live. */
  trial?: Trial | undefined;
}

/** The recorder of one evaluation. All that happens inside its runs is recorded by it, whichever recorder the app names. */
export class Evaluator {
  readonly recorder: Recorder;
  readonly #engine: Engine;
  readonly #unwrapped = new Set<string>();
  readonly #onRunAside = AsyncLocalStorage && new AsyncLocalStorage<(run: LiveRun) => void>();

  constructor({ maxCostUsd, dir, redact = settingsOfApp().redact, prices = settingsOfApp().prices }: EvaluatorOptions) {
    this.recorder = buildRecorder({ dir, redact, prices, replay: false }, watchGlobalFetch);
    this.#engine = Reflect.get(this.recorder, ENGINE) as Engine;
    beginEvaluation(this.#engine, {
      accounts: maxCostUsd === undefined ? [] : [new Account("maxCostUsd", maxCostUsd)],
      runStarted: (run) => this.#onRunAside?.getStore()?.(run),
    });
  }

  /** Throws if the recording cannot be replayed. */
  trialOf(plan: TrialPlan): Trial {
    return new Trial(plan, this.#engine.redaction, this.#unwrapped);
  }

  redacted(text: string): string {
    return this.#engine.journal.redactor.text(text);
  }

  /** Like `recorder.run`, but it is a run of its own wherever it starts. */
  async run<T>({ name, trial, ...options }: EvaluatorRun, fn: (run: RunHandle) => Promise<T>): Promise<T> {
    const engine = this.#engine;
    watchGlobalFetch();
    const run = startRun(engine, "explicit", name, { ...options, replayer: trial ?? false });
    const owner = new GuardedWork(engine, new RunOwner(engine.nowhere, run));
    return watch(new RunWatcher(owner), () => fn(handleOf(owner))) as Promise<T>;
  }

  /**
   * Runs `fn`, which judges a trial of `original`, outside any run. Its model calls are live, under the evaluation's
   * limit, and in runs of their own called `name`. A limit that stops one of those rejects the outcome, even if `fn`
   * swallows the error.
   */
  async aside<T>(
    name: string,
    original: Run,
    fn: () => Promise<T>,
  ): Promise<{ outcome: PromiseSettledResult<T>; totals: Totals[] }> {
    const runs: LiveRun[] = [];
    const metadata = { ...copyMetadataOf([original]), ...TEST_RUN };
    const onRun = (run: LiveRun): void => {
      runs.push(run);
      run.metadataSet(metadata);
    };
    const scope = new Scope(this.#engine, undefined, undefined, { agentId: name });
    const [settled] = await Promise.allSettled([scope.within(() => this.#onRunAside?.run(onRun, fn) ?? fn())]);
    const reason = runs.map((run) => run.refusal()).find(Boolean);
    return {
      outcome: reason ? { status: "rejected", reason } : settled,
      totals: runs.map((run) => run.tally.totals().billed),
    };
  }
}
