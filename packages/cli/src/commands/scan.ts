import { plural, shortId } from "@runtape/analysis";
import { resolveStoreDir, scanStore } from "@runtape/core/store";
import type { Command } from "commander";
import { EXIT } from "../terminal/failure.ts";
import { note, printJson, printLines, warn } from "../terminal/output.ts";
import { tableLines } from "../terminal/table.ts";
import { collect, jsonOption, type CommonOptions } from "./options.ts";
import { checkStoreExists } from "./store.ts";

interface ScanOptions extends CommonOptions {
  field?: string[];
  pattern?: string[];
}

export function registerScan(program: Command): void {
  program
    .command("scan")
    .description("search the store for secrets that got through; exits with 1 on a find")
    .option("--field <name>", "also report the values of this field; may be repeated", collect)
    .option("--pattern <regexp>", "also report matches of this regular expression; may be repeated", collect)
    .addOption(jsonOption("print an array of finds"))
    .action(async ({ dir, json, field: fields, pattern = [] }: ScanOptions) => {
      const store = resolveStoreDir(dir);
      checkStoreExists(store);

      const redact = { fields, patterns: pattern.map((source) => new RegExp(source)) };
      const { runs, finds } = await scanStore(store, { redact, onWarning: warn });
      if (finds.length > 0) process.exitCode = EXIT.failed;
      if (json) return printJson(finds);
      if (finds.length === 0) return printLines([`No secrets found in ${plural(runs, "run")}.`]);

      const columns = ["RUN", "SPAN", "KIND", "WHERE"].map((header) => ({ header }));
      const rows = finds.map(({ runId, spanId, kind, path }) => [
        runId ? shortId(runId) : "–",
        spanId ?? "–",
        kind,
        path,
      ]);
      await printLines(tableLines(columns, rows, Infinity));
      note(
        `\nFound ${plural(finds.length, "secret")}. Revoke any that is live. \`runtape prune RUN\` deletes old runs.`,
      );
    });
}
