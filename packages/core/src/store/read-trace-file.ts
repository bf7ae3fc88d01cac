import { requireDisk } from "../platform.ts";
import { idFrom, spanIdOf } from "../trace/ids.ts";
import { totalsOf } from "../trace/totals.ts";
import type { ErrorInfo, ModelInput, Run, Span, SpanKind } from "../trace/types.ts";
import { readAnswer, readRequest } from "../wrappers/foreign-calls.ts";
import { type ShortenedInput, STEP_TYPES, TRACE_FILE_FORMAT, type TraceFile, type TraceStep } from "./trace-file.ts";

export function readTraceFile(path: string): Run {
  try {
    return fromTraceFile(JSON.parse(new TextDecoder().decode(requireDisk().fs.readFileSync(path))));
  } catch (cause) {
    throw new Error(`${path} cannot be read as a trace file: ${(cause as Error).message}`, { cause });
  }
}

/** Reads a parsed trace file, ours or OpenJCK's. */
export function fromTraceFile(json: unknown): Run {
  const file = Object(json) as TraceFile;
  if (typeof file.trace_id !== "string" || !Array.isArray(file.steps))
    throw new TypeError("It has no trace_id or no steps.");
  const { format = TRACE_FILE_FORMAT, outline, ...rest }: Partial<TraceFile["runtape"]> = file.runtape ?? {};
  if (format > TRACE_FILE_FORMAT) throw new TypeError(`It is in format ${format}. Upgrade runtape to read it.`);
  const id = /^[\da-f]{32}$/.test(file.trace_id)
    ? file.trace_id
    : (file.trace_id + idFrom(file.trace_id + file.started_at)).slice(0, 32);
  const spans: Span[] = [];
  for (const step of file.steps) spans.push(spanOf(step, id, file.started_at, spans));
  return {
    id,
    traceId: id,
    name: file.run_name,
    status: file.outcome ?? file.status,
    startedAt: new Date(file.started_at).toISOString(),
    durationMs: file.total_duration_ms ?? null,
    error: errorOf(file.error),
    stop: null,
    metadata: {},
    ...rest,
    ...(outline && { content: "none" }),
    totals: totalsOf(spans),
    spans,
  };
}

function errorOf(message: string | null): ErrorInfo | null {
  return message ? { name: "Error", message, stack: null } : null;
}

function spanOf(step: TraceStep, runId: string, startedAt: string, before: Span[]): Span {
  const kind = (Object.keys(STEP_TYPES) as SpanKind[]).find((each) => STEP_TYPES[each] === step.type) ?? "step";
  const common = { kind, name: step.name, durationMs: step.duration_ms ?? null, costUsd: step.cost_usd ?? null };
  if (step.runtape) return { ...step.runtape, ...common, input: wholeInput(step.input, before), output: step.output };
  const last = before.at(-1);
  const [inputTokens, outputTokens] = [step.tokens_in ?? null, step.tokens_out ?? null];
  const { messages, tools = [], settings = {} } = readRequest([step.input]);
  return {
    ...common,
    id: spanIdOf(runId, before.length + 1),
    parentId: null,
    status: step.error ? "error" : "ok",
    turn: (last?.turn ?? 0) + (kind === "llm" ? 1 : 0),
    startedAt: new Date(Date.parse(last?.startedAt ?? startedAt) + (last?.durationMs ?? 0)).toISOString(),
    input: kind === "llm" ? { messages, tools, settings } : (step.input ?? null),
    output: kind === "llm" ? { messages: readAnswer(step.output) } : (step.output ?? null),
    error: errorOf(step.error),
    usage:
      inputTokens === null && outputTokens === null
        ? null
        : { inputTokens, cacheReadTokens: null, cacheWriteTokens: null, outputTokens, reasoningTokens: null },
    ...(kind === "llm" && { model: step.model, requestedModel: step.model, used: !step.error }),
  };
}

function wholeInput(input: unknown, before: Span[]): unknown {
  if (typeof input !== "object" || input === null || !("earlier_messages" in input)) return input;
  const { earlier_messages: earlier, messages, ...rest } = input as ShortenedInput;
  const head = (before[earlier.step_id - 1]?.input as ModelInput | undefined)?.messages.slice(0, earlier.count) ?? [];
  return { messages: [...head, ...messages], ...rest };
}
