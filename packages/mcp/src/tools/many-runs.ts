import { compareRuns, findProblems, findReport, query, reports } from "@runtape/duckdb";
import { z } from "zod";
import { filter } from "../filter.ts";
import { itemsFor, listPage } from "../pages.ts";
import { defineTool, limit, loadRun, offset, runName, type Tool } from "../tool.ts";

export const problemsTool: Tool = defineTool({
  name: "problems",
  description:
    "Start here for what goes wrong across many runs. Groups the problems that explain_run finds by what they are, each with its number of runs, the money wasted, its first and last sighting, the release in which it began, and example runs for explain_run. Two problems may count the same wasted call, so do not add them up.",
  input: { orderBy: z.enum(["runs", "cost"]).default("runs"), ...filter, limit: limit(20), offset },
  async answer(input, { dir, onWarning }) {
    const options = { ...input, offset: 0, limit: itemsFor(input), onWarning };
    const { problems, ...counts } = await findProblems(dir, options);
    return listPage(counts, "problems", problems, input);
  },
});

const group = z
  .string()
  .regex(/^[^=]+=/, "Give a key and a value, such as release=2.4.0")
  .describe("KEY=VALUE, where KEY is a key of the metadata, or user, conversation, model or agent");

export const compareTool: Tool = defineTool({
  name: "compare",
  description:
    'Compares two groups of runs, such as two releases: failures, problems, scores, cost and time. Each verdict is of b against a. A score is only "higher" or "lower", since more of it may be good or bad. "unclear" means that the difference cannot be told from noise, so do not report it as a change. To compare two single runs, use diff_runs.',
  input: { a: group, b: group, ...filter, offset },
  async answer({ a, b, offset: from, ...rest }, { dir, onWarning }) {
    const groupOf = (text: string): { key: string; value: string } => {
      const [key = "", ...value] = text.split("=");
      return { key, value: value.join("=") };
    };
    const { measures, ...groups } = await compareRuns(dir, groupOf(a), groupOf(b), { ...rest, onWarning });
    return listPage(groups, "measures", measures, { offset: from });
  },
});

export const reportTool: Tool = defineTool({
  name: "report",
  description: `Answers a ready-made question about many runs. A cost_usd leaves out the calls_without_cost, and null means unknown. The reports:\n${reports.map(({ name, description }) => `${name}: ${description}`).join("\n")}`,
  input: {
    report: z.enum(reports.map(({ name }) => name)),
    by: z.string().optional().describe("For cost: user, conversation, agent, model, day or metadata.NAME"),
    turns: z.int().min(0).optional().describe("For long-runs: runs with more turns than this"),
    calls: z.int().min(0).optional().describe("For before-stop: how many calls to give for each run"),
    run: runName.optional().describe('Only this run: the start of its id, or "last"'),
    ...filter,
    limit: limit(50),
    offset,
  },
  async answer({ report, by, turns, calls, run: name, ...input }, context) {
    const { dir, onWarning } = context;
    const run = name && (await loadRun(name, context)).id;
    const values = { by, turns, calls, run, limit: itemsFor(input) };
    const { columns, rows } = await query(dir, findReport(report).sql(values, { ...input, dir }), { onWarning });
    return listPage({ columns }, "rows", rows, input);
  },
});
