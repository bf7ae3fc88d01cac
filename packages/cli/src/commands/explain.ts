import type { Command } from "commander";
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
      const { explainRun, explanationMarkdown } = await import("@runtape/analysis");
      const run = await loadRun(dir, name);
      const explanation = explainRun(run);
      if (json) await printJson(explanation);
      else if (markdown) process.stdout.write(explanationMarkdown(run, explanation));
      else await printLines((await import("../terminal/explanation-view.ts")).explainedRunLines(run, explanation));
    });
}
