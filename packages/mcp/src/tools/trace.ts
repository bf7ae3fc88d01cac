import { MODEL_SOURCES } from "@runtape/core";
import { SavedTrace } from "@runtape/core/store";
import { z } from "zod";
import { spanBrief } from "../briefs.ts";
import { textPage } from "../pages.ts";
import { type Context, defineTool, offset, type Tool } from "../tool.ts";
import { exportTrace, TRACE_FORMATS } from "../trace-export.ts";

const traceOf = (context: Context): SavedTrace => new SavedTrace(context.dir, context);
const text = z.string().min(1).optional();
const tokens = z.int().min(0).optional();

const record = defineTool({
  name: "trace_record",
  description:
    "Adds an operation that has just ended to the default trace, which lasts between sessions and is shared with the `runtape trace` command. A model call is priced from its model and usage. Secrets are redacted. Gives the span and the trace's summary.",
  writes: true,
  input: {
    operation: z
      .string()
      .describe(
        "chat, text_completion, generate_content or embeddings for a model call; execute_tool; any other name, such as invoke_agent, for a step",
      ),
    name: text,
    provider: text,
    model: text,
    toolName: text,
    toolCallId: text,
    agentName: text,
    usage: z
      .strictObject({
        inputTokens: tokens.describe("With cache reads and writes"),
        cacheReadTokens: tokens,
        cacheWriteTokens: tokens,
        outputTokens: tokens.describe("With reasoning"),
        reasoningTokens: tokens,
      })
      .optional(),
    costUsd: z.number().min(0).optional().describe("Replaces the list price"),
    durationMs: z.number().min(0).optional(),
    input: z.unknown().optional().describe("A prompt, chat messages, or a tool's argument"),
    output: z.unknown().optional(),
    error: text.describe("The message, if it failed"),
    responseId: text,
    finishReason: text,
    serviceTier: text,
    attempt: z.int().min(1).optional().describe("2 or more for a retry"),
    used: z.boolean().optional().describe("false if the answer was discarded"),
    agentId: text,
    modelSource: z.enum(MODEL_SOURCES).optional(),
    requestedTier: text,
  },
  async answer({ operation, ...fields }, context) {
    const trace = traceOf(context);
    const { span, run } = await trace.record(operation, fields);
    return JSON.stringify({ runId: run.id, span: spanBrief(span), summary: trace.summary(run) });
  },
});

const summary = defineTool({
  name: "trace_summary",
  description: "Sums up the default trace: spans, errors, tokens, time and cost. null means unknown.",
  input: {},
  answer: (_input, context) => JSON.stringify(traceOf(context).summary()),
});

const exported = defineTool({
  name: "trace_export",
  description:
    "Gives the default trace as JSON. A long one comes in pages of characters, each followed by its nextOffset.",
  input: {
    format: z
      .enum(TRACE_FORMATS)
      .default("run")
      .describe(
        "run: runtape's Run. json: a trace file, for import or replay. otel: OpenTelemetry GenAI spans, without content",
      ),
    offset,
  },
  async answer({ format, offset: from }, context) {
    return textPage(JSON.stringify(await exportTrace(traceOf(context).trace(), format)), from);
  },
});

const reset = defineTool({
  name: "trace_reset",
  description:
    "Ends the default trace, so that the next trace_record starts another. It stays in the store as a completed run.",
  writes: true,
  input: {},
  async answer(_input, context) {
    const run = await traceOf(context).reset();
    return JSON.stringify({ runId: run?.id ?? null, spanCount: run?.spans.length ?? 0 });
  },
});

export const traceTools: Tool[] = [record, summary, exported, reset];
