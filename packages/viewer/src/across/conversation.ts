import { isDeepStrictEqual } from "node:util";
import {
  type ChatReading,
  chatReadingOf,
  type Cost,
  type Exchange,
  promptOf,
  spokenTextOf,
  sumCosts,
  transcriptFrom,
} from "@runtape/analysis";
import type { Run, RunSummary } from "@runtape/core";
import { MainCalls, storedForms } from "@runtape/core/store";
import { findConversations, findRuns } from "@runtape/duckdb";
import type { StoreReader } from "../store-reader.ts";

export interface Said {
  role: string;
  text: string;
}

interface Between {
  /** What was said between a run's first question and its last answer. */
  between: Said[];
}

export type ChatExchange = Exchange & Between;
type Reading = ChatReading & Between;

export interface Conversation {
  /** The newest runs, oldest first. */
  exchanges: ChatExchange[];
  /** How many there are, shown or not. */
  runs: number;
  /** As in the list of conversations, without the runs that served others too. It is `null` if all did. */
  cost: Cost | null;
  users: string[];
}

/** The index finds the runs. An open page asks again and again, so one that has ended is read only once. */
export function conversationReader(store: StoreReader): (id: string, shown: number) => Promise<Conversation> {
  let ended = new Map<string, Reading>();
  async function read({ id, scores }: RunSummary): Promise<Reading> {
    const known = ended.get(id);
    if (known) return { ...known, exchange: { ...known.exchange, scores } };
    const run = await store.run(id);
    return { ...chatReadingOf(run), between: saidBetween(run) };
  }
  return async (conversationId, shown) => {
    const [newest, { conversations }] = await Promise.all([
      findRuns(store.dir, { conversationId, limit: shown }),
      findConversations(store.dir, { conversationId }),
    ]);
    if (newest.total === 0) throw new Error(`No run in this store has the conversation id "${conversationId}".`);
    const readings = new Map<string, Reading>();
    for (const { run } of newest.runs.reverse()) readings.set(run.id, await read(run));
    ended = new Map([...readings].filter(([, { exchange }]) => exchange.status !== "running"));
    const exchanges = transcriptFrom([...readings.values()]).map((chat) => {
      const { exchange, between } = readings.get(chat.id)!;
      // Otherwise the last prompt is a helper call's, or another conversation's.
      const endsWithAnswer = !chat.isShared && chat.output === exchange.output;
      return { ...chat, between: endsWithAnswer ? between : [] };
    });
    const users = [...new Set(exchanges.flatMap(({ userId }) => userId ?? []))];
    const own = conversations.filter(({ id }) => storedForms(store.dir, conversationId).includes(id));
    return { exchanges, runs: newest.total, users, cost: own.length > 0 ? sumCosts(own) : null };
  };
}

/** An app may hold a whole chat in one run. Its last prompt then goes on from its first with further questions. */
function saidBetween({ spans }: Run): Said[] {
  const { first, last } = MainCalls.of(spans);
  if (!first || !last) return [];
  const [opening, closing] = [promptOf(first), promptOf(last)];
  if (!isDeepStrictEqual(opening.at(-1), closing[opening.length - 1])) return [];
  const said = closing.slice(opening.length).flatMap((message) => {
    const text = spokenTextOf(message);
    return text && (message.role === "user" || message.role === "assistant") ? { role: message.role, text } : [];
  });
  return said.slice(0, said.findLastIndex(({ role }) => role === "user") + 1);
}
