import type { Sink } from "@runtape/core";
import type * as t from "./types.ts";

export { tables } from "./schema/tables.ts";
export type * from "./types.ts";

/** The query itself is at fault, or passed a cap. The message is DuckDB's own. */
export class QueryError extends Error {}
export const reports: t.Report[] = [];
export declare function catchUp(dir: string, options?: t.IndexOptions): Promise<void>;
export declare function query(dir: string, sql: string, options?: t.QueryOptions): Promise<t.QueryResult>;
export declare function queryUntrusted(
  dir: string,
  sql: string,
  options?: t.UntrustedQueryOptions,
): Promise<t.UntrustedQueryResult>;
export declare function search(dir: string, text: string, options?: t.SearchOptions): Promise<t.SearchHit[]>;
export declare function findRuns(dir: string, options?: t.FindRunsOptions): Promise<t.RunPage>;
export declare function exportDuckdb(dir: string, file: string, options?: t.ExportOptions): Promise<t.Exported>;
/** Writes one `<table>.parquet` per table into `folder`. */
export declare function exportParquet(dir: string, folder: string, options?: t.ExportOptions): Promise<t.Exported>;
export declare function duckdbSink(options: { path: string }): Sink;
/** Call it after a prune: it removes the index's files, and the next query rebuilds them. */
export declare function purgeIndex(dir: string): Promise<void>;
