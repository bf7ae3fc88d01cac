import type { Account } from "../limits/account.ts";
import type { Estimator } from "../limits/estimator.ts";
import type { Limits } from "../limits/types.ts";
import type { WaitingRoom } from "../limits/waiting-room.ts";
import type { Pricer } from "../money/prices.ts";
import type { BudgetBook } from "../store/budget-book.ts";
import type { Command } from "./command/command.ts";
import type { ProcessRun } from "./command/process-run.ts";
import type { FailedCalls } from "./dispatch.ts";
import type { Listeners, LlmCompletedEvent } from "./listeners.ts";
import type { LiveRun, RunHost } from "./live-run.ts";
import type { RunTable } from "./run-table.ts";
import type { Position, Scope } from "./scope.ts";
import type { Threads } from "./threads/threads.ts";

/** The parts of a recorder that its calls use. */
export interface Runtime extends RunHost {
  /** The store. Absent when the journal is in memory. */
  readonly dir: string | undefined;
  readonly limits: Limits | undefined;
  /** For every run. */
  readonly metadata: Record<string, unknown> | undefined;
  readonly budget: Account | undefined;
  readonly budgets: BudgetBook;
  /** These two are absent unless the process runs under `runtape run`. */
  readonly command: Command | undefined;
  readonly processRun: ProcessRun | undefined;
  readonly waitingRoom: WaitingRoom;
  readonly pricer: Pricer;
  readonly estimator: Estimator;
  readonly listeners: Listeners<LlmCompletedEvent>;
  readonly threads: Threads;
  readonly runs: RunTable;
  /** Whether nothing could refuse, delay or time a call that starts a run. */
  readonly admitsLoneCalls: boolean;
  /** Whether the app listens for the ends of calls or runs. */
  readonly hasListeners: boolean;
  readonly failedCalls: WeakMap<LiveRun, FailedCalls>;
  /** Where each failed call was, by the `retryKey` of its request. */
  readonly retries: WeakMap<object, Position>;
  /** The names of the tools that a run has called before any model call, and that no model was seen to ask for. */
  readonly earlyTools: WeakMap<LiveRun, string[]>;
  /** The scope of work that is outside any run. */
  readonly nowhere: Scope;
  /** There is something to look after. */
  wake(): void;
  obeyStopRequests(atMostEveryMs: number): void;
}
