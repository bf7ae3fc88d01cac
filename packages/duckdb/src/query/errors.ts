import { tables } from "../schema/tables.ts";

/** The query is at fault, or passed a cap. The message is DuckDB's own, or names the cap. */
export class QueryError extends Error {
  override name = "QueryError";
}

/** One line per table with its columns, to show beside a `QueryError`. */
export function describeTables(): string {
  return tables.map(({ name, columns }) => `${name}(${columns.map((column) => column.name).join(", ")})`).join("\n");
}
