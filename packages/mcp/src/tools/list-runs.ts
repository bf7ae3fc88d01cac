import { listRuns, selectionOf } from "@runtape/core/store";
import { runBrief } from "../briefs.ts";
import { filter } from "../filter.ts";
import { itemsFor, listPage } from "../pages.ts";
import { defineTool, limit, offset, type Tool } from "../tool.ts";

export const listRunsTool: Tool = defineTool({
  name: "list_runs",
  description:
    'Lists recorded agent runs, newest first, with the start of the question and answer of each, how it ended and what it cost. For runs that went wrong, pass status ["failed","stopped","crashed"]; "stopped" means by a limit. A completed run can be wrong too, which explain_run finds. To find a run by something said in it, use search.',
  input: { ...filter, limit: limit(20), offset },
  async answer(input, { dir, onWarning }) {
    const runs = await listRuns(dir, { ...selectionOf(dir, input), limit: itemsFor(input), onWarning });
    // An empty list most often means that the server was started in another folder.
    return listPage({ store: dir }, "runs", runs.map(runBrief), input);
  },
});
