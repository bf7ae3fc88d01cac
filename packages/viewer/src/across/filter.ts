import { RUN_STATUSES } from "@runtape/core";
import type { RunFilter } from "@runtape/duckdb";
import * as z from "zod/mini";
import { PAGE_SIZE, type Page } from "./paging.ts";

/** The parameters of a request. */
export type Query = Record<string, string | undefined>;

const text = z.optional(z.string());
const time = z.optional(z.iso.datetime());
const commaList = z.transform((list: string) => list.split(",").map((item) => item.trim().toLowerCase()));

const filterQuery = z.object({
  status: z.optional(z.pipe(z.pipe(z.string(), commaList), z.array(z.enum(RUN_STATUSES)))),
  text,
  user: text,
  conversation: text,
  agent: text,
  model: text,
  problem: z.optional(z.string().check(z.includes(":"))),
  since: time,
  until: time,
});
const pageQuery = z.object({ page: z.optional(z.coerce.number().check(z.int(), z.gte(0))) });

/** The one reading of the filters that every page shares. A `problem` is `KIND:TITLE`. */
export function filterOf(query: Query): RunFilter {
  const { text: words, user, conversation, model, problem, ...same } = filterQuery.parse(query);
  const [kind = "", ...title] = problem?.split(":") ?? [];
  return {
    ...same,
    words,
    userId: user,
    conversationId: conversation,
    paidModel: model,
    problem: problem === undefined ? undefined : { kind, title: title.join(":") },
    metadata: under("metadata.", query),
    scores: under("score.", query),
  };
}

function under(prefix: string, query: Query): Record<string, string> {
  const own = Object.entries(query).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(own.map(([name, value = ""]) => [name.slice(prefix.length), value]));
}

export function pageOf(query: Query): Page {
  return { limit: PAGE_SIZE, offset: (pageQuery.parse(query).page ?? 0) * PAGE_SIZE };
}
