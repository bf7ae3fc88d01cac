import { outlineRows, outlineRun, type OutlineRow } from "@runtape/analysis";
import { z } from "zod";
import { runBrief, spanBrief } from "../briefs.ts";
import { listPage } from "../pages.ts";
import { defineTool, limit, loadRun, offset, runName, type Tool } from "../tool.ts";

export const getRunTool: Tool = defineTool({
  name: "get_run",
  description:
    "Gives a run's outline: its model calls, tool calls and steps in order, each with its id, turn, status, cost and a glimpse of its content. A stretch that repeats is folded into one row, followed by its first round. Use get_span for a whole payload.",
  input: {
    run: runName.default("last"),
    fold: z.boolean().default(true).describe("false lists every repeat"),
    limit: limit(100),
    offset,
  },
  async answer({ run: name, fold, ...page }, context) {
    const run = await loadRun(name, context);
    const { error, stop, limits, spans } = run;
    const head = { ...runBrief(run), error: error ?? undefined, stop: stop ?? undefined, limits };
    const rows = Array.from(outlineRows(outlineRun(run, { fold })), rowOf);
    return listPage({ ...head, spanCount: spans.length, totalRows: rows.length }, "outline", rows, page);
  },
});

function rowOf({ node, depth }: OutlineRow): object {
  if (node.type === "span") return { depth, ...spanBrief(node.span) };
  const { label, firstTurn, lastTurn, durationMs, tokens, costUsd } = node;
  return { depth, repeat: label, firstTurn, lastTurn, durationMs, tokens, costUsd, lastSpanId: node.spans.at(-1)?.id };
}
