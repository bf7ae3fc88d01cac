import { transcriptOf } from "@runtape/analysis";
import { readRuns } from "@runtape/core/store";
import { runBrief } from "../briefs.ts";
import { id } from "../filter.ts";
import { listPage } from "../pages.ts";
import { defineTool, limit, offset, type Tool } from "../tool.ts";

export const conversationTool: Tool = defineTool({
  name: "conversation",
  description:
    "Gives a conversation as its user saw it, oldest run first: each question and answer in full, with its cost, verdict and scores. Use it to find the answer that a complaint is about. list_runs gives the conversationId of a run.",
  input: { id: id.describe("The conversation's id, as the app knows it"), limit: limit(50), offset },
  async answer({ id: conversationId, ...page }, { dir, onWarning }) {
    const exchanges = await transcriptOf(readRuns(dir, { conversationId, onWarning }));
    if (exchanges.length === 0) throw new RangeError(`No run in ${dir} has the conversation id "${conversationId}".`);
    const runs = exchanges.map((run) => {
      const { input, output, verdict, scores } = run;
      const note = run.isShared ? "It served other conversations too. get_run gives its parts." : undefined;
      return { ...runBrief(run), conversationId: undefined, outcome: undefined, note, input, output, verdict, scores };
    });
    return listPage({ id: conversationId, totalRuns: runs.length }, "runs", runs, page);
  },
});
