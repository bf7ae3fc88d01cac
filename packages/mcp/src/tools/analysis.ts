import { diffRuns, explainRun, runsToCompare, type Parting, type TurnPair } from "@runtape/analysis";
import { groupBy } from "@runtape/core/adapter";
import { readRunAmongNewest } from "@runtape/core/store";
import { runBrief, spanBrief } from "../briefs.ts";
import { listPage } from "../pages.ts";
import { defineTool, loadRun, offset, runName, type Tool } from "../tool.ts";

const MAX_SPAN_IDS = 10;

export const explainRunTool: Tool = defineTool({
  name: "explain_run",
  description:
    "Start here when an agent failed, looped, cost too much or answered wrongly. Gives a verdict and findings, each with the span that it blames, the money wasted and what to try. Problems come first: signs that the run went wrong, such as a loop, a failing tool or a crash. Remarks follow: costs and habits that healthy runs have too. It does not check whether the answer is right. It is deterministic and calls no model.",
  input: { run: runName.default("last"), offset },
  async answer({ run: name, ...page }, context) {
    const { run, newest } = readRunAmongNewest(context.dir, name, context);
    const others = await runsToCompare(run, newest);
    const { findings, ...explanation } = explainRun(run, { others });
    const spans = new Map(run.spans.map((span) => [span.id, span]));
    const rows = findings.map(({ spanIds, ...finding }) => {
      const first = spans.get(spanIds[0] ?? "");
      const evidence = { spanCount: spanIds.length, spanIds: spanIds.slice(0, MAX_SPAN_IDS) };
      return { ...finding, ...evidence, firstSpan: first && spanBrief(first) };
    });
    // A failure with no finding, such as a refused request, is explained by its span and its stack.
    const failed = run.status === "failed" ? run.spans.findLast(({ status }) => status === "error") : undefined;
    const failure = run.status === "failed" && { error: run.error, lastFailedSpan: failed && spanBrief(failed) };
    return listPage({ ...explanation, ...failure, totalFindings: rows.length }, "findings", rows, page);
  },
});

export const diffRunsTool: Tool = defineTool({
  name: "diff_runs",
  description:
    "Compares two runs turn by turn, such as a good run with a bad one, or an incident with its fork. Gives the actions that only one run took, where they first part, the change in calls, tokens, cost and time, and the turns that differ, each with its differences.",
  input: { a: runName, b: runName.default("last"), offset },
  async answer({ a: first, b: second, ...page }, context) {
    const { a, b, turns, differences, ...diff } = diffRuns(
      await loadRun(first, context),
      await loadRun(second, context),
    );
    const bySpan = groupBy(differences, ({ spanIds }) => `${spanIds.a ? "a" : "b"} ${spanIds.a ?? spanIds.b}`);
    const differencesIn = (pair: TurnPair): Parting[] =>
      (["a", "b"] as const).flatMap(
        (side) => pair[side]?.spanIds.flatMap((id) => bySpan.get(`${side} ${id}`) ?? []) ?? [],
      );
    const different = turns.flatMap((pair) =>
      pair.same ? [] : { turn: pair.turn, a: pair.a, b: pair.b, differences: differencesIn(pair) },
    );
    const head = { ...diff, a: runBrief(a), b: runBrief(b), sameTurns: turns.length - different.length };
    return listPage(head, "differentTurns", different, page);
  },
});
