import { findSpan } from "@runtape/analysis";
import { addScore } from "@runtape/core/store";
import { z } from "zod";
import { scoreValue } from "../filter.ts";
import { fitted, PAGE_LENGTH } from "../pages.ts";
import { defineTool, loadRun, runName, type Tool } from "../tool.ts";

export const scoreTool: Tool = defineTool({
  name: "score",
  description:
    "Stores a judgement of a run, such as whether its answer was right. A later score of one name replaces the earlier, so do not reuse the name of the users' own feedback. The run's sinks get the score too.",
  input: {
    run: runName,
    name: z.string().describe("What is judged, such as correct"),
    value: scoreValue.describe("A number, a boolean or a word"),
    comment: z.string().optional(),
    span: z.string().optional().describe("The id or number of the span that it is about, if not the whole run"),
  },
  writes: true,
  async answer({ run, span, ...score }, context) {
    const spanId = span === undefined ? undefined : findSpan(await loadRun(run, context), span).id;
    return JSON.stringify(fitted(await addScore(context.dir, run, { ...score, spanId }), PAGE_LENGTH));
  },
});
