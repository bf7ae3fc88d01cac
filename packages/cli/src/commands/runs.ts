import { listRuns, resolveStoreDir, selectionOf } from "@runtape/core/store";
import type { Command } from "commander";
import { note, printJson, printLines, warn } from "../terminal/output.ts";
import { runsLines } from "../terminal/runs-view.ts";
import { addFilters, filterOf, type FilterOptions, isFiltered } from "./filters.ts";
import { jsonOption, limitOption, type CommonOptions } from "./options.ts";

interface RunsOptions extends CommonOptions, FilterOptions {
  limit?: number;
  all?: boolean;
}

const DEFAULT_LIMIT = 20;

export function registerRuns(program: Command): void {
  const command = program
    .command("runs")
    .description("list runs, newest first")
    .addOption(limitOption(DEFAULT_LIMIT))
    .option("-a, --all", "list every run that matches")
    .addOption(jsonOption("print an array of runs without their spans"))
    .action(listMatching);
  addFilters(command);
}

async function listMatching({ dir, json, all, limit: asked, ...filters }: RunsOptions): Promise<void> {
  const limit = asked ?? (all || json ? Infinity : DEFAULT_LIMIT);
  const found = await listRuns(dir, { ...selectionOf(dir, filterOf(filters)), limit: limit + 1, onWarning: warn });
  const runs = found.slice(0, limit);
  if (json) await printJson(runs);
  else if (runs.length > 0) await printLines(runsLines(runs));

  if (found.length > limit) note(`These are the newest ${limit}. For more, add --limit <count> or --all.`);
  if (found.length > 0 || json) return;
  const store = resolveStoreDir(dir);
  if (isFiltered(filters)) note(`No run in ${store} matches.`);
  else note(`There are no runs in ${store}. \`runtape demo\` records one.`);
}
