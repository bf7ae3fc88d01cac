import { startChild } from "../database/child.ts";
import { BASE_SETTINGS, USE_UTC } from "../database/connect.ts";
import { isDamage } from "../database/errors.ts";
import { MountError } from "../store-index/mount.ts";
import { readStore } from "../store-index/read-store.ts";
import type { UntrustedQueryOptions, UntrustedQueryResult } from "../types.ts";
import { errorText } from "./error-text.ts";
import { checkWholeNumbers, QueryError } from "./errors.ts";
import { SANDBOX_PROGRAM, type SandboxReply, type SandboxRequest } from "./sandbox-program.ts";
import { toRows } from "./values.ts";

const SHUT = `SET enable_external_access = false; SET disabled_filesystems = 'LocalFileSystem';
  SET errors_as_json = true; SET lock_configuration = true`;
const START_TIMEOUT_MS = 60_000;

/** Runs one SELECT that someone else wrote, in a process that can read the traces and nothing else. */
export async function queryUntrusted(
  dir: string,
  sql: string,
  options: UntrustedQueryOptions = {},
): Promise<UntrustedQueryResult> {
  const { timeoutMs = 10_000, maxMemoryMb = 512, maxRows = 1000, maxBytes = 8 * 2 ** 20, signal } = options;
  checkWholeNumbers({ timeoutMs, maxMemoryMb, maxRows, maxBytes }, 1);
  return readStore(dir, options, (_db, mount) => {
    const request: SandboxRequest = {
      settings: { ...BASE_SETTINGS, memory_limit: `${Math.ceil(maxMemoryMb * 0.75)}MiB` },
      setup: `${USE_UTC}; ${mount}; ${SHUT}`,
      sql,
      maxRows,
      maxBytes,
      maxMemoryBytes: maxMemoryMb * 2 ** 20,
    };
    return askSandbox(request, timeoutMs, signal);
  });
}

async function askSandbox(
  request: SandboxRequest,
  timeoutMs: number,
  signal: AbortSignal | undefined,
): Promise<UntrustedQueryResult> {
  const child = startChild(SANDBOX_PROGRAM, signal);
  const closed = new Promise((resolve) => child.once("close", resolve));
  let timer: NodeJS.Timeout | undefined;
  let hasStarted = false;
  try {
    return await new Promise((resolve, reject) => {
      const overMemory = new QueryError(`The query needs more than ${request.maxMemoryBytes / 2 ** 20} MB of memory.`);
      timer = setTimeout(reject, START_TIMEOUT_MS, new Error("The process for the query did not start."));
      child.on("error", reject);
      child.on("close", () => reject(new QueryError("The query crashed DuckDB.")));
      child.on("message", (reply: SandboxReply) => {
        clearTimeout(timer);
        if (reply.type === "started") {
          hasStarted = true;
          timer = setTimeout(reject, timeoutMs, new QueryError(`The query took longer than ${timeoutMs} ms.`));
        } else if (reply.type === "rows") {
          resolve({ columns: reply.columns, rows: toRows(reply), truncated: reply.truncated });
        } else if (reply.type === "error") {
          const message = errorText(reply.message, request.sql);
          if (message.startsWith("Out of Memory")) reject(overMemory);
          else if (!hasStarted) reject(new MountError(message));
          else reject(isDamage(message) ? new Error(message) : new QueryError(message));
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
