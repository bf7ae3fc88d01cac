import type { Need } from "../../limits/meter.ts";
import type { Counted } from "../../trace/totals.ts";
import { Dispatch, type DispatchGroup, FailedCalls } from "../dispatch.ts";
import type { ModelRequest } from "../requests.ts";
import type { Runtime } from "../runtime.ts";
import type { RunScope } from "../scope.ts";
import { CallRecord, type Outcome } from "./call-record.ts";
import type { Priced } from "./pricing.ts";
import type { Ending } from "./span-line.ts";

/** Attempts beyond this many each count as a turn, so that `maxTurns` stops an endless retry. */
const FREE_ATTEMPTS = 10;

/** A call that was made elsewhere. It cannot be refused, and may say for itself how it went. */
export interface Reported {
  startedAt: number;
  attempt?: number | undefined;
  used?: boolean | undefined;
}

export interface CallPlan {
  runtime: Runtime;
  scope: RunScope;
  request: ModelRequest;
  /** The scope's, unless it is over or the call is no answer to anything. */
  group: DispatchGroup | undefined;
  reported?: Reported | undefined;
}

/** One request to a model: its number among the attempts and turns, and its span. */
export class Attempt {
  readonly record: CallRecord;
  readonly dispatch: Dispatch;
  readonly turn: number;
  readonly need: Need;
  readonly #plan: CallPlan;
  readonly #number: number;
  readonly #repeatsFailure: boolean;

  /** `begun` is the record of a lone call, whose start has been written. */
  constructor(plan: CallPlan, retried?: Dispatch, begun?: CallRecord) {
    const { runtime, scope, request, group, reported } = plan;
    const { tally, journal } = scope.run;
    this.#plan = plan;
    this.record = begun ?? new CallRecord(journal, scope, request, reported?.startedAt ?? runtime.now());

    const declared = retried ?? group?.current;
    const failed = declared || reported ? undefined : runtime.failedCalls.get(scope.run)?.find(this.record.promptKey);
    this.#repeatsFailure = failed !== undefined;
    this.dispatch = declared ?? failed ?? new Dispatch();
    this.#number = reported?.attempt ?? this.dispatch.attempts + 1;
    const isNewTurn = this.#number === 1 || tally.turns === 0 || this.#number > FREE_ATTEMPTS;
    this.need = { turn: isNewTurn && request.operation !== "embeddings" };
    this.turn = this.need.turn ? tally.turns + 1 : this.dispatch.turn || (scope.tool?.turn ?? tally.turns);
    this.record.number(this.turn, this.#number);
  }

  /** It has passed the limits, and is about to be sent. */
  begin(): void {
    const { runtime, scope } = this.#plan;
    if (this.#repeatsFailure) runtime.failedCalls.get(scope.run)?.retried(this.record.promptKey);
    if (this.need.turn) scope.run.tally.turns++;
    this.dispatch.attemptStarted(this.turn);
    scope.meter.count(this.need);
  }

  /** The same prompt again in this run will be the next attempt. */
  mayBeRetried(): void {
    const { runtime, scope } = this.#plan;
    const failedCalls = runtime.failedCalls.get(scope.run) ?? new FailedCalls();
    runtime.failedCalls.set(scope.run, failedCalls);
    failedCalls.add(this.record.promptKey, this.dispatch);
  }

  /** Counts it and adds its end line. Returns what must follow once that is written. */
  finish({ answer, counted }: Priced, ending: Ending, times: Pick<Outcome, "endedAt" | "firstTokenAt">): () => void {
    const { scope, group, reported } = this.#plan;
    const isCutShort = ending.status === "aborted" && !ending.error && answer.messages.length > 0;
    const delivered = ending.status === "ok" || isCutShort;
    const used = reported?.used ?? (delivered && group ? undefined : delivered);
    scope.run.tally.billed.add(counted);
    if (used) scope.run.tally.used.add(counted);
    this.record.writeEnd(answer, { ...times, ending, costUsd: counted.costUsd, used, replayed: !!counted.replayed });
    if (used !== undefined) {
      return () => {
        this.dispatch.attemptEnded();
        this.#announce(counted, used);
      };
    }
    const release = scope.run.hold();
    return () =>
      this.dispatch.attemptEnded((wasUsed) => {
        this.record.writeFate(wasUsed);
        if (wasUsed) scope.run.tally.used.add(counted);
        this.#announce(counted, wasUsed);
        release();
      });
  }

  #announce(counted: Counted, used: boolean): void {
    const { runtime, scope, request } = this.#plan;
    if (!runtime.listeners.any || counted.cached || counted.replayed) return;
    runtime.listeners.emit({
      runId: scope.run.id,
      agentId: scope.tags?.agentId ?? null,
      provider: this.record.provider ?? null,
      resolvedModel: request.model,
      modelSource: scope.tags?.modelSource ?? null,
      requestedTier: scope.tags?.requestedTier ?? null,
      attempt: this.#number,
      used,
      usage: counted.usage && { ...counted.usage },
      costUsd: counted.costUsd,
    });
  }
}
