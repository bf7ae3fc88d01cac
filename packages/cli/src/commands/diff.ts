import { diffMarkdown, diffRuns } from "@runtape/analysis";
import type { Run } from "@runtape/core";
import type { Command } from "commander";
import { diffLines } from "../terminal/diff-view.ts";
import { UsageError } from "../terminal/failure.ts";
import { printJson, printLines } from "../terminal/output.ts";
import { jsonOption, markdownOption, RUN_ARGUMENT, type MarkdownOptions } from "./options.ts";
import { loadRun } from "./store.ts";

export function registerDiff(program: Command): void {
  program
    .command("diff")
    .description("show what two runs did differently, and where they part")
    .argument("<a>", RUN_ARGUMENT)
    .argument("[b]", "the other run; without it, a replay or fork is compared with its original")
    .addOption(jsonOption())
    .addOption(markdownOption())
    .action(async (first: string, second: string | undefined, { dir, json, markdown }: MarkdownOptions) => {
      const run = await loadRun(dir, first);
      const diff =
        second === undefined ? diffRuns(await originalOf(dir, run), run) : diffRuns(run, await loadRun(dir, second));
      if (json) await printJson(diff);
      else if (markdown) process.stdout.write(diffMarkdown(diff));
      else await printLines(diffLines(diff));
    });
}

function originalOf(dir: string | undefined, run: Run): Promise<Run> {
  if (!run.replayOf) throw new UsageError("That run is not a replay, so name a second run to compare it with.");
  return loadRun(dir, run.replayOf);
}
