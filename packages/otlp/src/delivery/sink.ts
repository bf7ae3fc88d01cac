import type { BacklogRules, Sink, SinkBatch } from "@runtape/core";
import { keyOf, sourcesIn } from "../mapping/sources.ts";
import { backlogRules, hadContent, rulesOnRequest } from "./backlog-rules.ts";
import { Sender } from "./sender.ts";
import { type OtlpOptions, type Settings, settingsOf } from "./settings.ts";

/** The options of `otlpSink`. */
export interface OtlpSinkOptions extends OtlpOptions {
  /** Names the destination, so that its backlog outlives a change of its URL, keys or content setting. */
  name?: string | undefined;
}

/**
 * Sends each span to an OpenTelemetry backend over OTLP/HTTP, once it has ended.
 *
 * @example
 * const recorder = createRecorder({ sinks: [otlpSink({ url: "http://localhost:4318/v1/traces" })] });
 */
export function otlpSink(options: OtlpSinkOptions = {}): Sink {
  const settings = settingsOf(options);
  return sinkOf(settings, backlogRules(settings, options.name));
}

/** The sink of `runtape export --backlog`. It sends the backlog of this name, or else that of its destination. */
export function otlpBacklogSink(options: OtlpSinkOptions, backlog?: string): Sink {
  const settings = settingsOf(options);
  return sinkOf(settings, rulesOnRequest(backlogRules(settings, options.name), backlog));
}

function sinkOf(settings: Settings, rules: BacklogRules): Sink {
  const sender = new Sender(settings);
  // A batch that fails halfway comes again whole, and many backends count a resent span twice.
  const settledEarly = new Set<string>();
  return {
    id: rules.name.replace("-", ":"),
    backlog: rules,
    spansOnly: true,
    readOnly: true,
    takesAnyScore: true,
    async write(batch, { backlog, signal, report }) {
      // A sink that wraps this one may pass on the updates alone.
      const scores = (batch as Partial<SinkBatch>).scores ?? [];
      const all = [...batch.updates.flatMap(sourcesIn), ...scores.map((score) => ({ score }))];
      const unsent = settledEarly.size === 0 ? all : all.filter((source) => !settledEarly.has(keyOf(source)));
      const withContent = settings.withContent && (!backlog || hadContent(backlog) || !rules.inherits(backlog));
      const progress = { settled: 0, refused: 0 };
      try {
        await sender.send(unsent, progress, { withContent, keepsRefused: true, signal, report });
      } catch (error) {
        for (const source of unsent.slice(0, progress.settled)) settledEarly.add(keyOf(source));
        throw error;
      }
      if (settledEarly.size > 0) for (const source of all) settledEarly.delete(keyOf(source));
    },
  };
}
