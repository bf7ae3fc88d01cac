import type { ChildProcess } from "node:child_process";
import { startChild } from "../database/child.ts";
import { BASE_SETTINGS } from "../database/connect.ts";

const IDLE_MS = 30_000;

const PROGRAM = `
let instance, db;
async function answer({ sql, params }) {
  if (sql === undefined) {
    db?.closeSync();
    instance?.closeSync();
    instance = db = undefined;
    return [];
  }
  instance ??= await duckdb.DuckDBInstance.create(":memory:", ${JSON.stringify(BASE_SETTINGS)});
  db ??= await instance.connect();
  return (await db.runAndReadAll(sql, params)).getRowObjectsJS();
}
// The app decides what a signal to its process group means, and may have rows left to write.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
process.on("message", (request) =>
  answer(request).then((rows) => process.send({ rows }), (error) => process.send({ error: error.message })),
);`;

export type Sql = <Row = never>(sql: string, params?: string[]) => Promise<Row[]>;

/**
 * A DuckDB in a process of its own. File locks belong to a process: within the app's, DuckDB would write a file that
 * the app has open, and closing it would drop the app's lock.
 */
export class WriterProcess {
  #child: ChildProcess | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  /** Runs `task` on a new DuckDB. The files that it attaches are checkpointed and unlocked afterwards. */
  async use<T>(signal: AbortSignal, task: (sql: Sql) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    clearTimeout(this.#idleTimer);
    const child = this.#child?.connected ? this.#child : startChild(PROGRAM).on("error", () => {});
    this.#child = child;
    const stop = (): void => this.stop();
    signal.addEventListener("abort", stop);
    child.ref();
    // Under Bun the channel has no such methods, and goes with the child.
    child.channel?.ref?.();
    try {
      return await task((sql, params) => ask(child, { sql, params }));
    } finally {
      await ask(child, {}).catch(() => child.kill("SIGKILL"));
      signal.removeEventListener("abort", stop);
      child.unref();
      child.channel?.unref?.();
      this.#idleTimer = setTimeout(stop, IDLE_MS).unref();
    }
  }

  stop(): void {
    clearTimeout(this.#idleTimer);
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}

function ask<Row>(child: ChildProcess, request: object): Promise<Row[]> {
  return new Promise((resolve, reject) => {
    const settle = ({ rows, error }: { rows?: Row[]; error?: string }): void => {
      child.off("message", settle).off("disconnect", onEnd).off("error", onError);
      if (rows) resolve(rows);
      else reject(new Error(error));
    };
    const onEnd = (): void => settle({ error: "the process that writes it has ended" });
    const onError = ({ message }: Error): void => settle({ error: message });
    child.on("message", settle).on("disconnect", onEnd).on("error", onError);
    child.send(request);
  });
}
