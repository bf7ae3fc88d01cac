import type { Step, StepRequest } from "../adapter/types.ts";
import { Meter } from "../limits/meter.ts";
import { watchDuration } from "../limits/trip.ts";
import type { Engine } from "../recorder/engine.ts";
import type { RunOptions } from "../recorder/options.ts";
import { LiveRun } from "../runs/live-run.ts";
import { homeOf, placeOf } from "../runs/locate.ts";
import { type Home, Place } from "../runs/place.ts";
import { LiveSpan } from "./live-span.ts";
import { startLine } from "./span-line.ts";

/** The owner of a run. It is the run itself, so it has no span. */
export class RunOwner extends Place implements Step {
  declare readonly home: Home;
  #release: (() => void) | undefined;

  constructor(around: Place, run: LiveRun) {
    super(around.engine, run.root, around.group, around.tags);
    run.journal.commit();
  }

  set onCutOff(reject: (error: Error) => void) {
    this.home.run.onCutOff = reject;
  }

  /** The owner has returned a stream. The run stays open for it, but no longer past `close` or a long silence. */
  awaitReader(): void {
    this.#release = this.home.run.hold();
    this.home.run.disown();
  }

  end(): void {
    this.#disown(undefined);
  }

  fail(error: unknown): void {
    this.#disown({ error });
  }

  abort(): void {
    this.#disown(undefined);
  }

  interrupt(): void {
    this.home.run.interrupted = true;
    this.#disown(undefined);
  }

  #disown(failure: { error: unknown } | undefined): void {
    if (this.ended) return;
    this.ended = true;
    const { run } = this.home;
    if (!this.#release) return run.disown(failure);
    run.failure = failure;
    run.expectsLateStart = false;
    this.#release();
  }
}

export interface StepOptions {
  /** For a run nested in another, which has limits and a signal of its own. */
  run?: RunOptions | undefined;
  operation?: string | undefined;
  startedAt?: number | undefined;
}

export function startStepAt(place: Place, home: Home, request: StepRequest, options?: StepOptions): LiveSpan {
  const { run } = home;
  const at = options?.startedAt ?? run.engine.now();
  const start = startLine(home, "step", at, home.tool?.turn ?? run.tally.turns);
  start.name = run.journal.label(request.name);
  start.operation = run.journal.text(options?.operation);
  run.journal.setData(start, request.input);
  const meter = options?.run ? new Meter(options.run.limits, at, home.meter) : home.meter;
  const step = new LiveSpan(place, { run, meter, parent: start.s, tool: home.tool }, start, at);
  const timer = options?.run && watchDuration(step.home);
  if (timer) step.onEnd = () => clearTimeout(timer);
  return step;
}

/** The open run at `place`. Unlike a call, a step is let into a run that has tripped, or else starts its own. */
function openHomeOf(place: Place): Home | undefined {
  return place.home?.run.ended ? undefined : homeOf(place, () => false);
}

/** A framework's chain or node. */
export function startFrameworkStep(engine: Engine, request: StepRequest): Step {
  const place = placeOf(engine, request.parent);
  const home = openHomeOf(place);
  if (home) return startStepAt(place, home, request);
  const continued = request.continues && place.engine.continuations.ofMessages(request.continues);
  const former = (continued ?? place.home?.run)?.root;
  if (former?.meter.tripped && former.run.ended) return new RunOwner(place, former.run);
  if (!continued || continued.owned) {
    return new RunOwner(place, new LiveRun(place.engine, "framework", request.name, { metadata: request.metadata }));
  }
  if (continued.ended) continued.reopen();
  continued.owned = true;
  continued.awaitsTools = false;
  return new RunOwner(place, continued);
}

/** `recorder.run` or `recorder.agent`. Throws if it is left over from a run that has tripped. */
export function startOwnRun(
  engine: Engine,
  request: StepRequest,
  options: RunOptions | undefined,
): RunOwner | LiveSpan {
  const place = placeOf(engine, undefined);
  const home = homeOf(place, () => false);
  if (home && home.run.kind !== "default") {
    if (options?.replay) throw new TypeError('runtape: a nested run cannot have "replay". Give it to the outer run.');
    return startStepAt(place, home, request, { run: options });
  }
  const run = new LiveRun(engine, "explicit", request.name, options);
  run.expectsLateStart = true;
  return new RunOwner(place, run);
}
