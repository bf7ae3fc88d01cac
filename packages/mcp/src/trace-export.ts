import type { Run } from "@runtape/core";
import { toTraceFile } from "@runtape/core/store";

export const TRACE_FORMATS: readonly ["run", "json", "otel"] = ["run", "json", "otel"];
export type TraceFormat = (typeof TRACE_FORMATS)[number];

/** The forms in which `trace_export` and `runtape trace export` give a run. */
export async function exportTrace(run: Run, format: TraceFormat): Promise<unknown> {
  if (format === "otel") return (await import("@runtape/otlp")).toOtel(run);
  return format === "json" ? toTraceFile(run) : run;
}
