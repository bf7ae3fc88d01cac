import type { LockOptions } from "../journal/lock.ts";

/** What `pruneStore` deletes. A run goes if it is past any limit, or is named. */
export interface PruneOptions extends Retention, LockOptions {
  /** Whole ids of runs to delete, whatever their age. */
  runIds?: readonly string[] | undefined;
  /** Deletes every run that served this user, or any of these, given as the app knows them. */
  userId?: string | readonly string[] | undefined;
  /** Sinks whose unsent backlog to give up, by the start of their names in `backlogs`, or `all`. */
  dropBacklog?: readonly string[] | undefined;
  /** Changes nothing, and gives the result that a prune would. */
  dryRun?: boolean | undefined;
  /** What `maxAgeDays` counts back from, in milliseconds since the epoch. */
  now?: number | undefined;
}

/** A run that a prune deleted, or had a reason to mention. */
export interface PrunedRun {
  id: string;
  name: string;
  startedAt: string;
}

/**
 * `open`: it has ended, but a live process still writes to its file. `unsent`: a sink has not had all of its file.
 * `damaged`: its pack cannot be read whole, so it goes only with all the other runs of that pack.
 */
export type KeepReason = "running" | "open" | "unsent" | "damaged";

/** How many segments a sink has not had all of, and whether the prune gave them up. */
export interface SinkBacklog {
  sink: string;
  segments: number;
  dropped: boolean;
}

/** What a prune did, or in a dry run would do. */
export interface PruneResult {
  dryRun: boolean;
  /** Oldest first. */
  deleted: PrunedRun[];
  /** Runs that were due to go, and why each stays. */
  kept: (PrunedRun & { reason: KeepReason })[];
  /** The deleted runs that served other users beside those named, whose parts went too. */
  shared: PrunedRun[];
  /** Runs that stay and may be a named user's: their ids are hashes, made with a salt that the store does not have. */
  unmatched: PrunedRun[];
  deletedBlobs: number;
  freedBytes: number;
  remainingRuns: number;
  /** Of the journal, the blobs and the index. */
  remainingBytes: number;
  backlogs: SinkBacklog[];
}

/** A run is deleted when any of these says so, oldest first. */
export interface Retention {
  maxAgeDays?: number | undefined;
  maxRuns?: number | undefined;
  maxBytes?: number | undefined;
}
