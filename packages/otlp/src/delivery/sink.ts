import type { Sink } from "@runtape/core";
import { sourcesOf, type SpanSource } from "../mapping/map-span.ts";
import { Sender } from "./sender.ts";
import { type OtlpOptions, settingsOf } from "./settings.ts";

export interface OtlpSinkOptions extends OtlpOptions {
  /** Tells apart destinations that share a URL and differ only in their headers or query, such as two projects. */
  name?: string | undefined;
}

/** Sends each span to an OpenTelemetry backend over OTLP/HTTP, once it has ended. */
export function otlpSink(options: OtlpSinkOptions = {}): Sink {
  const settings = settingsOf(options);
  const sender = new Sender(settings);
  // A batch that fails halfway comes again whole, and many backends count a resent span twice.
  const settledEarly = new Set<string>();
  return {
    id: `otlp:${settings.destination}${options.name ? `#${options.name}` : ""}`,
    spansOnly: true,
    async write(batch, context) {
      const all = batch.updates.flatMap(({ run, finished, ended }) => sourcesOf(run, finished, ended));
      const unsent = settledEarly.size === 0 ? all : all.filter((source) => !settledEarly.has(keyOf(source)));
      const progress = { settled: 0, refused: 0 };
      try {
        await sender.send(unsent, progress, context);
      } catch (error) {
        for (const source of unsent.slice(0, progress.settled)) settledEarly.add(keyOf(source));
        throw error;
      }
      if (settledEarly.size > 0) for (const source of all) settledEarly.delete(keyOf(source));
    },
  };
}

function keyOf({ run, span }: SpanSource): string {
  return run.id + (span?.id ?? "");
}
