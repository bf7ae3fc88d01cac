import { findSpan } from "@runtape/analysis";
import type { Command } from "commander";
import { printJson, printLines } from "../terminal/output.ts";
import { runLines } from "../terminal/run-view.ts";
import { spanLines } from "../terminal/span-view.ts";
import { jsonOption, RUN_ARGUMENT, type CommonOptions } from "./options.ts";
import { loadRun } from "./store.ts";

interface ShowOptions extends CommonOptions {
  all?: boolean;
}

export function registerShow(program: Command): void {
  program
    .command("show")
    .description("print a run as a tree, or one of its spans in full")
    .argument("[run]", RUN_ARGUMENT, "last")
    .argument("[span]", "a span's number in the tree, or its id")
    .option("-a, --all", "list repeats one by one")
    .addOption(jsonOption("print the run, or the span, as JSON"))
    .action(async (name: string, spanName: string | undefined, { dir, json, all }: ShowOptions) => {
      const run = await loadRun(dir, name);
      const span = spanName === undefined ? undefined : findSpan(run, spanName);
      if (json) await printJson(span ?? run);
      else if (span) await printLines(spanLines(run, span));
      else await printLines(runLines(run, { fold: !all }));
    });
}
