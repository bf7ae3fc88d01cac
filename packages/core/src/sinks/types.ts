import type { Run, Score, Span } from "../trace/types.ts";

/** A destination for runs. The core feeds it from the journal, one batch at a time, off the path of any call. */
export interface Sink {
  /**
   * Names the destination, such as `json:/abs/path`; it is hashed before it is stored. A later process with the same
   * id sends what this one could not.
   */
  readonly id: string;
  /** For a sink whose backlog does not simply go by its id. */
  readonly backlog?: BacklogRules;
  /** Set it if `finished` is all the sink needs: `run.spans` then lacks delivered spans, and memory stays flat. */
  readonly spansOnly?: boolean;
  /** Set it if the sink changes nothing that it gets. Equal messages of different runs are then the same object. */
  readonly readOnly?: boolean;
  /** Set it if the destination joins a score to its run, which another machine may have recorded. */
  readonly takesAnyScore?: boolean;
  /** Set it if a batch is costly whatever its size: news then gathers this long after a write, or until a flush. */
  readonly intervalMs?: number;
  /**
   * A rejection keeps the batch for another try, after a back-off or the error's `retryAfterMs`. A batch may thus come
   * twice. An error with `refused` (see `Refusal`) keeps it too, but no flush waits for it. To give up on data,
   * `report` why and resolve.
   */
  write(batch: SinkBatch, context: SinkContext): Promise<void> | void;
  /**
   * For a sink that can write synchronously. It gets what is left when the process ends without warning, on an uncaught
   * error or `process.exit`. For other sinks that waits for the next process.
   */
  writeAtExit?(batch: SinkBatch): void;
  close?(): Promise<void> | void;
}

/** Backlogs go by the names that `runtape prune` prints. A name is a folder's, and must hold no secret. */
export interface BacklogRules {
  /** The backlog that the sink adds to. */
  readonly name: string;
  /** Whether the sink also sends this other backlog, such as one that it had under earlier settings. */
  inherits(name: string): boolean;
  /** What to tell the user of a backlog that nobody is sending, if it may once have been this sink's. */
  adviceOn?(name: string, dir: string): string | undefined;
}

/** The error of a write that the destination refused for a reason that may pass, though not in the next seconds. */
export interface Refusal extends Error {
  /** `everything` for a cause such as a wrong key. With `batch`, the batch is set aside and later ones go on. */
  readonly refused: "everything" | "batch";
}

/** What a sink's `write` gets beside its batch. */
export interface SinkContext {
  /** The name of the backlog that the batch is from. */
  readonly backlog: string;
  /** Aborts when `close` runs out of time. */
  readonly signal: AbortSignal;
  /** Tells the user's `onError`. */
  readonly report: (error: unknown) => void;
  /** Reads a whole run from the store, if it is there, as for a `spansOnly` sink that was restarted in the middle of it. */
  readonly readRun: (id: string) => Run | undefined;
}

/** What has happened since a sink's last batch. */
export interface SinkBatch {
  /** Valid until `write` settles. Without `spansOnly`, a run that is scored after its end comes once more. */
  readonly updates: RunUpdate[];
  /** Scores that are new. One may be of a run that this sink had long ago, or never. */
  readonly scores: RunScore[];
}

/** What has happened in one run. */
export interface RunUpdate {
  /** The run so far. */
  run: Run;
  /** Spans that have reached their final form. Each span comes once. */
  finished: Span[];
  /** True once per run, when it is over. An end that a retry may undo is held back until it cannot, or a flush. */
  ended: boolean;
}

/** A score with the run that it is about. */
export interface RunScore extends Score {
  runId: string;
  /** Absent if the run is not in this store, as when another machine recorded it. */
  traceId?: string | undefined;
}
