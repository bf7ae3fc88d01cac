import type { Command } from "commander";
import { jsonOption, type CommonOptions } from "./options.ts";

export function registerImport(program: Command): void {
  program
    .command("import")
    .description("add JSON trace files (runtape's or OpenJCK's) and OTLP/JSON to the store, redacted and each run once")
    .argument("<paths...>", "files, folders to search for .json, .jsonl and .ndjson, or - for standard input")
    .addOption(jsonOption("print the counts, and each file that failed"))
    .action(async (paths: string[], options: CommonOptions) => {
      await (await import("../import/run-import.ts")).runImport(paths, options);
    });
}
