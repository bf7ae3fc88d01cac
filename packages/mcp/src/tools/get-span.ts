import { contentNote, findSpan, previousModelCall, promptChanges, promptOf } from "@runtape/analysis";
import type { Run, Span } from "@runtape/core";
import { z } from "zod";
import { PAGE_LENGTH, textPage } from "../pages.ts";
import { defineTool, loadRun, offset, runName, type Tool } from "../tool.ts";

export const getSpanTool: Tool = defineTool({
  name: "get_span",
  description:
    'Gives one span as JSON: its figures, error, output and input. A model call\'s long prompt is reduced to the messages that the call before it did not have; part "input" gives all of it. A long payload comes in pages of characters, each followed by its nextOffset.',
  input: {
    run: runName.default("last"),
    span: z
      .union([z.string().min(1).max(64), z.int().min(1)])
      .describe("A span's id, from explain_run, get_run or search, or its number from 1"),
    part: z.enum(["all", "input", "output", "error"]).default("all"),
    offset,
  },
  async answer({ run: runId, span: name, part, offset: from }, context) {
    const run = await loadRun(runId, context);
    const span = findSpan(run, String(name));
    return textPage(part === "all" ? overviewOf(run, span) : JSON.stringify(span[part]), from);
  },
});

/** What explains a failure comes first, so that it is on the first page. */
function overviewOf(run: Run, span: Span): string {
  const { error, output, input, ...figures } = span;
  const facts = { note: contentNote(run), ...figures };
  const whole = JSON.stringify({ ...facts, error, output, input });
  const before = whole.length > PAGE_LENGTH && promptOf(span).length > 0 && previousModelCall(run.spans, span);
  if (!before) return whole;
  const { added, removed } = promptChanges(before, span);
  const inputChanges = {
    sinceSpanId: before.id,
    messageCount: promptOf(span).length,
    removedCount: removed.length,
    added,
  };
  return JSON.stringify({ ...facts, error, output, inputChanges });
}
