import { resolveStoreDir } from "@runtape/core/store";
import { type Command, Option } from "commander";
import { indexOptions } from "../sql/progress.ts";
import { note, printJson, printLines } from "../terminal/output.ts";
import { problemLines } from "../terminal/problems-view.ts";
import { addFilters, filterOf, type FilterOptions } from "./filters.ts";
import { type CommonOptions, jsonOption, limitOption } from "./options.ts";

interface ProblemsOptions extends CommonOptions, FilterOptions {
  sort?: "runs" | "cost";
  limit?: number;
}

const DEFAULT_LIMIT = 10;

export function registerProblems(program: Command): void {
  const command = program
    .command("problems")
    .description("list what goes wrong again and again, with what it wastes and when it began")
    .addOption(new Option("--sort <order>", "by runs (the default) or by money wasted").choices(["runs", "cost"]))
    .addOption(limitOption(DEFAULT_LIMIT))
    .addOption(jsonOption("print an array of { kind, title, runs, wastedUsd, firstSeen, lastSeen, exampleRunIds, … }"))
    .action(async (options: ProblemsOptions) => {
      const { findProblems } = await import("@runtape/duckdb");
      const { dir, json, sort: orderBy, limit = json ? undefined : DEFAULT_LIMIT } = options;
      const store = resolveStoreDir(dir);
      const found = await findProblems(store, { ...filterOf(options), ...indexOptions(), orderBy, limit });
      if (json) await printJson(found.problems);
      else if (found.runs === 0) note(`No run in ${store} matches.`);
      else await printLines(problemLines(found));
      if (found.total > found.problems.length) {
        note(`These are the first ${limit} of ${found.total}. For more, add --limit <count>.`);
      }
    });
  addFilters(command);
}
