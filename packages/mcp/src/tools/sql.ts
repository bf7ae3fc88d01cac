import { describeTables, QueryError, queryUntrusted, search } from "@runtape/duckdb";
import { z } from "zod";
import { filter } from "../filter.ts";
import { itemsFor, listPage } from "../pages.ts";
import { defineTool, limit, loadRun, offset, runName, type Tool } from "../tool.ts";

export const searchTool: Tool = defineTool({
  name: "search",
  description:
    "Finds a literal text, in any letter case, in the prompts, answers, tool inputs and results, errors, names and metadata of all runs, newest first. Each hit has the ids for get_span. Use it to find the run behind an error message, an order number or a user's words.",
  input: {
    text: z.string().min(1).max(500),
    run: runName.optional().describe('Only in this run: the start of its id, or "last"'),
    ...filter,
    limit: limit(20),
    offset,
  },
  async answer({ text, run: name, ...input }, context) {
    const { dir, onWarning } = context;
    const run = name && (await loadRun(name, context)).id;
    const hits = await search(dir, text, { ...input, run, offset: 0, limit: itemsFor(input), onWarning });
    return listPage({}, "hits", hits, input);
  },
});

const MAX_QUERY_OFFSET = 10_000;

export const queryTool: Tool = defineTool({
  name: "query",
  description: `Runs one read-only DuckDB SELECT over the traces, for questions across runs. It cannot reach files or the network, and is stopped after 10 seconds. Aggregate where you can, and use ORDER BY if you will page. Columns that end in _json hold JSON; times are UTC. Tables:\n${describeTables()}`,
  input: {
    sql: z.string().min(1).max(100_000),
    limit: limit(100),
    offset: offset.unwrap().max(MAX_QUERY_OFFSET, "Use LIMIT and OFFSET in the SQL to go further").default(0),
  },
  async answer({ sql, ...page }, { dir, signal, onWarning }) {
    try {
      const maxRows = page.offset + page.limit;
      const { columns, rows, truncated } = await queryUntrusted(dir, sql, { maxRows, signal, onWarning });
      if (truncated && rows.length <= page.offset) {
        throw new RangeError(
          "The rows up to this page hold more than 8 MB. Select less, such as left(output_json, 500).",
        );
      }
      return listPage({ columns }, "rows", rows, { ...page, hasMore: truncated });
    } catch (error) {
      if (error instanceof QueryError) error.message += `\n\nTables:\n${describeTables()}`;
      throw error;
    }
  },
});
