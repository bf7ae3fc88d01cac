import { writeAtomically } from "../journal/replace-file.ts";
import type { Message, ModelInput, Run, Span, SpanKind } from "../trace/types.ts";

/** A run as a JSON file: OpenJCK's fields, with the rest of the trace beside them. */
export interface TraceFile {
  trace_id: string;
  run_name: string;
  started_at: string;
  status: "running" | "completed" | "failed";
  outcome: Run["status"];
  total_duration_ms: number | null;
  total_tokens: number | null;
  total_cost_usd: number | null;
  error: string | null;
  runtape: Omit<Run, "id" | "name" | "startedAt" | "status" | "durationMs" | "input" | "output" | "spans"> & {
    format: number;
    outline?: true;
  };
  steps: TraceStep[];
}

/** One span of a trace file. */
export interface TraceStep {
  step_id: number;
  type: (typeof STEP_TYPES)[SpanKind];
  name: string;
  duration_ms: number | null;
  input: unknown;
  output: unknown;
  error: string | null;
  tokens_in: number | null;
  tokens_out: number | null;
  model: string | null;
  cost_usd: number | null;
  runtape: Omit<Span, "kind" | "name" | "durationMs" | "input" | "output" | "costUsd">;
}

export const TRACE_FILE_FORMAT = 1;
export const STEP_TYPES = { llm: "llm_call", tool: "tool_call", step: "agent_step" } as const;
const FILE_STATUS = { running: "running", completed: "completed", interrupted: "completed" } as const;
/** Prompts are written whole until they have repeated this much, or a long run's file would grow by the square. */
const MAX_REPEATED_CHARACTERS = 4_000_000;

/** A run as the JSON of a trace file. An `outline` has none of its content. */
export function toTraceFile(run: Run, { outline = false }: { outline?: boolean } = {}): TraceFile {
  // Readers take `input` and `output` from the steps, so text that is edited out of those is gone from the file.
  const { id, name, startedAt, status, durationMs, input: _input, output: _output, spans, ...rest } = run;
  const { inputTokens, outputTokens, costUsd } = run.totals.billed;
  // A comment is content.
  if (outline) rest.scores = rest.scores.map((score) => ({ ...score, comment: null }));
  const shorten = promptShortener();
  return {
    trace_id: id,
    run_name: name,
    started_at: startedAt,
    status: status in FILE_STATUS ? FILE_STATUS[status as keyof typeof FILE_STATUS] : "failed",
    outcome: status,
    total_duration_ms: durationMs,
    total_tokens: inputTokens === null && outputTokens === null ? null : (inputTokens ?? 0) + (outputTokens ?? 0),
    total_cost_usd: costUsd,
    error: run.error?.message ?? (status === "crashed" ? "The process died during this run." : null),
    runtape: { format: TRACE_FILE_FORMAT, ...(outline && { outline }), ...rest },
    steps: spans.map(({ kind, name, durationMs, input, output, costUsd, ...facts }, at) => ({
      step_id: at + 1,
      type: STEP_TYPES[kind],
      name,
      duration_ms: durationMs,
      input: outline ? null : kind === "llm" ? shorten(input, at + 1) : input,
      output: outline ? null : output,
      error: facts.error?.message ?? null,
      tokens_in: facts.usage?.inputTokens ?? null,
      tokens_out: facts.usage?.outputTokens ?? null,
      model: facts.model ?? null,
      cost_usd: costUsd,
      runtape:
        facts.attachment && !outline
          ? { ...facts, attachment: { ...facts.attachment, text: facts.attachment.text } }
          : facts,
    })),
  };
}

/** A shortened prompt begins with the first `earlier_messages.count` messages of an earlier step's. */
function promptShortener(): (input: unknown, stepId: number) => unknown {
  const lengths = new Map<Message, number>();
  /** The last prompt that began with each message. */
  const previous = new Map<Message | undefined, { messages: Message[]; stepId: number }>();
  let repeated = 0;
  return (input, stepId) => {
    const { messages } = (input ?? {}) as Partial<ModelInput>;
    if (!Array.isArray(messages)) return input;
    const earlier = previous.get(messages[0]);
    previous.set(messages[0], { messages, stepId });
    let count = 0;
    while (count < messages.length && messages[count] === earlier?.messages[count]) count++;
    if (earlier && repeated > MAX_REPEATED_CHARACTERS) {
      const { tools, settings } = input as ModelInput;
      return { earlier_messages: { step_id: earlier.stepId, count }, messages: messages.slice(count), tools, settings };
    }
    for (const message of messages.slice(0, count)) {
      if (!lengths.has(message)) lengths.set(message, JSON.stringify(message).length);
      repeated += lengths.get(message) ?? 0;
    }
    return input;
  };
}

const PIECE_LENGTH = 1_000_000;

/** The text of a trace file, in pieces: it has a line for each field and each step, and is never one string. */
export function* traceFileText(run: Run, options?: { outline?: boolean }): Generator<string> {
  const { steps, ...head } = toTraceFile(run, options);
  let text = `${JSON.stringify(head, null, 2).slice(0, -2)},\n  "steps": [`;
  for (const step of steps) {
    text += `${step.step_id > 1 ? "," : ""}\n    ${JSON.stringify(step)}`;
    if (text.length < PIECE_LENGTH) continue;
    yield text;
    text = "";
  }
  yield `${text}\n  ]\n}\n`;
}

/** Replaces the file at once. */
export function writeTraceFile(path: string, run: Run, options?: { outline?: boolean }): void {
  writeAtomically(path, traceFileText(run, options));
}
