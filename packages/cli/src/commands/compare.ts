import { resolveStoreDir } from "@runtape/core/store";
import type { RunGroup } from "@runtape/duckdb";
import type { Command } from "commander";
import { indexOptions } from "../sql/progress.ts";
import { comparisonLines } from "../terminal/comparison-view.ts";
import { printJson, printLines } from "../terminal/output.ts";
import { addFilters, filterOf, type FilterOptions } from "./filters.ts";
import { type CommonOptions, jsonOption, parsePair } from "./options.ts";

export function registerCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("say what got better and worse between two groups of runs, such as two releases")
    .argument("<key=a>", "a key of the metadata, or user, conversation, model or agent, and its value", parseGroup)
    .argument("<key=b>", "the group that is judged against the first", parseGroup)
    .addOption(jsonOption("print { a, b, runsInBoth, measures }"))
    .action(async (a: RunGroup, b: RunGroup, options: CommonOptions & FilterOptions) => {
      const { compareRuns } = await import("@runtape/duckdb");
      const store = resolveStoreDir(options.dir);
      const comparison = await compareRuns(store, a, b, { ...filterOf(options), ...indexOptions() });
      if (options.json) await printJson(comparison);
      else await printLines(comparisonLines(comparison));
    });
  addFilters(command);
}

function parseGroup(text: string): RunGroup {
  const [key, value] = parsePair(text);
  return { key, value };
}
