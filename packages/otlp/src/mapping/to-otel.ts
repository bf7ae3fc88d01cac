import type { Run } from "@runtape/core";
import { JsonList } from "./json-list.ts";
import { mapSource, sourcesOf } from "./sources.ts";
import type { MappingOptions, OtelSpan } from "./types.ts";

/**
 * The run's finished spans in the OpenTelemetry GenAI conventions, in start order. If the run is over, its own
 * `invoke_agent` span follows them, and then a span for each score.
 */
export function toOtel(run: Run, options: MappingOptions = {}): OtelSpan[] {
  const withContent = wantsContent(options);
  return sourcesOf(run).map((source) => {
    const span = mapSource(source, withContent);
    const entries = Object.entries(span.attributes).map(
      ([key, value]) => [key, value instanceof JsonList ? value.toString() : value] as const,
    );
    return { ...span, attributes: Object.fromEntries(entries) };
  });
}

export function wantsContent({ content = "none" }: MappingOptions): boolean {
  if (content === "full" || content === "none") return content === "full";
  throw new TypeError(`The OTLP content option must be "full" or "none", not ${JSON.stringify(content)}.`);
}
