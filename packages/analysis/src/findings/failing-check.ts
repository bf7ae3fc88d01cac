import { excerpt } from "../format.ts";
import { runsCheck, runsScript } from "../tools/shell.ts";
import { admissionOf } from "./admission.ts";
import { sameCalls, type Evidence, type Suspicion, type ToolUse } from "./evidence.ts";
import { lastOf, type NonEmpty } from "./non-empty.ts";

/** How many of the last commands are searched for one that ran a failed command again, as a part of itself. */
const LOOKBACK = 100;
const ADVICE = "Run the command yourself before you use the result, or have the loop go on until it passes.";

/** A run that completed although its last tests, build or lint had failed, or although a script had stopped working. */
export function findFailingChecks({ run, tools, answers }: Evidence): Suspicion[] {
  const commands = tools.filter((use) => use.command !== undefined);
  // A failure with no working command after it is a failing tool.
  if (run.status !== "completed" || !commands.at(-1)?.succeeded) return [];
  const latest = commands.slice(-LOOKBACK);
  const broken = sameCalls(commands)
    .find((uses) => wasLeftBroken(uses, latest))
    ?.at(-1);
  if (broken) {
    return [
      {
        kind: "failing_check",
        severity: "problem",
        title: "a command that had worked was left failing",
        signature: "a command that had worked was left failing",
        message: `"${excerpt(broken.command)}" had worked earlier. ${outcomeOf(broken)}`,
        advice: ADVICE,
        spans: [broken.span],
      },
    ];
  }
  const last = commands.findLast(({ command = "" }) => runsCheck(command));
  if (last?.failure == null) return [];
  const replies = answers.filter(({ text }) => text !== "");
  return [
    {
      kind: "failing_check",
      severity: admissionOf(last, replies) ? "remark" : "problem",
      title: "a check was left failing",
      signature: "a check was left failing",
      message: `"${excerpt(last.command)}" failed, and the run completed all the same. ${outcomeOf(last)}`,
      advice: ADVICE,
      spans: [last.span],
    },
  ];
}

function wasLeftBroken(uses: NonEmpty<ToolUse>, latest: ToolUse[]): boolean {
  const { command = "", succeeded, order } = lastOf(uses);
  if (succeeded || !uses.some((use) => use.succeeded) || !(runsCheck(command) || runsScript(command))) return false;
  return !latest.some((use) => use.order > order && use.succeeded && use.command?.includes(command));
}

function outcomeOf({ span, failure }: ToolUse): string {
  return `The last time that it ran, in turn ${span.turn}, it gave: "${excerpt(failure, 160)}".`;
}
