import { eitherSignal } from "../support/signals.ts";
import { canonicalJson } from "../trace/canonical-json.ts";
import type { Stop } from "../trace/types.ts";
import { Account, type Charge, hasReached } from "./account.ts";
import type { LimitExceededError } from "./errors.ts";
import type { Limits } from "./types.ts";

/** What a call would add to the counts. */
export interface Need {
  turn: boolean;
  tool?: { name: string; input: unknown };
}

/** What a run has used of its limits, for a run that resumes it. */
export interface Used extends Charge {
  turns: number;
  toolCalls: number;
  ms: number;
  repeats: ReadonlyMap<string, number> | undefined;
}

const NO_ACCOUNTS: readonly Account[] = [];

/** What a run, or a run nested in it, has used of its limits. Counts also go to the meters around it. */
export class Meter {
  readonly limits: Limits | undefined;
  readonly outer: Meter | undefined;
  /** The limits on money and tokens of this meter and those around it, outermost first. */
  readonly accounts: readonly Account[];
  /** Their keyed budgets, likewise. These outlast the run, so only a call that is paid for meets them. */
  readonly budgets: readonly Account[];
  #startedAt: number;
  #turns = 0;
  #toolCalls = 0;
  #mostRepeats = 0;
  #repeats: Map<string, number> | undefined;
  #error: LimitExceededError | undefined;
  #isClosed = false;
  #awaitingClose: (() => void)[] | undefined;
  #controller: AbortController | undefined;

  constructor(limits: Limits | undefined, startedAt: number, outer?: Meter, budgets: readonly Account[] = NO_ACCOUNTS) {
    this.limits = limits;
    this.outer = outer;
    this.#startedAt = startedAt;
    this.budgets = outer?.budgets.length
      ? [...outer.budgets, ...budgets.map((budget) => budget.beside(outer.budgets))]
      : budgets;
    this.accounts = outer?.accounts ?? NO_ACCOUNTS;
    if (!limits) return;
    for (const limit of ["maxCostUsd", "maxTokens"] as const) {
      if (limits[limit] !== undefined) this.accounts = [...this.accounts, new Account(limit, limits[limit])];
    }
  }

  /** Why this meter, or one around it, was stopped. */
  get error(): LimitExceededError | undefined {
    return this.outer?.error ?? this.#error;
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#error) this.#controller.abort(this.#error);
    return this.outer ? eitherSignal(this.outer.signal, this.#controller.signal) : this.#controller.signal;
  }

  /** The meter for work that only has this one's async context. A nested run that was stopped and is over has none. */
  get forLeftovers(): Meter {
    const outer = this.outer?.forLeftovers;
    return outer && (outer !== this.outer || (this.#isClosed && this.#error)) ? outer : this;
  }

  isWithin(meter: Meter): boolean {
    return this === meter || !!this.outer?.isWithin(meter);
  }

  /** The meter that an account belongs to. One that no meter has, such as the recorder's, belongs to the outermost. */
  ownerOf(account: Account): Meter {
    const has = (meter: Meter | undefined): boolean =>
      meter !== undefined && (meter.accounts.includes(account) || meter.budgets.includes(account));
    const isOwn = has(this) && !has(this.outer);
    return this.outer && !isOwn ? this.outer.ownerOf(account) : this;
  }

  elapsed(now: number): number {
    return now - this.#startedAt;
  }

  /** The outermost meter whose counts, spend or time leave no room for the call, and why. */
  refusal(need: Need, now: number): [Meter, Stop] | undefined {
    const outer = this.outer?.refusal(need, now);
    const stop = outer ? undefined : this.limits && this.#exceeded(this.limits, need, now);
    return stop ? [this, stop] : outer;
  }

  count(need: Need): void {
    this.outer?.count(need);
    if (need.turn) this.#turns++;
    if (!need.tool) return;
    this.#toolCalls++;
    const key = this.#repeatKey(need);
    if (key !== undefined) this.#addRepeats(key, 1);
  }

  /** A tool call that counted as a turn of its own turns out to belong to an earlier one. */
  uncountTurn(): void {
    this.outer?.uncountTurn();
    this.#turns = Math.max(0, this.#turns - 1);
  }

  /** Leaves out time in which the run was paused. */
  skip(ms: number): void {
    this.#startedAt += ms;
  }

  used(now: number): Used {
    const spent = (limit: Account["limit"]): number =>
      this.accounts.findLast((account) => account.limit === limit)?.spent(now) ?? 0;
    return {
      costUsd: spent("maxCostUsd"),
      tokens: spent("maxTokens"),
      turns: this.#turns,
      toolCalls: this.#toolCalls,
      ms: this.elapsed(now),
      repeats: this.#repeats,
    };
  }

  inherit(used: Used, now: number): void {
    this.#turns += used.turns;
    this.#toolCalls += used.toolCalls;
    this.#startedAt -= used.ms;
    for (const [key, repeats] of used.repeats ?? []) this.#addRepeats(key, repeats);
    for (const account of this.accounts.slice(this.outer?.accounts.length)) account.charge(used, now);
  }

  stop(error: LimitExceededError): void {
    this.#error ??= error;
  }

  /** Apart from `stop`, since the signal's listeners are the app's code. */
  abortSignal(): void {
    this.#controller?.abort(this.#error);
  }

  /** The callback of its nested run has settled. */
  close(): void {
    this.#isClosed = true;
    for (const resolve of this.#awaitingClose?.splice(0) ?? []) resolve();
  }

  whenClosed(): Promise<void> {
    if (this.#isClosed) return Promise.resolve();
    const awaiting = this.#awaitingClose ?? [];
    this.#awaitingClose = awaiting;
    return new Promise((resolve) => awaiting.push(resolve));
  }

  #addRepeats(key: string, more: number): void {
    this.#repeats ??= new Map();
    const repeats = (this.#repeats.get(key) ?? 0) + more;
    this.#repeats.set(key, repeats);
    this.#mostRepeats = Math.max(this.#mostRepeats, repeats);
  }

  #exceeded(limits: Limits, need: Need, now: number): Stop | undefined {
    const key = this.#repeatKey(need);
    const repeats = Math.max(this.#mostRepeats, key === undefined ? 0 : (this.#repeats?.get(key) ?? 0) + 1);
    return (
      over("maxRepeats", limits.maxRepeats, repeats) ??
      over("maxToolCalls", limits.maxToolCalls, this.#toolCalls + (need.tool ? 1 : 0)) ??
      over("maxTurns", limits.maxTurns, this.#turns + (need.turn ? 1 : 0)) ??
      this.#usedUp(now) ??
      reached("maxDurationMs", limits.maxDurationMs, this.elapsed(now))
    );
  }

  #usedUp(now: number): Stop | undefined {
    for (const account of this.accounts) {
      const verdict = account.verdict("has room", now);
      if (typeof verdict === "object") return verdict;
    }
    return undefined;
  }

  #repeatKey({ tool }: Need): string | undefined {
    if (!tool || this.limits?.maxRepeats === undefined || this.limits.repeatable?.includes(tool.name)) return undefined;
    return `${tool.name}\n${canonicalJson(tool.input)}`;
  }
}

/** Whether a run's first model call can never be refused or cut off. */
export function admitsFirstCall(limits: Limits | undefined): boolean {
  return limits?.maxDurationMs === undefined && !new Meter(limits, 0).refusal({ turn: true }, 0);
}

/** What is surely used, where only one of two runs is the right one. */
export function leastOf(a: Used, b: Used): Used {
  return {
    costUsd: Math.min(a.costUsd, b.costUsd),
    tokens: Math.min(a.tokens, b.tokens),
    turns: Math.min(a.turns, b.turns),
    toolCalls: Math.min(a.toolCalls, b.toolCalls),
    ms: Math.min(a.ms, b.ms),
    repeats: new Map(Array.from(a.repeats ?? [], ([key, count]) => [key, Math.min(count, b.repeats?.get(key) ?? 0)])),
  };
}

function over(limit: Stop["limit"], max: number | undefined, actual: number): Stop | undefined {
  return max !== undefined && actual > max ? { limit, max, actual } : undefined;
}

function reached(limit: Stop["limit"], max: number | undefined, actual: number): Stop | undefined {
  return max !== undefined && hasReached(actual, max) ? { limit, max, actual } : undefined;
}
