// Records a runaway agent and takes the picture that the docs show. Run `pnpm build` first.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startViewer } from "../src/index.ts";
import { launchChromium } from "../test/support/chromium.ts";
import { recordSupportAgent } from "../test/support/support-agent.ts";

const dir = await mkdtemp(join(tmpdir(), "runtape-"));
const run = await recordSupportAgent(dir);
const viewer = await startViewer({ dir, port: 0 });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1400, height: 925 }, deviceScaleFactor: 1.5 });

await page.goto(`${viewer.url}#/runs/${run.id}`);
await page.getByRole("heading", { name: "Reply" }).waitFor();
await page.screenshot({ path: fileURLToPath(new URL("../../../docs/images/viewer.png", import.meta.url)) });

await Promise.all([browser.close(), viewer.close()]);
await rm(dir, { recursive: true });
