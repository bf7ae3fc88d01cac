import { stripVTControlCharacters } from "node:util";
import { explainRun, formatCost, plural, shortId, sumCosts } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { groupBy } from "@runtape/core/adapter";
import { type CommandNote, listRuns, resolveStoreDir } from "@runtape/core/store";
import { loadRun } from "../commands/store.ts";
import { escapeLine } from "../terminal/escape.ts";
import { note, warn } from "../terminal/output.ts";
import { headingLines } from "../terminal/run-view.ts";
import { dirFlag, paragraph } from "../terminal/text.ts";

const MAX_VERDICTS = 5;

const NO_NODE =
  "No Node process loaded runtape. The command may not run on Node, or may start Node without NODE_OPTIONS, as sudo and a container do.";
const NO_CALL =
  "No model request was seen. If the program made one, its client may not use the global fetch, its API may be one that runtape does not know, or it may come from a process that was given an environment without NODE_OPTIONS.";

interface Stored {
  dir: string;
  run: RunSummary;
}

/** Says on standard error how the command's runs went, or why there may be none. */
export async function printVerdicts(notes: CommandNote[]): Promise<void> {
  const started = notes.filter((each) => each.event === "run");
  if (started.length === 0) return say(`runtape: Nothing was recorded. ${notes.length > 0 ? NO_CALL : NO_NODE}`);

  const stored: Stored[] = [];
  for (const [dir, runs] of groupBy(started, (each) => each.dir)) {
    const ids = new Set(runs.map(({ id }) => id));
    const where = ({ id }: RunSummary): boolean => ids.has(id);
    const found = dir === undefined ? [] : await listRuns(dir, { limit: ids.size, where, onWarning: warn });
    if (dir !== undefined) for (const run of found) stored.push({ dir, run });
    if (found.length === ids.size) continue;
    const why =
      dir === undefined ? "the recorder has `dir: false`" : `not in ${dir}, which was pruned or cannot be written`;
    say(`runtape: No verdict for ${plural(ids.size - found.length, "run")}: ${why}.`);
  }
  const shown = worthShowing(stored);
  for (const each of shown) await printVerdict(each);
  if (stored.length > 1) say(`\n${totalLine(stored, shown.length)}`);
}

/** The newest runs, with those that did not complete first in line. They come oldest first. */
function worthShowing(stored: Stored[]): Stored[] {
  const byAge = (a: Stored, b: Stored): number => a.run.startedAt.localeCompare(b.run.startedAt);
  const rank = ({ run }: Stored): number => (run.status === "completed" ? 0 : 1);
  return stored
    .toSorted((a, b) => rank(a) - rank(b) || byAge(a, b))
    .slice(-MAX_VERDICTS)
    .sort(byAge);
}

async function printVerdict({ dir, run: { id } }: Stored): Promise<void> {
  const run = await loadRun(dir, id);
  const elsewhere = dir === resolveStoreDir() ? "" : dirFlag(dir);
  const more = escapeLine(`More: npx runtape explain ${shortId(id)}${elsewhere}`);
  say(["", ...headingLines(run), ...paragraph(explainRun(run).verdict), more].join("\n"));
}

function totalLine(stored: Stored[], shown: number): string {
  const cost = formatCost(sumCosts(stored.map(({ run }) => run.totals.billed)));
  const byStatus = groupBy(stored, ({ run }) => run.status);
  const counts = [...byStatus.keys()].sort().map((status) => `${byStatus.get(status)?.length} ${status}`);
  const rest = shown < stored.length ? " To list them all: npx runtape runs" : "";
  return `${plural(stored.length, "run")} (${counts.join(", ")}), ${cost} in all.${rest}`;
}

/** The views choose their colours for standard output, which may be a terminal where standard error is a file. */
function say(text: string): void {
  note(stripVTControlCharacters(text));
}
