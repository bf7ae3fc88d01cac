import type { Span } from "@runtape/core";
import type { EmbeddedRun } from "../../src/export/render-run-html.ts";
import { valueReader } from "../../src/export/value-table.ts";
import type { RunView } from "../../src/views/run-view.ts";
import { spanView, type SpanView } from "../../src/views/span-view.ts";
import { ask } from "./server.ts";

/** Where a run's page gets its data: the server, or the exported file that the page is part of. */
interface Source {
  exportedRunId: string | null;
  run(runId: string): Promise<RunView>;
  span(runId: string, spanId: string, signal: AbortSignal): Promise<SpanView>;
  /** In base64. */
  image(sha256: string): Promise<string | null>;
}

const server: Source = {
  exportedRunId: null,
  run: (runId) => ask(`/runs/${runId}`),
  span: (runId, spanId, signal) => ask(`/runs/${runId}/spans/${spanId}`, { signal }),
  image: (sha256) => ask(`/images/${sha256}`),
};

function exportedFile({ view, spans: packed, values, images }: EmbeddedRun): Source {
  const read = valueReader(values);
  const spans = packed.map((span): Span => ({
    ...span,
    get input() {
      return read(span.input);
    },
    get output() {
      return read(span.output);
    },
  }));
  return {
    exportedRunId: view.run.id,
    run: async () => view,
    span: async (_, spanId) => spanView(spans, spanId),
    image: async (sha256) => images[sha256] ?? null,
  };
}

const embedded = document.getElementById("embedded")?.textContent;

export const source: Source = embedded ? exportedFile(JSON.parse(embedded) as EmbeddedRun) : server;
export const isLive = source.exportedRunId === null;
