import { formatCount, formatShare, formatWaste, plural, shortId } from "@runtape/analysis";
import type { Problem, ProblemPage } from "@runtape/duckdb";
import { style } from "./style.ts";
import { dotted, localMinute, paragraph } from "./text.ts";

const INDENT = "  ";

export function* problemLines({ problems, runs, runsWithProblem }: ProblemPage): Generator<string> {
  if (runsWithProblem === 0) yield `No problem was found in ${plural(runs, "run")}, but the answers were not checked.`;
  else yield `${formatCount(runsWithProblem)} of ${plural(runs, "run")} had a problem.`;
  for (const problem of problems) yield* linesOf(problem, runs);
}

function* linesOf(problem: Problem, allRuns: number): Generator<string> {
  const { kind, title, runs, runsWithoutCost, firstSeen, lastSeen, firstRelease } = problem;
  const waste = formatWaste(problem);
  const figures = dotted([
    kind,
    `${plural(runs, "run")} (${formatShare(runs / allRuns)})`,
    waste && `${waste}${runsWithoutCost > 0 ? "+" : ""} wasted`,
  ]);
  const release = firstRelease === null ? "" : ` in release ${firstRelease}`;
  const [newest, ...others] = problem.exampleRunIds.map(shortId);
  yield "";
  yield* paragraph(title).map((line) => style.bold(line));
  yield* paragraph(figures, INDENT);
  yield* paragraph(`First seen ${localMinute(firstSeen)}${release}, last seen ${localMinute(lastSeen)}.`, INDENT);
  const example = `Run ${newest}: ${problem.message}${others.length > 0 ? ` Also in ${others.join(" and ")}.` : ""}`;
  yield* paragraph(example, INDENT).map((line) => style.dim(line));
}
