import type { Run, RunSummary } from "@runtape/core";
import { type Candidate, candidatesOf, chatTextsOf, type Texts } from "./chat-texts.ts";
import { explainRun, isProblem } from "./explain.ts";
import { summaryOf } from "./summarize.ts";

/**
 * One question and its answer: a run without its spans, and what `explainRun` says of it. Its `input` and `output` are
 * those of the chat, where the run's own may be a helper call's.
 */
export interface Exchange extends RunSummary {
  verdict: string;
  hasProblem: boolean;
  /** It served other conversations too. Its figures are of them all, and its texts are left out. */
  isShared: boolean;
}

/**
 * The runs of a conversation, oldest first. It keeps no run's spans.
 *
 * @example
 * const exchanges = await transcriptOf(readRuns(".runtape", { conversationId: "chat-7" }));
 */
export async function transcriptOf(runs: AsyncIterable<Run> | Iterable<Run>): Promise<Exchange[]> {
  const readings: ChatReading[] = [];
  for await (const run of runs) readings.push(chatReadingOf(run));
  return transcriptFrom(readings);
}

/** What a transcript needs of one run. Which of its calls answered the user may show only in the runs around it. */
export interface ChatReading {
  exchange: Exchange;
  candidates: Candidate[];
}

/** Reads one run for `transcriptFrom`. */
export function chatReadingOf(run: Run): ChatReading {
  const { verdict, findings } = explainRun(run);
  const isShared = run.conversationId === null && Array.isArray(run.metadata["conversationIds"]);
  const texts = isShared && { input: null, output: null };
  const exchange = { ...summaryOf(run), ...texts, verdict, hasProblem: findings.some(isProblem), isShared };
  return { exchange, candidates: isShared ? [] : candidatesOf(run) };
}

/** `transcriptOf`, for a caller that keeps its readings. */
export function transcriptFrom(readings: readonly ChatReading[]): Exchange[] {
  const read = readings.toSorted((a, b) => Date.parse(a.exchange.startedAt) - Date.parse(b.exchange.startedAt));
  let answer: string | null = null;
  return read.map(({ exchange, candidates }, at) => {
    const texts = candidates.length > 1 && chatTextsOf(candidates, answer, read[at + 1]?.candidates ?? []);
    const chat: Exchange = { ...exchange, ...texts };
    answer = chat.output ?? answer;
    return chat;
  });
}

/** A run's question and answer. In a conversation, those of a helper call are passed over as far as one run tells. */
export function questionAndAnswerOf(run: Run): Texts {
  const candidates = run.conversationId === null ? [] : candidatesOf(run);
  return candidates.length > 1 ? chatTextsOf(candidates, null, []) : { input: run.input, output: run.output };
}
