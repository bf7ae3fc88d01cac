import type { RecordFields, Usage } from "@runtape/core";
import type { SavedTrace } from "@runtape/core/store";
import { exportTrace, TRACE_FORMATS, type TraceFormat } from "@runtape/mcp/trace-export";
import { type Command, InvalidArgumentError, Option } from "commander";
import { escapeLine } from "../terminal/escape.ts";
import { UsageError } from "../terminal/failure.ts";
import { print, printJson, warn } from "../terminal/output.ts";
import { type CommonOptions, jsonOption, parseAmount, parseCount } from "./options.ts";

interface RecordOptions extends CommonOptions, RecordFields, Partial<Usage> {
  discarded?: boolean;
}

export function registerTrace(program: Command): void {
  const trace = program.command("trace").description("build a trace step by step, such as from a shell script");
  trace
    .command("record")
    .description("add an operation that has just ended")
    .argument("<operation>", "chat, text_completion, generate_content, embeddings, execute_tool, or a step's name")
    .option("--model <name>", "the model, by which the call is priced")
    .option("--provider <name>", "such as openai")
    .option("--input-tokens <count>", "with cache reads and writes", parseCount)
    .option("--cache-read-tokens <count>", "the part of the input that came from the cache", parseCount)
    .option("--cache-write-tokens <count>", "the part of the input that went into the cache", parseCount)
    .option("--output-tokens <count>", "with reasoning", parseCount)
    .option("--reasoning-tokens <count>", "the part of the output that was reasoning", parseCount)
    .option("--cost-usd <usd>", "replaces the list price", parseAmount)
    .option("--duration-ms <ms>", "how long it took", parseAmount)
    .option("--tool-name <name>", "for execute_tool")
    .option("--tool-call-id <id>", "the id that the model gave the call")
    .option("--name <name>", "the span's name")
    .option("--input <value>", "text, or a JSON object or array", parsePayload)
    .option("--output <value>", "text, or a JSON object or array", parsePayload)
    .option("--error <message>", "it failed with this message")
    .option("--finish-reason <reason>", "such as stop or length")
    .option("--attempt <number>", "2 or more for a retry", parseAttempt)
    .option("--discarded", "the answer was paid for and not used")
    .option("--agent-id <id>", "the agent that made the call")
    .addOption(jsonOption("print the span"))
    .action(record);
  trace.command("summary").description("sum up the trace").addOption(jsonOption()).action(summarise);
  trace
    .command("export")
    .description("print the trace as JSON")
    .addOption(
      new Option("--format <format>", "a Run, a trace file, or OpenTelemetry spans")
        .choices(TRACE_FORMATS)
        .default("run"),
    )
    .addOption(jsonOption().hideHelp())
    .action(async ({ dir, format }: CommonOptions & { format: TraceFormat }) => {
      await printJson(await exportTrace((await open(dir)).trace(), format));
    });
  trace
    .command("reset")
    .description("end the trace, which stays in the store as a completed run")
    .addOption(jsonOption())
    .action(async ({ dir, json }: CommonOptions) => {
      const run = await (await open(dir)).reset();
      if (json) await printJson({ runId: run?.id ?? null, spanCount: run?.spans.length ?? 0 });
      else print(run ? `Ended the trace. It is kept as run ${escapeLine(run.id.slice(0, 8))}.` : "The trace is empty.");
    });
}

async function open(dir: string | undefined): Promise<SavedTrace> {
  const store = await import("@runtape/core/store");
  return new store.SavedTrace(dir, { onWarning: warn });
}

async function record(operation: string, { dir, json, discarded, ...options }: RecordOptions): Promise<void> {
  const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, reasoningTokens, ...fields } = options;
  const usage = { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, reasoningTokens };
  if (Object.values(usage).some((count) => count !== undefined)) fields.usage = usage;
  if (discarded) fields.used = false;
  // A script's `--error "$message"` is empty when all went well.
  if (fields.error === "") delete fields.error;
  const { span, run } = await (await open(dir)).record(operation, fields).catch((error: unknown) => {
    throw error instanceof TypeError ? new UsageError(error.message) : error;
  });
  if (json) await printJson(span);
  else print(escapeLine(`Recorded ${span.name} as span ${run.spans.length} of run ${run.id.slice(0, 8)}.`));
}

async function summarise({ dir, json }: CommonOptions): Promise<void> {
  const trace = await open(dir);
  const run = trace.trace();
  const summary = trace.summary(run);
  if (json) return printJson(summary);
  const { formatCost, formatCount, formatDuration, plural } = await import("@runtape/analysis");
  const counts = `${plural(summary.spanCount, "span")}, ${plural(summary.errorCount, "error")}`;
  const tokens = `${formatCount(summary.inputTokens)} tokens in, ${formatCount(summary.outputTokens)} out`;
  print(`${counts}, ${tokens}, ${formatDuration(summary.durationMs)}, ${formatCost(run.totals.billed)}`);
}

function parseAttempt(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

/** Anything but a JSON object or array is text, so that `007` and `null` stay as they were written. */
function parsePayload(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text.trim()) : text;
  } catch {
    return text;
  }
}
