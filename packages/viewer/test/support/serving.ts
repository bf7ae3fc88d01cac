import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startViewer, type Viewer } from "../../src/index.ts";

/** A new store and its viewer, for the tests of a suite to share. Return `close` from `beforeAll`. */
export async function serveNewStore() {
  const dir = mkdtempSync(join(tmpdir(), "runtape-"));
  const viewer = await startViewer({ dir, port: 0 });
  async function close() {
    await viewer.close();
    rmSync(dir, { recursive: true, maxRetries: 5 });
  }
  return { dir, url: viewer.url, close };
}

/** A viewer that ends with its test. */
export async function serve(dir: string, port?: number): Promise<Viewer> {
  const viewer = await startViewer({ dir, port });
  onTestFinished(() => viewer.close());
  return viewer;
}
