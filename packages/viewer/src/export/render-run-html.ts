import { explainRun } from "@runtape/analysis";
import type { BlobPart, Run, Span } from "@runtape/core";
import { resolveStoreDir } from "@runtape/core/store";
import { renderPage } from "../page.ts";
import { readImage } from "../store-reader.ts";
import { isImage } from "../views/is-image.ts";
import { runView, type RunView } from "../views/run-view.ts";
import { ValueTable, type Entry } from "./value-table.ts";

/** What an exported file holds in the place of a server. */
export interface EmbeddedRun {
  /** ISO 8601, UTC. */
  exportedAt: string;
  view: RunView;
  /** Their payloads are places in `values`. */
  spans: (Span & { input: number; output: number })[];
  values: Entry[];
  /** Base64, by SHA-256. */
  images: Record<string, string | null>;
}

/** The options of `renderRunHtml`. */
export interface RenderOptions {
  /** The store that holds the run's images. Defaults to `$RUNTAPE_DIR`, then `.runtape`. */
  dir?: string | undefined;
}

/**
 * One run as a self-contained HTML document, which needs no server and makes no request.
 *
 * @example
 * await writeFile("run.html", await renderRunHtml(await readRun(".runtape", "last")));
 */
export async function renderRunHtml(run: Run, { dir }: RenderOptions = {}): Promise<string> {
  const table = new ValueTable();
  const spans = run.spans.map((span) => ({ ...span, input: table.add(span.input), output: table.add(span.output) }));
  const images: EmbeddedRun["images"] = {};
  for (const value of table.objects.keys()) {
    const part = value as BlobPart;
    if (isImage(part)) images[part.sha256] ??= readImage(resolveStoreDir(dir), part.sha256);
  }
  const view = runView(run, explainRun(run));
  const embedded: EmbeddedRun = { exportedAt: new Date().toISOString(), view, spans, values: table.entries, images };
  return renderPage(JSON.stringify(embedded));
}
