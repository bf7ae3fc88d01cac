import { costBy, countRuns, findConversations, findProblems, type CostKey, type CostRow } from "@runtape/duckdb";
import { Hono } from "hono";
import * as z from "zod/mini";
import type { StoreReader } from "../store-reader.ts";
import { conversationReader } from "./conversation.ts";
import { evaluationOf, listEvaluations } from "./evaluations.ts";
import { filterOf, pageOf, type Query } from "./filter.ts";
import { labelsOf } from "./labels.ts";
import { paged, type Paged } from "./paging.ts";
import { rowDetails, runList, shortened } from "./run-list.ts";
import { spendOf } from "./spend.ts";
import { WordSearch } from "./word-search.ts";

export interface CostPage extends Paged<CostRow> {
  by: CostKey;
}

const conversationQuery = z.object({ id: z.string(), shown: z.coerce.number().check(z.int(), z.gte(1)) });
const problemQuery = z.object({ orderBy: z.optional(z.enum(["runs", "cost"])) });

/** What the pages about many runs ask of the store. */
export function acrossRuns(store: StoreReader): Hono {
  const { dir } = store;
  const readConversation = conversationReader(store);
  const search = new WordSearch(dir);
  const inZone = (params: Query) => ({ ...filterOf(params), timeZone: params.timeZone });

  return new Hono()
    .get("/runs", async (c) => c.json(await runList(store, search, c.req.query())))
    .get("/runs/:id/row", async (c) =>
      c.json(rowDetails(await store.run(c.req.param("id")), c.req.query("text") ?? "")),
    )
    .get("/totals", async (c) => c.json(await countRuns(dir, await search.following(filterOf(c.req.query())))))
    .get("/spend", async (c) => c.json(await spendOf(dir, await search.following(inZone(c.req.query())))))
    .get("/labels", async (c) => c.json(await labelsOf(store)))
    .get("/costs", async (c) => {
      const params = c.req.query();
      const by = (params.by ?? "day") as CostKey;
      const options = await search.fresh(inZone(params));
      const costs = await paged(pageOf(params), (page) => costBy(dir, by, { ...options, ...page }));
      return c.json<CostPage>({ by, ...costs });
    })
    .get("/problems", async (c) => {
      const params = c.req.query();
      const options = { ...inZone(params), ...pageOf(params), ...problemQuery.parse(params), daily: true };
      return c.json(await findProblems(dir, await search.fresh(options)));
    })
    .get("/conversations", async (c) => {
      const params = c.req.query();
      const options = await search.fresh({ ...filterOf(params), ...pageOf(params) });
      const { conversations, total } = await findConversations(dir, options);
      return c.json({ total, conversations: conversations.map((it) => ({ ...it, input: shortened(it.input) })) });
    })
    .get("/conversation", async (c) => {
      const { id, shown } = conversationQuery.parse(c.req.query());
      return c.json(await readConversation(id, shown));
    })
    .get("/evaluations", async (c) => c.json(await listEvaluations(dir, pageOf(c.req.query()))))
    .get("/evaluation", async (c) => c.json(await evaluationOf(dir, c.req.query("id") ?? "", pageOf(c.req.query()))));
}
