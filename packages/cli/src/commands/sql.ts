import type { Command } from "commander";
import type { SqlOptions } from "../sql/options.ts";
import { csvOption, jsonOption } from "./options.ts";

export function registerSql(program: Command): void {
  program
    .command("sql")
    .description("query the store with DuckDB SQL")
    .argument("[query]", "the SQL, or - to read it from standard input; leave it out to see the tables")
    .addOption(jsonOption("print a JSON array of rows"))
    .addOption(csvOption())
    .action(async (query: string | undefined, options: SqlOptions) => {
      const { runSql } = await import("../sql/run-sql.ts");
      await runSql(query, options);
    });
}
