import { diffRuns, explainRun } from "@runtape/analysis";
import type { Run } from "@runtape/core";
import { addScore, requestStop } from "@runtape/core/store";
import { Hono } from "hono";
import * as z from "zod/mini";
import { renderRunHtml } from "./export/render-run-html.ts";
import { sizeLimit } from "./size-limit.ts";
import { readImage, type StoreReader } from "./store-reader.ts";
import { searchRun } from "./views/run-search.ts";
import { runView } from "./views/run-view.ts";
import { spanView } from "./views/span-view.ts";

/** A longer run is drawn first, while its explanation is worked out. */
const MOST_SPANS_EXPLAINED_AT_ONCE = 1500;
const MOST_FEEDBACK_BYTES = 20_000;
const diffQuery = z.object({ whole: z.optional(z.coerce.number()) });
const feedback = z.object({ value: z.boolean(), comment: z.string() });

/** What the page asks about one run, or does to it. */
export function runApi(store: StoreReader): Hono {
  const { dir } = store;
  // Stepping through a run's spans must not read the whole run again for each.
  let opened: Run | undefined;
  async function open(id: string): Promise<Run> {
    opened = await store.run(id);
    return opened;
  }
  const asOpened = async (id: string): Promise<Run> => (opened?.id === id ? opened : open(id));

  return new Hono()
    .get("/runs/:id", async (c) => {
      const run = await open(c.req.param("id"));
      return c.json(runView(run, run.spans.length > MOST_SPANS_EXPLAINED_AT_ONCE ? null : explainRun(run)));
    })
    .get("/runs/:id/explanation", async (c) => c.json(explainRun(await asOpened(c.req.param("id")))))
    .get("/runs/:id/matches", async (c) => {
      const { spans } = await asOpened(c.req.param("id"));
      return c.json(searchRun(spans, c.req.query("text") ?? ""));
    })
    .get("/runs/:id/spans/:spanId", async (c) => {
      const { id, spanId } = c.req.param();
      const run = await asOpened(id);
      const { spans } = run.spans.some((span) => span.id === spanId) ? run : await open(id);
      return c.json(spanView(spans, spanId));
    })
    .get("/runs/:id/export", async (c) => {
      const run = await store.run(c.req.param("id"));
      return c.html(await renderRunHtml(run, { dir }), 200, { "Content-Disposition": "attachment" });
    })
    .post("/runs/:id/stop", async (c) => {
      const { id, status } = await store.run(c.req.param("id"));
      if (status !== "running") return c.text(`This run is no longer running: it is ${status}.`, 409);
      requestStop(dir, id);
      return c.json(null);
    })
    .post("/runs/:id/feedback", sizeLimit("A comment", MOST_FEEDBACK_BYTES), async (c) => {
      const { value, comment } = feedback.parse(await c.req.json());
      const score = { name: "helpful", value, comment: comment.trim() || null };
      return c.json(await addScore(dir, c.req.param("id"), score));
    })
    .get("/diff/:a/:b", async (c) => {
      const options = diffQuery.parse(c.req.query());
      return c.json(diffRuns(await store.run(c.req.param("a")), await store.run(c.req.param("b")), options));
    })
    .get("/images/:sha256", (c) => c.json(readImage(dir, c.req.param("sha256"))));
}
