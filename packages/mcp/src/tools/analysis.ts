import { diffRuns, explainRun } from "@runtape/analysis";
import { runBrief, spanBrief } from "../briefs.ts";
import { listPage } from "../pages.ts";
import { defineTool, loadRun, offset, runName, type Tool } from "../tool.ts";

const MAX_SPAN_IDS = 10;

export const explainRunTool: Tool = defineTool({
  name: "explain_run",
  description:
    "Start here when an agent failed, looped, cost too much or answered wrongly. Gives a verdict and findings (loop, failing_tool, stale_context, context_growth, discarded_attempts, truncated_output, cache_miss, limit, crash), causes first, each with the span where it began, the money wasted and what to try. It is deterministic and calls no model.",
  input: { run: runName.default("last"), offset },
  async answer({ run: name, ...page }, context) {
    const run = await loadRun(name, context);
    const { findings, ...explanation } = explainRun(run);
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
    "Compares two runs turn by turn, such as a good run with a bad one, or an incident with its fork. Gives where they first part, the change in calls, tokens, cost and time, and the turns that differ.",
  input: { a: runName, b: runName.default("last"), offset },
  async answer({ a: first, b: second, ...page }, context) {
    const { a, b, turns, ...diff } = diffRuns(await loadRun(first, context), await loadRun(second, context));
    const different = turns.filter(({ same }) => !same).map(({ same: _same, ...pair }) => pair);
    const head = { ...diff, a: runBrief(a), b: runBrief(b), sameTurns: turns.length - different.length };
    return listPage(head, "differentTurns", different, page);
  },
});
