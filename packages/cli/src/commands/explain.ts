import { explainRun, explanationMarkdown, runsToCompare } from "@runtape/analysis";
import type { Run, RunSummary } from "@runtape/core";
import { isTraceFileName, readRunAmongNewest } from "@runtape/core/store";
import type { Command } from "commander";
import { explainedRunLines } from "../terminal/explanation-view.ts";
import { printJson, printLines, warn } from "../terminal/output.ts";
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
      const { run, others } = await loadWithOthers(dir, name);
      const explanation = explainRun(run, { others });
      if (json) await printJson(explanation);
      else if (markdown) process.stdout.write(explanationMarkdown(run, explanation));
      else await printLines(explainedRunLines(run, explanation));
    });
}

/** A trace file has no store to be compared with. */
async function loadWithOthers(dir: string | undefined, name: string): Promise<{ run: Run; others: RunSummary[] }> {
  if (isTraceFileName(name)) return { run: await loadRun(dir, name), others: [] };
  const { run, newest } = readRunAmongNewest(dir, name, { onWarning: warn });
  return { run, others: await runsToCompare(run, newest) };
}
