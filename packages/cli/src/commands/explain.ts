import { explainRun, explanationMarkdown, runsToCompare } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { listRuns } from "@runtape/core/store";
import type { Command } from "commander";
import { explainedRunLines } from "../terminal/explanation-view.ts";
import { printJson, printLines } from "../terminal/output.ts";
import { jsonOption, markdownOption, RUN_ARGUMENT, type MarkdownOptions } from "./options.ts";
import { loadRun } from "./store.ts";

export function registerExplain(program: Command): void {
  program
    .command("explain")
    .description("say what went wrong in a run, where it began and what it cost")
    .argument("[run]", RUN_ARGUMENT, "last")
    .addOption(jsonOption("print { verdict, findings }"))
    .addOption(markdownOption())
    .action(async (name: string, { dir, json, markdown }: MarkdownOptions) => {
      const run = await loadRun(dir, name);
      const explanation = explainRun(run, {
        others: await runsToCompare(run, (limit) => newestRuns(dir, name, limit)),
      });
      if (json) await printJson(explanation);
      else if (markdown) process.stdout.write(explanationMarkdown(run, explanation));
      else await printLines(explainedRunLines(run, explanation));
    });
}

/** A trace file has no store to be compared with. Damage in other runs is not this run's concern. */
async function newestRuns(dir: string | undefined, name: string, limit: number): Promise<RunSummary[]> {
  if (/\.json$/i.test(name)) return [];
  return listRuns(dir, { limit, onWarning: () => {} });
}
