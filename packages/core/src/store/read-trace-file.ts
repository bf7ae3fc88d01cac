import { Fields } from "./trace-parser/fields.ts";
import { foreignSpans } from "./trace-parser/foreign-trace.ts";
import { ownRunFacts, ownSpans } from "./trace-parser/own-trace.ts";
import { errorIn } from "./trace-parser/steps.ts";
import { parseJson, readText } from "./trace-parser/text.ts";
import { requireDisk } from "../support/platform.ts";
import { isRecord } from "../support/values.ts";
import { idFrom, importedIdPrefix } from "../trace/ids.ts";
import { runTextsOf } from "../trace/run-texts.ts";
import { totalsOf } from "../trace/totals.ts";
import type { Run } from "../trace/types.ts";
import { RUN_STATUSES } from "../trace/vocabulary.ts";

const STATUS_SYNONYMS = { ok: "completed", success: "completed", error: "failed" } as const;

/** The run in a JSON trace file, ours or OpenJCK's. An error names the file and what is wrong with it. */
export function readTraceFile(path: string): Run {
  try {
    return fromTraceFile(parseJson(readText(path)), requireDisk().fs.statSync(path).mtimeMs);
  } catch (cause) {
    throw new Error(`${path} cannot be read as a trace file: ${(cause as Error).message}`, { cause });
  }
}

/** Whether parsed JSON claims to be a trace file. Many other tools' records have a `trace_id` and a start too. */
export function isTraceFile(json: unknown): boolean {
  if (!isRecord(json)) return false;
  const file = new Fields(json);
  return file.get("trace_id") !== undefined && (file.get("steps") ?? file.get("run_name")) !== undefined;
}

/**
 * Reads a parsed trace file, ours or OpenJCK's, and throws an error that names any wrong field. Nothing is redacted
 * here. `savedAt` stands in for a start that the file does not give.
 */
export function fromTraceFile(json: unknown, savedAt: number = Date.now()): Run {
  const file = new Fields(json);
  const original = file.word("trace_id");
  if (original === undefined) throw new TypeError("It has no trace_id, so it is not a trace file.");
  if (!isTraceFile(json)) throw new TypeError("It has no steps or run_name, so it is not a trace file.");
  const own = file.object("runtape");
  const facts = own && ownRunFacts(own);
  const steps = file.list("steps");
  const start = file.time("started_at") ?? steps[0]?.time("started_at");
  // Short ids repeat, so the start tells two runs apart.
  const prefix = importedIdPrefix(original);
  const id = (prefix + idFrom(`${prefix} ${start}`)).slice(0, 32);
  const at = Math.floor(start ?? savedAt);
  const isOwn = steps.length === 0 ? own : steps.some((step) => step.get("runtape"));
  const spans = isOwn ? ownSpans(steps, id, at) : foreignSpans(file, steps, id, at);
  const error = errorIn(file);
  const status = file.choice("outcome", RUN_STATUSES) ?? file.choice("status", RUN_STATUSES, STATUS_SYNONYMS);
  return {
    id,
    traceId: id,
    name: file.text("run_name") ?? "imported",
    status: status ?? (error ? "failed" : "completed"),
    startedAt: new Date(at).toISOString(),
    durationMs: file.amount("total_duration_ms") ?? null,
    error,
    stop: null,
    metadata: { ...file.record("metadata"), ...(prefix !== id && { originalId: original }) },
    conversationId: null,
    userId: null,
    scores: [],
    ...facts,
    ...runTextsOf(spans),
    totals: totalsOf(spans),
    spans,
  };
}
