import { Meter } from "../../limits/meter.ts";
import { toolCallsIn } from "../../payload/messages.ts";
import { elapsed } from "../../support/clock.ts";
import { activeOtelSpan } from "../../trace/active-otel-span.ts";
import type { FoundIds } from "../found-ids.ts";
import { LiveRun } from "../live-run.ts";
import { runNameOf } from "../locate.ts";
import type { ModelRequest } from "../requests.ts";
import { openRun, type RunOpening } from "../run-opening.ts";
import type { Runtime } from "../runtime.ts";
import { rootOf, type RunScope } from "../scope.ts";
import type { Answer } from "./answer.ts";
import { CallRecord } from "./call-record.ts";
import { chargeOf, priceOf } from "./pricing.ts";
import { OK } from "./span-line.ts";

/**
 * The lines of a run that is one model call so far. Most such calls get a plain answer and are over, so the state of a
 * run is made only for one that needs it: it fails, asks for tools, is stopped, or has other work inside it.
 */
export class LoneRun {
  readonly opening: RunOpening;
  readonly record: CallRecord;
  readonly #runtime: Runtime;

  constructor(runtime: Runtime, request: ModelRequest, ids: FoundIds | undefined) {
    const { limits, metadata, nowhere } = runtime;
    const startedAt = runtime.now();
    const name = runNameOf(request, nowhere);
    this.#runtime = runtime;
    this.opening = openRun(runtime, { name, startedAt, limits, ids, metadata, traceParent: activeOtelSpan() });
    this.record = new CallRecord(this.opening.journal, nowhere, request, startedAt);
    if (request.operation === "embeddings") this.record.number(0, 1);
    this.record.writeStart();
    this.opening.journal.commit();
  }

  canEndWith({ messages }: Answer): boolean {
    return !this.#runtime.hasListeners && toolCallsIn(messages).length === 0;
  }

  end(answer: Answer, firstTokenAt: number | undefined): void {
    const runtime = this.#runtime;
    const { journal, startedAt } = this.opening;
    const endedAt = runtime.now();
    const priced = priceOf(runtime, this.record, answer, OK, false);
    const { costUsd } = priced.counted;
    this.record.writeEnd(answer, { ending: OK, endedAt, firstTokenAt, costUsd, used: true, replayed: false });
    journal.add({ t: "done", r: 0, ms: elapsed(startedAt, endedAt), saltId: runtime.saltId });
    journal.release();
    // Nothing is left to limit, but later calls reserve by the size of this one.
    if (runtime.limits?.maxCostUsd ?? runtime.limits?.maxTokens) chargeOf(runtime, this.record, priced);
  }

  /** Makes the run's state, and gives the place of its call. */
  grow(): RunScope {
    const { opening } = this;
    const meter = new Meter(this.#runtime.limits, opening.startedAt);
    const run = new LiveRun(this.#runtime, { kind: "inferred", opening, meter, replayer: undefined });
    return this.#runtime.nowhere.at(rootOf(run));
  }
}
