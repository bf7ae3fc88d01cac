import { formatCost, formatCount, formatDuration, plural, shortId } from "@runtape/analysis";
import type { RecordFields, Usage } from "@runtape/core";
import { SavedTrace } from "@runtape/core/store";
import { exportTrace, type TraceFormat } from "@runtape/mcp/trace-export";
import type { CommonOptions } from "../commands/options.ts";
import { escapeLine } from "../terminal/escape.ts";
import { UsageError } from "../terminal/failure.ts";
import { print, printJson, warn } from "../terminal/output.ts";

export interface RecordOptions extends CommonOptions, RecordFields, Partial<Usage> {
  discarded?: boolean;
}

export interface TraceExportOptions extends CommonOptions {
  format: TraceFormat;
}

const open = (dir: string | undefined): SavedTrace => new SavedTrace(dir, { onWarning: warn });

export async function record(operation: string, { dir, json, discarded, ...options }: RecordOptions): Promise<void> {
  const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, reasoningTokens, ...fields } = options;
  const usage = { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, reasoningTokens };
  if (Object.values(usage).some((count) => count !== undefined)) fields.usage = usage;
  if (discarded) fields.used = false;
  // A script's `--error "$message"` is empty when all went well.
  if (fields.error === "") delete fields.error;
  const { span, run } = await open(dir)
    .record(operation, fields)
    .catch((error: unknown) => {
      throw error instanceof TypeError ? new UsageError(error.message) : error;
    });
  if (json) await printJson(span);
  else print(escapeLine(`Recorded ${span.name} as span ${run.spans.length} of run ${shortId(run.id)}.`));
}

export async function summarise({ dir, json }: CommonOptions): Promise<void> {
  const trace = open(dir);
  const run = trace.trace();
  const summary = trace.summary(run);
  if (json) return printJson(summary);
  const counts = `${plural(summary.spanCount, "span")}, ${plural(summary.errorCount, "error")}`;
  const tokens = `${formatCount(summary.inputTokens)} tokens in, ${formatCount(summary.outputTokens)} out`;
  print(`${counts}, ${tokens}, ${formatDuration(summary.durationMs)}, ${formatCost(run.totals.billed)}`);
}

export async function printTrace({ dir, format }: TraceExportOptions): Promise<void> {
  await printJson(await exportTrace(open(dir).trace(), format));
}

export async function reset({ dir, json }: CommonOptions): Promise<void> {
  const run = await open(dir).reset();
  if (json) await printJson({ runId: run?.id ?? null, spanCount: run?.spans.length ?? 0 });
  else print(run ? `Ended the trace. It is kept as run ${escapeLine(shortId(run.id))}.` : "The trace is empty.");
}
