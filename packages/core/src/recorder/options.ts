import type { Budget, Limits } from "../limits/types.ts";
import type { Prices } from "../money/prices.ts";
import type { RedactOptions } from "../privacy/redactor.ts";
import type { ReplayOptions } from "../replay/types.ts";
import type { Retention } from "../retention/types.ts";
import type { Sink } from "../sinks/types.ts";
import type { Clock } from "../support/clock.ts";
import type { ContentMode } from "../trace/types.ts";

/** The options of `createRecorder`. None is required. */
export interface RecorderOptions {
  /** The store. Defaults to `$RUNTAPE_DIR`, then `.runtape`. `false` keeps a bounded journal in memory. */
  dir?: string | false | undefined;
  /** For each run. None is on by default. */
  limits?: Limits | undefined;
  /** For all runs and processes that share the store and set it. */
  budget?: Budget | undefined;
  /** On every run, such as the release. */
  metadata?: Record<string, unknown> | undefined;
  sinks?: Sink[] | undefined;
  redact?: RedactOptions | undefined;
  content?: ContentMode | undefined;
  prices?: Prices | undefined;
  retention?: Retention | undefined;
  /** Defaults to the run or file that `$RUNTAPE_REPLAY` names. `false` ignores that variable. */
  replay?: ReplayOptions | false | undefined;
  /** `false` leaves the global `fetch` alone, so that only adapters record. */
  watchFetch?: boolean | undefined;
  clock?: Clock | undefined;
  /** Told of each fault in recording. Defaults to a line on standard error. */
  onError?: ((error: Error) => void) | undefined;
}
