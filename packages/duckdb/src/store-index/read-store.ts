import { existsSync, mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { removeShards, spillFolder } from "@runtape/core/store";
import { type Connection, withDuckDB } from "../database/connect.ts";
import { isDamage, isUnwritable, messageOf } from "../database/errors.ts";
import { inTurn } from "../database/queue.ts";
import type { IndexOptions } from "../types.ts";
import { buildShards, OutdatedError } from "./build-shards.ts";
import { mount, MountError } from "./mount.ts";
import { planCatchUp } from "./plan.ts";
import { isWhole } from "./shard-files.ts";

/** After others have replaced its shards this often, a query builds what it lacks where they cannot see it. */
const LOSSES_IN_PUBLIC = 3;
const MAX_SETBACKS = 100;

/** `mount` is the SQL that made `db`'s tables, for another process to do the same. */
type Use<T> = (db: Connection, mount: string) => Promise<T>;

/** Runs `use` on the tables of a store, which hold at least what its journal held when this was called. */
export async function readStore<T>(dir: string, options: IndexOptions, use: Use<T>): Promise<T> {
  // Two spellings of one store must share a queue.
  const reading = new Reading(existsSync(dir) ? realpathSync(dir) : resolve(dir), options);
  try {
    for (;;) {
      try {
        return await reading.attempt(use);
      } catch (error) {
        reading.recoverFrom(error);
      }
    }
  } finally {
    await reading.close();
  }
}

/**
 * One query's use of the index. Shards never change, so nothing is locked: when a prune or another query removes one
 * before it is open, the plan is made again.
 */
class Reading {
  readonly #dir: string;
  readonly #options: IndexOptions;
  /** The folders of the shards that the current attempt relies on. */
  #folders: string[] = [];
  #distrusted = new Set<string>();
  #setbacks = 0;
  #losses = 0;
  /** Takes the new shards, for this query alone, if the store cannot. */
  #privateDir: string | undefined;

  constructor(dir: string, options: IndexOptions) {
    this.#dir = dir;
    this.#options = options;
  }

  attempt<T>(use: Use<T>): Promise<T> {
    return withDuckDB({ temp_directory: spillFolder(this.#dir) }, async (db) => {
      const sql = await inTurn(this.#dir, async () => {
        await this.#catchUp();
        return mount(db, this.#folders);
      });
      return use(db, sql);
    });
  }

  /** Throws the error, unless another attempt may do better. */
  recoverFrom(error: unknown): void {
    if (error instanceof OutdatedError || (error instanceof MountError && !this.#folders.every(isWhole))) {
      if (++this.#setbacks > MAX_SETBACKS) throw error;
      if (error instanceof MountError && ++this.#losses >= LOSSES_IN_PUBLIC) this.#goPrivate();
    } else if ((error instanceof MountError || isDamage(error)) && this.#distrusted.size === 0 && this.#folders[0]) {
      // Damage to a block shows only when a statement reads it, and DuckDB does not say in which file.
      this.#options.onWarning?.(`Rebuilding the index, which cannot be used: ${messageOf(error).split("\n")[0]}`);
      this.#distrusted = new Set(this.#folders);
    } else throw error;
  }

  async close(): Promise<void> {
    if (this.#privateDir) await rm(this.#privateDir, { recursive: true, force: true });
  }

  async #catchUp(): Promise<void> {
    const { onProgress, onWarning = () => {} } = this.#options;
    const { kept, obsolete, missing } = planCatchUp(this.#dir, this.#distrusted);
    this.#folders = kept;
    await this.#orGoPrivate(() => removeShards(this.#dir, obsolete));
    const totalBytes = missing.flatMap(({ segments }) => segments).reduce((sum, { size }) => sum + size, 0);
    let doneBytes = 0;
    const advance = ({ size }: { size: number }): void => {
      doneBytes = Math.min(doneBytes + size, totalBytes);
      onProgress?.({ doneBytes, totalBytes });
    };
    if (totalBytes > 0) advance({ size: 0 });
    const left = new Set(missing);
    const build = (): Promise<void> =>
      buildShards(this.#dir, left, {
        target: this.#privateDir ?? this.#dir,
        onWarning,
        onSegmentRead: advance,
        onBuilt: (folder) => this.#folders.push(folder),
      });
    if (left.size > 0 && !(await this.#orGoPrivate(build))) await build();
  }

  /** Gives false if the store is read-only or full. */
  async #orGoPrivate(write: () => Promise<void>): Promise<boolean> {
    try {
      await write();
      return true;
    } catch (error) {
      if (!isUnwritable(error)) throw error;
      this.#goPrivate();
      return false;
    }
  }

  #goPrivate(): void {
    this.#privateDir ??= mkdtempSync(join(tmpdir(), "runtape-index-"));
  }
}
