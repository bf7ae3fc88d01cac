/** The most that one run may do. A run that reaches a limit is stopped before its next call. */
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

/** The most that many runs may spend together in an hour, a day or a month. */
export interface Budget {
  maxCostUsd: number;
  /** The window slides: the last 60 minutes, 24 hours or 30 days. */
  per: "hour" | "day" | "month";
}

/** A cap on all the runs that have its key, such as a customer's id. */
export interface KeyedBudget extends Budget {
  key: string | number;
}
