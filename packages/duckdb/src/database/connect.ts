import type { DuckDBConnection } from "@duckdb/node-api";

export type Connection = DuckDBConnection;
export type Settings = Record<string, string>;

/** Nothing may be fetched, loaded or spilled behind the user's back. JSON, Parquet and time zones are built in. */
export const BASE_SETTINGS: Settings = {
  autoinstall_known_extensions: "false",
  autoload_known_extensions: "false",
  temp_directory: "",
};
export const USE_UTC = "SET GLOBAL TimeZone = 'UTC'";

/** Runs `use` on a DuckDB of its own. The files that it attaches are checkpointed and unlocked afterwards. */
export async function withDuckDB<T>(settings: Settings, use: (db: Connection) => Promise<T>): Promise<T> {
  // Loading takes about 100 ms, which an app should not pay for importing the sink.
  const { DuckDBInstance } = await import("@duckdb/node-api");
  const instance = await DuckDBInstance.create(":memory:", { ...BASE_SETTINGS, ...settings });
  const db = await instance.connect();
  try {
    await db.run(USE_UTC);
    return await use(db);
  } finally {
    db.closeSync();
    instance.closeSync();
  }
}

/** The rows of a query whose columns the caller knows. */
export async function select<T>(db: Connection, sql: string): Promise<T[]> {
  return (await db.runAndReadAll(sql)).getRowObjectsJS() as T[];
}
