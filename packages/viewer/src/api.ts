import { Hono } from "hono";
import * as z from "zod/mini";
import { acrossRuns } from "./across/api.ts";
import { runApi } from "./run-api.ts";
import { sqlApi } from "./sql-api.ts";
import { storeReader } from "./store-reader.ts";

/** What the page asks of the store. */
export function createApi(dir: string): Hono {
  const store = storeReader(dir);
  return new Hono()
    .get("/store", (c) => c.json({ dir }))
    .route("/", acrossRuns(store))
    .route("/", runApi(store))
    .route("/", sqlApi(dir))
    .all("*", (c) => c.text("There is no such address.", 404))
    .onError((error, c) => {
      if (!(error instanceof z.core.$ZodError)) return c.text(error.message, 422);
      return c.text(`This link has a bad value for: ${error.issues.map(({ path }) => path[0]).join(", ")}.`, 400);
    });
}
