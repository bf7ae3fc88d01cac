import type { Settings } from "../database/connect.ts";
import type { RawRows } from "./values.ts";

export interface SandboxRequest {
  settings: Settings;
  /** Opens the traces and then shuts everything else. */
  setup: string;
  sql: string;
  maxRows: number;
  maxBytes: number;
  maxMemoryBytes: number;
}

export type SandboxReply =
  | { type: "started" | "memory" }
  | { type: "error"; message: string }
  | ({ type: "rows"; truncated: boolean } & RawRows);

/** The child process. */
export const SANDBOX_PROGRAM = `
const { serialize } = require("node:v8");

async function answer(request) {
  const { DuckDBInstance, JSDuckDBValueConverter } = duckdb;
  const db = await (await DuckDBInstance.create(":memory:", request.settings)).connect();
  await db.run(request.setup);
  // DuckDB's own limit leaves out the values that an expression builds.
  const ceiling = process.memoryUsage.rss() + request.maxMemoryBytes;
  setInterval(() => process.memoryUsage.rss() > ceiling && process.send({ type: "memory" }, die), 10);
  process.send({ type: "started" });
  const wrapper = "FROM query($1) LIMIT " + (request.maxRows + 1);
  const result = await db.run(wrapper, [request.sql]);
  const reply = { type: "rows", columns: result.deduplicatedColumnNames(), types: result.columnTypes().map(String), rows: [] };
  let bytes = 0;
  for (let index = 0; index < result.chunkCount; index++) {
    const chunk = result.getChunk(index);
    for (let at = 0; at < chunk.rowCount; at++) {
      const row = chunk.convertRowValues(at, JSDuckDBValueConverter);
      bytes += serialize(row).length;
      if (reply.rows.length === request.maxRows || bytes > request.maxBytes) return { ...reply, truncated: true };
      reply.rows.push(row);
    }
  }
  return { ...reply, truncated: false };
}

process.on("message", (request) =>
  answer(request).then((reply) => process.send(reply), (error) => process.send({ type: "error", message: error.message })),
);
`;
