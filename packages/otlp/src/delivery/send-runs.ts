import { type Runs, sourcesOf, type SpanSource } from "../mapping/sources.ts";
import { wantsContent } from "../mapping/to-otel.ts";
import { OtlpUnavailableError } from "./errors.ts";
import { Sender } from "./sender.ts";
import { type OtlpOptions, settingsOf } from "./settings.ts";

/** The options of `sendRuns`. */
export interface SendOptions extends OtlpOptions {
  /** How long to keep trying while the receiver takes nothing. Defaults to 30,000. */
  retryForMs?: number | undefined;
}

/** How many runs `sendRuns` read, and how many of their spans the receiver accepted and refused. */
export interface SendResult {
  runs: number;
  accepted: number;
  refused: number;
  /** Each cause of a refusal, and each warning, once. */
  problems: string[];
}

/** Enough to fill requests, and few enough that large runs do not pile up. */
const SPANS_PER_GROUP = 500;

/**
 * Sends the runs to a receiver. Rejects if it stays unavailable; spans that it refuses are counted in the result.
 *
 * @example
 * const { accepted, refused } = await sendRuns(readRuns(".runtape"), { url: "http://localhost:4318/v1/traces" });
 */
export async function sendRuns(runs: Runs, options: SendOptions = {}): Promise<SendResult> {
  const sender = new Sender(settingsOf(options));
  const result: SendResult = { runs: 0, accepted: 0, refused: 0, problems: [] };
  let group: SpanSource[] = [];
  for await (const run of runs) {
    result.runs++;
    group = group.concat(sourcesOf(run));
    if (group.length >= SPANS_PER_GROUP) await sendGroup(sender, group.splice(0), result, options);
  }
  await sendGroup(sender, group, result, options);
  return result;
}

async function sendGroup(sender: Sender, group: SpanSource[], result: SendResult, options: SendOptions): Promise<void> {
  const { retryForMs = 30_000 } = options;
  const progress = { settled: 0, refused: 0 };
  const report = (error: Error): void => void result.problems.push(error.message);
  const context = { withContent: wantsContent(options), keepsRefused: false, report };
  let waitedMs = 0;
  let since = Date.now();
  while (progress.settled < group.length) {
    const before = progress.settled;
    try {
      await sender.send(group, progress, context);
    } catch (error) {
      if (!(error instanceof OtlpUnavailableError)) throw error;
      if (progress.settled > before) [waitedMs, since] = [0, Date.now()];
      const waitMs = error.retryAfterMs ?? (waitedMs + 250) * (0.5 + Math.random());
      if (Date.now() + waitMs - since > retryForMs) {
        const sent = result.accepted + progress.settled - progress.refused;
        throw new OtlpUnavailableError(`${error.message}. It had accepted ${sent} spans.`, error.retryAfterMs);
      }
      waitedMs += waitMs;
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }
  result.accepted += progress.settled - progress.refused;
  result.refused += progress.refused;
}
