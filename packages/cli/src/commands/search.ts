import { resolveStoreDir } from "@runtape/core/store";
import type { Command } from "commander";
import { indexOptions } from "../sql/progress.ts";
import { note, printJson, printLines } from "../terminal/output.ts";
import { hitLines } from "../terminal/search-view.ts";
import { addFilters, filterOf, type FilterOptions } from "./filters.ts";
import { type CommonOptions, jsonOption, limitOption, parseId } from "./options.ts";
import { loadRunId } from "./store.ts";

interface SearchOptions extends CommonOptions, FilterOptions {
  run?: string;
  limit?: number;
}

const DEFAULT_LIMIT = 20;

export function registerSearch(program: Command): void {
  const command = program
    .command("search")
    .description("find text in messages, tool data, errors, names and metadata, newest run first")
    .argument("<text>", "taken literally, in any letter case", parseId)
    .option("--run <run>", "only this run: the start of its id, or `last`")
    .addOption(limitOption(DEFAULT_LIMIT))
    .addOption(jsonOption("print an array of { runId, runName, spanId, turn, field, snippet }"))
    .action(async (text: string, options: SearchOptions) => {
      const { search } = await import("@runtape/duckdb");
      const { dir, json, limit = json ? Number.MAX_SAFE_INTEGER - 1 : DEFAULT_LIMIT } = options;
      const store = resolveStoreDir(dir);
      const run = options.run && (await loadRunId(store, options.run));
      const found = await search(store, text, { ...filterOf(options), ...indexOptions(), run, limit: limit + 1 });
      const hits = found.slice(0, limit);
      if (json) await printJson(hits);
      else if (found.length === 0) note(`Nothing in ${store} matches.`);
      else await printLines(hitLines(hits, text));
      if (found.length > limit) note(`These are the first ${limit}. For more, add --limit <count>.`);
    });
  addFilters(command);
}
