import { spawn } from "node:child_process";
import { OFFLINE, USE_UTC } from "../database/connect.ts";
import { indexPath, isDamage } from "../store-index/index-file.ts";
import { mountOf } from "../store-index/overlay.ts";
import { readStore, withRebuild } from "../store-index/read-store.ts";
import type { UntrustedQueryOptions, UntrustedQueryResult } from "../types.ts";
import { QueryError } from "./errors.ts";
import { SANDBOX_PROGRAM, type SandboxReply, type SandboxRequest } from "./sandbox-program.ts";
import { toRows } from "./values.ts";

const SHUT = `SET enable_external_access = false; SET disabled_filesystems = 'LocalFileSystem';
  SET lock_configuration = true`;
const START_TIMEOUT_MS = 60_000;

/** Runs one SELECT that someone else wrote, in a process that can read the traces and nothing else. */
export async function queryUntrusted(
  dir: string,
  sql: string,
  options: UntrustedQueryOptions = {},
): Promise<UntrustedQueryResult> {
  const { timeoutMs = 10_000, maxMemoryMb = 512, maxRows = 1000, maxBytes = 8 * 2 ** 20, signal } = options;
  for (const [name, value] of Object.entries({ timeoutMs, maxMemoryMb, maxRows, maxBytes })) {
    if (!Number.isSafeInteger(value) || value < 1) throw new RangeError(`${name} must be a whole number from 1.`);
  }
  const ask = (mount: string, onStart: () => void): Promise<UntrustedQueryResult> => {
    const request: SandboxRequest = {
      duckdb: duckdbFile(),
      settings: { ...OFFLINE, temp_directory: "", memory_limit: `${Math.ceil(maxMemoryMb * 0.75)}MiB` },
      setup: `${USE_UTC}; ${mount}; ${SHUT}`,
      sql,
      maxRows,
      maxBytes,
      maxMemoryBytes: maxMemoryMb * 2 ** 20,
    };
    return askSandbox(request, timeoutMs, signal, onStart);
  };
  return withRebuild(dir, options, async () => {
    const { answer } = await readStore(dir, options, async (_db, mount) => {
      // Once the child has the index open, this process's other queries may go ahead. An overlay must outlast it.
      let answer!: Promise<UntrustedQueryResult>;
      await new Promise<void>((release) => {
        answer = ask(mount, mount === mountOf(indexPath(dir)) ? release : () => {});
        answer.then(() => release(), release);
      });
      return { answer };
    });
    return answer;
  });
}

function duckdbFile(): string {
  // Looked up, since Turbopack turns the `resolve` of an imported `createRequire` into a module number.
  const { createRequire } = process.getBuiltinModule("node:module");
  // An ES module that was bundled as CommonJS has no URL.
  return createRequire(import.meta.url || __filename).resolve("@duckdb/node-api");
}

async function askSandbox(
  request: SandboxRequest,
  timeoutMs: number,
  signal: AbortSignal | undefined,
  onStart: () => void,
): Promise<UntrustedQueryResult> {
  // The child gets none of this process's variables, which may hold keys.
  const child = spawn(process.execPath, ["-e", SANDBOX_PROGRAM], {
    env: { ELECTRON_RUN_AS_NODE: "1" },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    windowsHide: true,
    signal,
  });
  const closed = new Promise((resolve) => child.once("close", resolve));
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const overMemory = new QueryError(`The query needs more than ${request.maxMemoryBytes / 2 ** 20} MB of memory.`);
      timer = setTimeout(reject, START_TIMEOUT_MS, new Error("The process for the query did not start."));
      child.on("error", reject);
      child.on("close", () => reject(new QueryError("The query crashed DuckDB.")));
      child.on("message", (reply: SandboxReply) => {
        clearTimeout(timer);
        if (reply.type === "started") {
          onStart();
          timer = setTimeout(reject, timeoutMs, new QueryError(`The query took longer than ${timeoutMs} ms.`));
        } else if (reply.type === "rows") {
          resolve({ columns: reply.columns, rows: toRows(reply), truncated: reply.truncated });
        } else if (reply.type === "error" && !reply.message.startsWith("Out of Memory")) {
          reject(isDamage(reply.message) ? new Error(reply.message) : new QueryError(reply.message));
        } else reject(overMemory);
      });
      child.send(request);
    });
  } finally {
    clearTimeout(timer);
    child.kill("SIGKILL");
    await closed;
  }
}
