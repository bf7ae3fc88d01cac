import type { Command } from "commander";
import type { EvalFlags } from "../eval/run-eval.ts";
import { jsonOption, markdownOption, parseId } from "./options.ts";

export function registerEval(program: Command): void {
  program
    .command("eval")
    .description("test a change to an agent against its recorded runs")
    .argument("<file>", "a module whose default export is defineEval({ cases, task })")
    .option("--case <name>", "run only this case: its file's name, or the start of it", parseId)
    .option("--accept", "make the new runs the cases, apart from those that failed")
    .addOption(jsonOption())
    .addOption(markdownOption())
    .action(async (file: string, flags: EvalFlags) => {
      const { runEval } = await import("../eval/run-eval.ts");
      await runEval(file, flags);
    });
}
