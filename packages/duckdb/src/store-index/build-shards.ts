import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import {
  createShard,
  isAsListed,
  replaceManifest,
  type Segment,
  SegmentGoneError,
  type ShardManifest,
  spillFolder,
} from "@runtape/core/store";
import { type Connection, type Settings, withDuckDB } from "../database/connect.ts";
import { isOutOfMemory, messageOf } from "../database/errors.ts";
import { buildShard } from "./build-shard.ts";
import type { NewShard } from "./plan.ts";
import { publishShard } from "./shard-files.ts";
import { type ReadingOptions, rowsOfScores, rowsOfSegments } from "./shard-rows.ts";
import { Slicer, type Slicing } from "./slices.ts";

const MEMORY_LIMIT = "64MiB";
/** A connection spins while it waits for another thread's task, and a batch is too small to share. */
const SETTINGS: Settings = { threads: "1", write_buffer_row_group_count: "1" };

/** The store changed under a plan. */
export class OutdatedError extends Error {}

export interface BuildOptions extends ReadingOptions {
  /** The folder in whose `index/` the shards go. */
  target: string;
  onBuilt: (folder: string) => void;
}

/** Builds shards of the store `dir` one after another, and takes each off `left` once it is whole. */
export async function buildShards(dir: string, left: Set<NewShard>, options: BuildOptions): Promise<void> {
  const attempt = (limits: Settings): Promise<void> =>
    withDuckDB({ ...SETTINGS, temp_directory: spillFolder(options.target), ...limits }, async (db) => {
      const builder = new Builder(db, dir, options);
      for (const shard of left) {
        await builder.build(shard);
        left.delete(shard);
      }
    });
  try {
    await attempt({ memory_limit: MEMORY_LIMIT });
  } catch (error) {
    // A value of many megabytes needs more, and must not keep the rest of the store out.
    if (!isOutOfMemory(error)) throw error;
    await attempt({});
  }
}

class Builder {
  readonly #db: Connection;
  readonly #dir: string;
  readonly #options: BuildOptions;

  constructor(db: Connection, dir: string, options: BuildOptions) {
    this.#db = db;
    this.#dir = dir;
    this.#options = options;
  }

  build({ manifest, segments, slicing }: NewShard): Promise<void> {
    if (slicing) return this.#buildSlices(manifest, segments[0] as Segment, slicing);
    const rows = manifest.scores === undefined ? rowsOfSegments(segments, this.#options) : rowsOfScores(this.#dir);
    return this.#inNewFolder(manifest, (folder) => buildShard(this.#db, folder, rows));
  }

  async #buildSlices(manifest: ShardManifest, segment: Segment, slicing: Slicing): Promise<void> {
    const { done } = slicing;
    let slicer: Slicer | undefined;
    while (!slicer?.isEmpty) {
      const runs: string[] = [];
      await this.#inNewFolder(manifest, async (folder) => {
        // A prune since the segment was read could not have found this folder.
        if (!isAsListed(segment)) throw new SegmentGoneError(segment);
        const own = (slicer ??= new Slicer(segment, slicing, this.#options));
        await buildShard(this.#db, folder, own.next(runs));
        const total = own.isEmpty ? new Set([...done, ...runs]).size : undefined;
        const isWholeSegment = own.isEmpty && done.size === 0;
        if (!isWholeSegment) replaceManifest(folder, { ...manifest, slice: { runs, total } });
      });
      for (const id of runs) done.add(id);
    }
    this.#options.onSegmentRead(segment);
  }

  async #inNewFolder(manifest: ShardManifest, fill: (folder: string) => Promise<void>): Promise<void> {
    let folder: string | undefined;
    try {
      folder = createShard(this.#options.target, manifest);
      await fill(folder);
      publishShard(folder);
    } catch (cause) {
      const wasErased = /ENOENT|no such file/i.test(messageOf(cause)) || (folder !== undefined && !existsSync(folder));
      if (folder) await rm(folder, { recursive: true, force: true });
      throw cause instanceof SegmentGoneError || wasErased ? new OutdatedError(messageOf(cause), { cause }) : cause;
    }
    this.#options.onBuilt(folder);
  }
}
