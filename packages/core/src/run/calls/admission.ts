import type { Account, Patience } from "../../limits/account.ts";
import type { Need } from "../../limits/meter.ts";
import { evaluationOf } from "../evaluations.ts";
import type { Runtime } from "../runtime.ts";
import type { Position } from "../scope.ts";

// The limits step of a call.

/** Far less than `runtape stop` takes to return. */
const STOP_CHECK_MS = 10;

/** Throws if the run is stopped, or if its counts, spend or time leave no room for the call. */
export function checkLimits(runtime: Runtime, { run, meter }: Position, need: Need, now: number): void {
  // Nobody can know the id of a run that has recorded nothing, unless its callback has passed it on.
  if (run.journal.spanCount > 0 || run.kind === "explicit") runtime.obeyStopRequests(STOP_CHECK_MS);
  const earlier = run.refusal(meter);
  if (earlier) throw earlier;
  const refusal = meter.refusal(need, now);
  if (refusal) throw run.limitReached(...refusal);
}

/** The limits on money and tokens that a call at `position` counts against. */
export function accountsAt(runtime: Runtime, { meter }: Position): readonly Account[] {
  const { budget, command } = runtime;
  const accounts = command ? [...meter.accounts, ...command.accounts] : meter.accounts;
  const evaluation = evaluationOf(runtime);
  if (evaluation) return [...accounts, ...evaluation.accounts];
  if (meter.budgets.length > 0) return [...accounts, ...meter.budgets, ...(budget ? [budget] : [])];
  return budget ? [...accounts, budget] : accounts;
}

/** The account that a model call must wait for, if any. Throws if one has no room, and will have none. */
export function accountToWaitFor(
  accounts: readonly Account[],
  { run, meter }: Position,
  patience: Patience,
  now: number,
): Account | undefined {
  for (const account of accounts) {
    const verdict = account.verdict(patience, now);
    if (verdict === "wait") return account;
    if (verdict) throw run.limitReached(meter.ownerOf(account), verdict);
  }
  return undefined;
}

/** Throws if a budget is spent. For a tool, whose cost cannot be reserved and which cannot wait. */
export function checkBudgets(runtime: Runtime, position: Position): void {
  accountToWaitFor(accountsAt(runtime, position), position, "has room", runtime.now());
}
