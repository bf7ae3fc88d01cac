import type { FindingKind, MeasureChange } from "@runtape/analysis";
import type { Json, RunStatus, RunSummary } from "@runtape/core";
import type { RunFilter as SummaryFilter } from "@runtape/core/store";

/** How much of a store's journal the index has read while it catches up. */
export interface IndexProgress {
  doneBytes: number;
  totalBytes: number;
}

/** Every function that reads a store first catches its index up, and takes these options. */
export interface IndexOptions {
  onProgress?: ((progress: IndexProgress) => void) | undefined;
  /** Told of journal lines that could not be read, and of an index that had to be rebuilt. */
  onWarning?: ((message: string) => void) | undefined;
}

/** A value for a placeholder in a query. */
export type Parameter = string | number | boolean | null;
/** One row of a result, by the names of its columns. */
export type Row = Record<string, Json>;

/** The options of `query` and `streamQuery`. */
export interface QueryOptions extends IndexOptions {
  /** Values for `$1`, `$2`, … or for `$name`. */
  params?: Parameter[] | Record<string, Parameter> | undefined;
}

/** Safe for `JSON.stringify`: counts are numbers (text beyond 2^53), and times are ISO 8601 in UTC. */
export interface QueryResult {
  columns: string[];
  rows: Row[];
}

/** The caps on a query of `queryUntrusted`. */
export interface UntrustedQueryOptions extends IndexOptions {
  /** 10,000 by default. */
  timeoutMs?: number | undefined;
  /** 512 by default. */
  maxMemoryMb?: number | undefined;
  /** 1,000 by default. */
  maxRows?: number | undefined;
  /** The size of the rows that are returned. 8 MB by default. */
  maxBytes?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** The rows of `queryUntrusted`, as far as its caps allow. */
export interface UntrustedQueryResult extends QueryResult {
  /** There were more rows than `maxRows` or `maxBytes` allow. */
  truncated: boolean;
}

/** The filters of `runtape runs`, and those that need a run's spans. A run must match all that are given. */
export interface RunFilter extends SummaryFilter {
  idPrefix?: string | undefined;
  /** Text anywhere in the run, in any letter case. */
  text?: string | undefined;
  /**
   * As in a search box: each word or quoted phrase is somewhere in the run, its ids or its verdict. If it all is the id
   * of a user or conversation, or a value of metadata with a digit in it, only the runs that have that match.
   */
  words?: string | undefined;
  /** Whole ids. */
  runIds?: readonly string[] | undefined;
  /** Part of the name of a model that the run called. */
  model?: string | undefined;
  /** The whole name of a model that the run called or asked for. */
  modelId?: string | undefined;
  /** A model that it paid for, as `costBy` names it. */
  paidModel?: string | undefined;
  /** The name of a tool that the run called. */
  tool?: string | undefined;
  /** An agent that paid for one of its calls, as `costBy` names it. */
  agent?: string | undefined;
  /** A problem that it has, as `findProblems` gives it. */
  problem?: { kind: string; title: string } | undefined;
}

/** Which page of a list to give: at most `limit` items, after the first `offset`. */
export interface PageOptions {
  limit?: number | undefined;
  offset?: number | undefined;
}

/** Whether to split figures by day. */
export interface DayOptions {
  /** Adds figures for each day. */
  daily?: boolean | undefined;
  /** The IANA time zone whose days count. That of this process by default. */
  timeZone?: string | undefined;
}

/** The filters, order and page of `findRuns`. */
export interface FindRunsOptions extends RunFilter, IndexOptions {
  /** Largest first, which by default means newest first. */
  orderBy?: "startedAt" | "costUsd" | "durationMs" | "turns" | "tokens" | undefined;
  /** 50 by default. */
  limit?: number | undefined;
  offset?: number | undefined;
}

/** One page of `findRuns`. */
export interface RunPage {
  /** `segment` is the name of the journal file that holds the run. */
  runs: { run: RunSummary; segment: string }[];
  /** How many runs match, on all pages. */
  total: number;
}

/** The runs that `search` looks in, and the page of hits to give. */
export interface SearchOptions extends RunFilter, IndexOptions {
  /** Only in the runs whose id starts with this. */
  run?: string | undefined;
  /** 20 by default. */
  limit?: number | undefined;
  offset?: number | undefined;
}

/** One place where `search` found its text. */
export interface SearchHit {
  runId: string;
  runName: string;
  /** `null` for a match in the run's own name, error, metadata or score. For a message, the span that first held it. */
  spanId: string | null;
  turn: number | null;
  field: "name" | "metadata" | "error" | "input" | "output" | "message" | "comment";
  /** The match, with some text on either side. */
  snippet: string;
}

/** `costUsd` leaves out the `callsWithoutCost`, and is `null` if no cost is known. */
interface Spend {
  runs: number;
  costUsd: number | null;
  callsWithoutCost: number;
}

/** The figures of all matching runs together, from `countRuns`. */
export interface RunsTotal extends Spend {
  runsWithProblem: number;
  tokens: number | null;
  users: number;
  conversations: number;
  statuses: Record<RunStatus, number>;
}

/** One conversation in a list, with the figures of its runs together. */
export interface ConversationSummary extends Spend {
  id: string;
  userId: string | null;
  /** Its first question. */
  input: string | null;
  /** The starts of its first and last run. */
  firstAt: string;
  lastAt: string;
  runsWithProblem: number;
}

/** One page of `findConversations`. */
export interface ConversationPage {
  conversations: ConversationSummary[];
  /** How many match, on all pages. */
  total: number;
}

/** What `costBy` groups by. */
export type CostKey = "user" | "conversation" | "agent" | "model" | "day" | `metadata.${string}`;

/** The runs that `costBy` counts, and the rows to give. */
export interface CostOptions extends RunFilter, PageOptions, DayOptions, IndexOptions {
  /** With `daily`, splits each day into its hours, such as `2026-03-31T14:00`. */
  hourly?: boolean | undefined;
}

/** What one user, conversation, agent, model, day or value of metadata cost. */
export interface CostRow extends Spend {
  /** `null` for the runs that have no such user, conversation or metadata. */
  key: string | null;
  /** With `daily`, a key has a row for each day, such as `2026-03-31`. */
  day?: string;
  calls: number;
  inputTokens: number | null;
  outputTokens: number | null;
}

/** The runs that `findProblems` looks in, and the order and page of its list. */
export interface ProblemOptions extends RunFilter, PageOptions, DayOptions, IndexOptions {
  /** The most runs first, by default, or the most money wasted. */
  orderBy?: "runs" | "cost" | undefined;
}

/** One kind of trouble, gathered from all the runs that have it. */
export interface Problem {
  kind: FindingKind;
  /** The signature that its findings share. */
  title: string;
  runs: number;
  /** It leaves out the `runsWithoutCost`, and is `null` if that is all of them. Two problems may count the same call. */
  wastedUsd: number | null;
  runsWithoutCost: number;
  /** Some of the waste was worked out from tokens. */
  estimated: boolean;
  /** The starts of its first and last run. */
  firstSeen: string;
  lastSeen: string;
  /** The metadata `release` of its first run. */
  firstRelease: string | null;
  /** The newest three, newest first. */
  exampleRunIds: string[];
  /** What happened in the first example, and what to try. */
  message: string;
  advice: string;
  /** With `daily`: the days on which it was seen, oldest first. */
  days?: { day: string; runs: number }[];
}

/** One page of `findProblems`. */
export interface ProblemPage {
  problems: Problem[];
  /** How many problems there are, on all pages. */
  total: number;
  /** How many runs match the filter. */
  runs: number;
  runsWithProblem: number;
}

/** The runs whose metadata has this value. The keys `user`, `conversation`, `model` and `agent` also mean the run's own. */
export interface RunGroup {
  key: string;
  value: string;
}

/** One figure of a comparison, such as the share of runs that failed. */
export interface ComparedMeasure extends MeasureChange {
  topic: "ending" | "problem" | "score" | "size";
  /** A share is from 0 to 1. The others are means per run. */
  unit: "share" | "usd" | "ms" | "number";
  /** How many runs of each group have this figure. */
  runsA: number;
  runsB: number;
}

/** Two groups of runs side by side, from `compareRuns`. */
export interface Comparison {
  a: RunGroup & { runs: number };
  b: RunGroup & { runs: number };
  /** These are counted in neither group. */
  runsInBoth: number;
  measures: ComparedMeasure[];
}

/** A ready-made query, as `runtape report` runs it. */
export interface Report {
  name: string;
  description: string;
  parameters: ReportParameter[];
  /** The query with these values, or the defaults, written into it as literals. A filter needs its store, to hash addresses. */
  sql(values?: Record<string, string | number | undefined>, filter?: RunFilter & { dir: string }): string;
}

/** A value that a report can be given. */
export interface ReportParameter {
  name: string;
  description: string;
  /** Its type is the parameter's. */
  default: string | number;
}

/** The runs that `exportDuckdb` and `exportParquet` write. */
export interface ExportOptions extends IndexOptions {
  /** Whole run ids. The whole store by default. */
  runIds?: string[] | undefined;
}

/** How many runs an export wrote, and to which files. */
export interface Exported {
  runs: number;
  files: string[];
}

/** A table that queries can read, with its columns. */
export interface TableInfo {
  name: string;
  description: string;
  columns: { name: string; type: string; description: string }[];
}
