import { RUN_STATUSES, type RunStatus, type Score } from "@runtape/core";
import type { RunFilter } from "@runtape/core/store";
import { type Command, InvalidArgumentError } from "commander";
import { parseAmount, parseCount, parseId, parseMoment, parsePair, parseScoreValue } from "./options.ts";

/** The flags that choose runs. Every command that reads many runs has them all. */
export interface FilterOptions {
  status?: RunStatus[];
  name?: string;
  text?: string;
  user?: string;
  conversation?: string;
  score?: Record<string, Score["value"]>;
  metadata?: Record<string, string>;
  since?: number;
  until?: number;
  minCost?: number;
  minTurns?: number;
}

/** Call it after the command's own options, which would otherwise be listed under its heading. */
export function addFilters(command: Command): void {
  command
    .optionsGroup("Only the runs where:")
    .option("--status <list>", `the status is any of ${RUN_STATUSES.join(", ")}`, parseStatuses)
    .option("--name <text>", "the name holds this text")
    .option("--text <text>", "the id, name, error or metadata holds this text")
    .option("--user <id>", "the user is this one", parseId)
    .option("--conversation <id>", "the conversation is this one", parseId)
    .option("--score <name=value>", "a score has this value; may be repeated", pairsOf(parseScoreValue))
    .option("--metadata <key=value>", "the metadata has this value; may be repeated", pairsOf(String))
    .option("--since <when>", "the start is since an age (30m, 12h, 7d) or a date", parseMoment)
    .option("--until <when>", "the start is before an age or a date", parseMoment)
    .option("--min-cost <usd>", "the cost is this much or more", parseAmount)
    .option("--min-turns <count>", "the turns are this many or more", parseCount);
}

export function filterOf(options: FilterOptions): RunFilter {
  const { status, name, text, user, conversation, score, metadata, since, until, minCost, minTurns } = options;
  const ids = { userId: user, conversationId: conversation };
  return {
    status,
    name,
    summaryText: text,
    ...ids,
    scores: score,
    metadata,
    since,
    until,
    minCostUsd: minCost,
    minTurns,
  };
}

export function isFiltered(options: FilterOptions): boolean {
  return Object.values(filterOf(options)).some((value) => value !== undefined);
}

function parseStatuses(text: string, earlier: RunStatus[] = []): RunStatus[] {
  const statuses = text.split(",").map((word) => {
    const status = RUN_STATUSES.find((known) => known === word.trim().toLowerCase());
    if (!status) throw new InvalidArgumentError(`Choose from ${RUN_STATUSES.join(", ")}.`);
    return status;
  });
  return [...earlier, ...statuses];
}

function pairsOf<T>(parseValue: (text: string) => T): (text: string, earlier?: Record<string, T>) => Record<string, T> {
  return (text, earlier = {}) => {
    const [key, given] = parsePair(text);
    const value = parseValue(given);
    if (Object.hasOwn(earlier, key) && earlier[key] !== value) {
      throw new InvalidArgumentError(`A run has one value for ${key}, so none could match both.`);
    }
    return { ...earlier, [key]: value };
  };
}
