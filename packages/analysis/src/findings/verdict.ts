import type { Run } from "@runtape/core";
import { formatCost, formatUsd, plural } from "../format.ts";
import { describeError, describeLimit } from "../summarize.ts";
import type { Evidence } from "./evidence.ts";
import { endWithoutAnswer } from "./no-answer.ts";
import type { Finding } from "./types.ts";

/** How a run ended and the main causes, in a sentence or two. `wastedUsd` is what those causes wasted together. */
export function verdictOf(evidence: Evidence, causes: Finding[], endings: Finding[], wastedUsd: number | null): string {
  const { run } = evidence;
  const { turns, billed } = run.totals;
  const extent = `after ${plural(turns, "turn")}${billed.costUsd ? ` and ${formatCost(billed)}` : ""}`;
  const outcome = {
    running: `Still running ${extent}`,
    completed: `Completed ${extent}`,
    interrupted: `Paused for a person ${extent}`,
    stopped: `Stopped${run.stop ? ` by ${describeLimit(run.stop)}` : ""} ${extent}`,
    failed: `Failed ${extent}${run.error ? ` with "${describeError(run.error)}"` : ""}`,
    crashed: `Crashed ${extent}: ${endings.at(-1)?.title}`,
  }[run.status];
  const [main] = causes;
  if (!main) {
    if (endings.length > 0) return `${outcome}.`;
    if (!hasModelCall(run))
      return `${outcome}, ${run.status === "running" ? "with no model call yet" : "but no model call was recorded"}.`;
    const end = endWithoutAnswer(evidence);
    if (end) return `${outcome}, ending ${end}. No problem was found, but the outcome was not checked.`;
    return run.status === "completed"
      ? `${outcome}. No problem was found, but the answer was not checked.`
      : `${outcome}. No problem was found so far, but the answers were not checked.`;
  }
  const second = causes.find((cause) => cause.kind !== main.kind);
  // Two clauses about one tool name it once.
  const subject = main.title.slice(0, main.title.indexOf(" looped ") + 1);
  const sequel = second?.title.startsWith(subject) ? second.title.slice(subject.length) : second?.title;
  const story = sequel ? `${main.title} and ${sequel}` : main.title;
  const joint = run.status === "completed" ? ", but" : run.status === "crashed" ? ". Before that," : ":";
  return `${outcome}${joint} ${story}${wastedUsd ? `; ${formatUsd(wastedUsd)} was wasted` : ""}.`;
}

export function hasModelCall({ spans }: Run): boolean {
  return spans.some(({ kind }) => kind === "llm");
}
