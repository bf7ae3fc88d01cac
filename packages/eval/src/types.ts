import type { Limits, Prices, Recorder, RedactOptions, ReplayMatch, Run } from "@runtape/core";

/** An evaluation: the recorded cases, the agent to run on them, and how to judge it. */
export interface EvalDefinition {
  /** Trace files, folders of them, or runs. */
  cases: CaseSource | readonly CaseSource[];
  /** Calls the app's own agent. A stream that it returns is read to its end. */
  task: (input: TaskInput) => unknown;
  scorers?: Readonly<Record<string, Scorer>> | undefined;
  /** A case fails with a score under this: one figure for all scorers, or one for each. */
  minScore?: number | Readonly<Record<string, number>> | undefined;
  /** The only tools that really run. */
  liveTools?: readonly string[] | undefined;
  /** For the whole evaluation, scorers included. */
  maxCostUsd?: number | undefined;
  /** How often each case runs. Defaults to 1. */
  trials?: number | undefined;
  /** How many trials run at once. Defaults to 4. */
  concurrency?: number | undefined;
  /** What to leave out when a request is compared with the recorded one. */
  match?: ReplayMatch | undefined;
  /** For each trial. Each one replaces that of the recording. */
  limits?: Limits | undefined;
  /** The store for the results. Defaults to `$RUNTAPE_DIR`, then `.runtape`. */
  dir?: string | false | undefined;
  /** These two default to those of the app's own recorder. */
  redact?: RedactOptions | undefined;
  prices?: Prices | undefined;
}

/** The path of a trace file or of a folder of them, or a run. */
export type CaseSource = string | URL | Run;

/** A message of plain text, in the form that the OpenAI client, the AI SDK and LangChain all take. */
export type ChatMessage = { role: "user"; content: string } | { role: "assistant"; content: string };

/** A redacted value is a stand-in of the same form. */
export interface TaskInput {
  /** The newest user message of the recording's first prompt. */
  input: string | null;
  /** That prompt as text, without its instructions and without earlier tool calls. */
  readonly messages: ChatMessage[];
  /** The same with its tool calls and linked files. LangChain takes the `openai` form. */
  messagesFor<Message = never>(this: void, form: "openai" | "ai-sdk"): Message[];
  metadata: Record<string, unknown>;
  /** For adapters and tools. Those of the app's own recorder work too. */
  recorder: Recorder;
  original: Run;
}

/** What a scorer gets: the new run, its recording, and their texts. */
export interface ScorerInput {
  input: string | null;
  /** The new run's last reply. */
  output: string | null;
  /** The recording's last reply. */
  expected: string | null;
  /** What the task returned. */
  result: unknown;
  run: Run;
  original: Run;
}

/** From 0 to 1. `{ score: null }` gives no score. */
export type ScoreValue = number | boolean | { score: number | boolean | null };
/** Judges one trial that ran to its end. */
export type Scorer = (input: ScorerInput) => ScoreValue | PromiseLike<ScoreValue>;

/**
 * - `same`: the same actions and output.
 * - `reworded`: the same actions, in other words.
 * - `diverged`: an action was added, changed or left out.
 * - `failed`: an error, a limit, a new problem or a score under `minScore`.
 */
export type Outcome = "same" | "reworded" | "diverged" | "failed";

/** A replayed call counts as it did when it was recorded. */
export interface Figures {
  costUsd: number | null;
  turns: number;
  /** The time spent in model calls. */
  modelMs: number | null;
  scores: Record<string, number>;
}

/** How one run of a case came out. */
export interface TrialResult {
  outcome: Outcome;
  /** Why it diverged or failed. */
  reasons: string[];
  scores: Record<string, number>;
  /** `null` if the case could not be read. */
  runId: string | null;
  /** Tools that ask a model, and were answered from the recording. A change inside them was not tested. */
  untestedTools: string[];
  /** Its case was accepted before its end, so it stopped there too, and has no scores. */
  endsEarly: boolean;
}

/** Its outcome, reasons and run are those of its worst trial, and its scores are the means. */
export interface CaseResult extends TrialResult {
  name: string;
  input: string | null;
  trials: TrialResult[];
  /** Its file now holds the new run. */
  accepted: boolean;
}

/** The outcome of each case of an evaluation, and what it all cost. */
export interface EvalResult {
  cases: CaseResult[];
  /** What the evaluation paid: the sum of the next two. Each is `null` if a call has no known price. */
  costUsd: number | null;
  agentCostUsd: number | null;
  scorerCostUsd: number | null;
  /** No case failed, and none diverged without being accepted. */
  passed: boolean;
  /** Means over the trials that ran to their end, and over their recordings. `null` if there is none. */
  summary: { trials: number; recorded: Figures; now: Figures } | null;
}

/** How to run an evaluation this time. */
export interface EvalOptions {
  /** Runs only the case whose name is this, or begins with it. */
  case?: string | undefined;
  /** Writes each new run over its case's file, unless the case failed. */
  accept?: boolean | undefined;
  /** Where to look first for a relative path in `cases`. */
  base?: string | undefined;
  onProgress?: ((progress: EvalProgress) => void) | undefined;
}

/** How far an evaluation has come. */
export interface EvalProgress {
  /** In trials. */
  done: number;
  total: number;
  /** How many of those diverged or failed. */
  notPassed: number;
}
