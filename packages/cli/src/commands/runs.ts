import type { RUN_STATUSES, RunStatus } from "@runtape/core";
import type { RunFilter } from "@runtape/core/store";
import { InvalidArgumentError, type Command } from "commander";
import { note, printJson, printLines, warn } from "../terminal/output.ts";
import { jsonOption, parseAmount, parseCount, parseMoment, type CommonOptions } from "./options.ts";

interface RunsOptions extends CommonOptions, RunFilter {
  limit?: number;
  all?: boolean;
}

/** Spelt out, so that `--help` does not load the core. Its type holds it to the core's list. */
const STATUSES: typeof RUN_STATUSES = ["running", "completed", "failed", "stopped", "interrupted", "crashed"];
const DEFAULT_LIMIT = 20;

export function registerRuns(program: Command): void {
  program
    .command("runs")
    .description("list runs, newest first")
    .option("--status <list>", `any of ${STATUSES.join(", ")}`, parseStatuses)
    .option("--name <text>", "the name holds this text")
    .option("--text <text>", "the id, name, error or metadata holds this text")
    .option("--metadata <key=value>", "the metadata has this value; may be repeated", parsePair)
    .option("--since <when>", "started since an age (30m, 12h, 7d) or a date", parseMoment)
    .option("--until <when>", "started before an age or a date", parseMoment)
    .option("--min-cost <usd>", "cost this much or more", parseAmount)
    .option("--min-turns <count>", "took this many turns or more", parseCount)
    .option("-n, --limit <count>", `list this many (default: ${DEFAULT_LIMIT}, or all in JSON)`, parseCount)
    .option("-a, --all", "list every run that matches")
    .addOption(jsonOption("print an array of runs without their spans"))
    .action(listMatching);
}

async function listMatching({ dir, json, all, limit: asked, ...filters }: RunsOptions): Promise<void> {
  const { listRuns, matchesFilter, resolveStoreDir } = await import("@runtape/core/store");
  const limit = asked ?? (all || json ? Infinity : DEFAULT_LIMIT);
  const found = await listRuns(dir, { limit: limit + 1, where: (run) => matchesFilter(run, filters), onWarning: warn });
  const runs = found.slice(0, limit);
  if (json) await printJson(runs);
  else if (runs.length > 0) await printLines((await import("../terminal/runs-view.ts")).runsLines(runs));

  if (found.length > limit) note(`These are the newest ${limit}. For more, add --limit <count> or --all.`);
  if (found.length > 0 || json) return;
  const store = resolveStoreDir(dir);
  const isFiltered = Object.keys(filters).length > 0;
  note(isFiltered ? `No run in ${store} matches.` : `There are no runs in ${store}. \`runtape demo\` records one.`);
}

function parseStatuses(text: string, earlier: RunStatus[] = []): RunStatus[] {
  const statuses = text.split(",").map((word) => {
    const status = STATUSES.find((known) => known === word.trim().toLowerCase());
    if (!status) throw new InvalidArgumentError(`Choose from ${STATUSES.join(", ")}.`);
    return status;
  });
  return [...earlier, ...statuses];
}

function parsePair(text: string, earlier: [string, string][] = []): [string, string][] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Give a key and a value, such as user=42.");
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}
