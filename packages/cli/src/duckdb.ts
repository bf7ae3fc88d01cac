export * from "@runtape/duckdb";
