import type { Prices } from "../money/prices.ts";
import type { RedactOptions } from "../privacy/redactor.ts";
import type { Sink } from "../sinks/types.ts";
import type { ContentMode, Message, Run } from "../trace/types.ts";

export interface RecorderOptions {
  /** The store. Defaults to `$RUNTAPE_DIR`, then `.runtape`. `false` keeps a bounded journal in memory. */
  dir?: string | false | undefined;
  /** For each run. None is on by default. */
  limits?: Limits | undefined;
  /** For all runs and processes that share the store and set it. */
  budget?: Budget | undefined;
  sinks?: Sink[] | undefined;
  redact?: RedactOptions | undefined;
  content?: ContentMode | undefined;
  prices?: Prices | undefined;
  retention?: Retention | undefined;
  /** Defaults to the run or file that `$RUNTAPE_REPLAY` names. `false` ignores that variable. */
  replay?: ReplayOptions | false | undefined;
  clock?: Clock | undefined;
  /** Told of each fault in recording. Defaults to a line on standard error. */
  onError?: ((error: Error) => void) | undefined;
}

export interface Limits {
  maxTurns?: number | undefined;
  maxToolCalls?: number | undefined;
  maxCostUsd?: number | undefined;
  maxTokens?: number | undefined;
  maxDurationMs?: number | undefined;
  /** How often one tool may be called with the same input. */
  maxRepeats?: number | undefined;
  /** Tools that `maxRepeats` lets poll. */
  repeatable?: readonly string[] | undefined;
}

export interface Budget {
  maxCostUsd: number;
  /** The window slides: the last 60 minutes, or the last 24 hours. */
  per: "hour" | "day";
}

/** A run is deleted when any of these says so, oldest first. */
export interface Retention {
  maxAgeDays?: number | undefined;
  maxRuns?: number | undefined;
  maxBytes?: number | undefined;
}

export interface ReplayOptions {
  run: Run;
  /** Calls of this turn and later are real. */
  liveFromTurn?: number | undefined;
  /** `live` runs wrapped tools instead of answering them from the recording. */
  tools?: "recorded" | "live" | undefined;
  match?: ReplayMatch | undefined;
}

/** Applied to the recorded input and to the new one before they are compared. */
export interface ReplayMatch {
  /** Text to leave out, such as a date. */
  ignore?: readonly RegExp[] | undefined;
  messages?: ((messages: Message[]) => Message[]) | undefined;
  /** `false` leaves out the tool definitions. */
  tools?: boolean | undefined;
  /** `false` leaves out the settings. */
  settings?: boolean | undefined;
}

/** Gives the time, as a `Date` or in milliseconds since the epoch. */
export type Clock = (() => number | Date) | { now(): number | Date };

export interface RunOptions {
  /** Each one replaces the recorder's. `Infinity` lifts it. */
  limits?: Limits | undefined;
  metadata?: Record<string, unknown> | undefined;
  /** A W3C `traceparent` header, to join a trace from another service. An invalid one is ignored. */
  traceparent?: string | null | undefined;
  /** Replaces the recorder's `replay` for this run. Runs that other recorders start inside it are replayed too. */
  replay?: ReplayOptions | false | undefined;
}
