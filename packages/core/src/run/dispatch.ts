import type { ModelSource } from "../trace/types.ts";
import type { Failure, LiveRun } from "./live-run.ts";

/** Which agent a model call is for, and how its model was chosen. */
export interface DispatchOptions {
  agentId?: string | undefined;
  modelSource?: ModelSource | undefined;
  requestedTier?: string | undefined;
}

/** One request for an answer, which may take several attempts. */
export class Dispatch {
  #turn = 0;
  #attempts = 0;
  #inFlight = 0;
  #verdict: boolean | undefined;
  /** Each tells one delivered answer whether it was used. */
  readonly #undecided: ((used: boolean) => void)[] = [];

  get turn(): number {
    return this.#turn;
  }

  get attempts(): number {
    return this.#attempts;
  }

  attemptStarted(turn: number): void {
    this.#turn = turn;
    this.#attempts++;
    this.#inFlight++;
  }

  attemptEnded(onDecided?: (used: boolean) => void): void {
    this.#inFlight--;
    if (onDecided) this.#undecided.push(onDecided);
    this.#decide();
  }

  /** No more attempts will begin. If `succeeded`, the last answer is used. */
  close(succeeded: boolean): void {
    this.#verdict = succeeded;
    this.#decide();
  }

  #decide(): void {
    if (this.#verdict === undefined || this.#inFlight > 0) return;
    const undecided = this.#undecided.splice(0);
    undecided.forEach((onDecided, at) => onDecided(this.#verdict === true && at === undecided.length - 1));
  }
}

/** The model calls that an app or a framework has declared to be attempts. Outside a run, it takes its first call's. */
export class DispatchGroup {
  #run: LiveRun | undefined;
  #release: (() => void) | undefined;
  #current: Dispatch | undefined;
  #isOver = false;
  readonly #isOutsideRun: boolean;

  constructor(isOutsideRun: boolean) {
    this.#isOutsideRun = isOutsideRun;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  get run(): LiveRun | undefined {
    return this.#run;
  }

  get current(): Dispatch {
    this.#current ??= new Dispatch();
    return this.#current;
  }

  /** A call that answers the last answer's tool calls shows that this answer was used, and begins the next dispatch. */
  callStarted(run: LiveRun, answersTools: boolean): void {
    this.#run ??= run;
    this.#release ??= run.hold();
    if (!answersTools) return;
    this.#current?.close(true);
    this.#current = undefined;
  }

  close(failure?: Failure): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#current?.close(!failure);
    if (this.#isOutsideRun && failure?.error !== undefined) this.#run?.workFinished(failure);
    this.#release?.();
  }
}

const MAX_FAILED_CALLS = 1000;

/** A run's failed calls. Inside a run, the same prompt again is the next attempt. */
export class FailedCalls {
  /** Parallel calls with one prompt each keep their own dispatch. */
  readonly #byPrompt = new Map<string, Dispatch[]>();

  add(prompt: string, dispatch: Dispatch): void {
    if (this.#byPrompt.size >= MAX_FAILED_CALLS) this.#byPrompt.delete(this.#byPrompt.keys().next().value as string);
    const dispatches = this.#byPrompt.get(prompt) ?? [];
    this.#byPrompt.set(prompt, dispatches);
    dispatches.push(dispatch);
  }

  find(prompt: string): Dispatch | undefined {
    return this.#byPrompt.get(prompt)?.at(-1);
  }

  /** Forgets what `find` gave. */
  retried(prompt: string): void {
    const dispatches = this.#byPrompt.get(prompt);
    dispatches?.pop();
    if (dispatches?.length === 0) this.#byPrompt.delete(prompt);
  }
}
