import { findSpan, formatScore, shortId } from "@runtape/analysis";
import type { Score } from "@runtape/core";
import { addScore, listRuns, realRunName } from "@runtape/core/store";
import type { Command } from "commander";
import { escapeLine } from "../terminal/escape.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { jsonOption, parseId, parseScoreValue, type CommonOptions } from "./options.ts";
import { loadRun } from "./store.ts";

interface ScoreOptions extends CommonOptions {
  comment?: string;
  span?: string;
}

/** Scoring the run warns of any damage. */
const QUIETLY = { onWarning: (): void => {} };

export function registerScore(program: Command): void {
  program
    .command("score")
    .description("judge a run; a later score of one name replaces the earlier")
    .argument("<run>", "the start of a run's id, or `last` for the newest that is not a replay or a test", parseId)
    .argument("<name>", "what is judged, such as helpful", parseId)
    .argument("<value>", "a number, true, false or a word", parseScoreValue)
    .option("--comment <text>", "why")
    .option("--span <span>", "the span that it is about: its number in the tree, or its id")
    .addOption(jsonOption("print the score as it was stored"))
    .action(async (given: string, name: string, value: Score["value"], { dir, json, comment, span }: ScoreOptions) => {
      const run = realRunName(dir, given, QUIETLY);
      const [newest] = run === given ? [] : await listRuns(dir, { ...QUIETLY, limit: 1 });
      if (newest && newest.id !== run)
        note(
          `The newest run, ${shortId(newest.id)}, is a replay or a test, and was passed over. To score it, give its id.`,
        );
      const spanId = span === undefined ? undefined : findSpan(await loadRun(dir, run), span).id;
      const score = await addScore(dir, run, { name, value, comment, spanId });
      if (json) await printJson(score);
      else print(escapeLine(`Scored ${shortId(score.runId)}: ${formatScore(score)}`));
    });
}
