import type { Command } from "commander";
import type { ReportOptions } from "../sql/options.ts";
import { addFilters } from "./filters.ts";
import { csvOption, jsonOption, parseCount } from "./options.ts";

export function registerReport(program: Command): void {
  const command = program
    .command("report")
    .description("answer a ready-made question about the store")
    .argument("[name]", "the report; leave it out to list them")
    .option("--run <run>", "only this run: the start of its id, or `last`")
    .option("--limit <rows>", "the most rows to show (default: 50 in a table, all in JSON and CSV)", parseCount)
    .option("--by <key>", "cost: user, conversation, agent, model (the default), day or metadata.NAME")
    .option("--turns <n>", "long-runs: runs with more turns than this (default: 10)", parseCount)
    .option("--calls <n>", "before-stop: how many calls to show for each run (default: 5)", parseCount)
    .option("--sql", "print the report's query instead of running it")
    .addOption(jsonOption("print a JSON array of rows"))
    .addOption(csvOption())
    .action(async (name: string | undefined, options: ReportOptions) => {
      const { runReport } = await import("../sql/run-report.ts");
      await runReport(name, options);
    });
  addFilters(command);
}
