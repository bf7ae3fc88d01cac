// node -C runtape-source bench/viewer/run.ts [RUNS] [SPANS] [--keep DIR] [--rounds N]
// How long the viewer takes to open a large store and a long run, against small ones. Run `pnpm build` first.
// With --keep, the stores are made in that folder once, and used again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../../packages/viewer/test/support/chromium.ts";
import { storeOfApp, storeOfOneRun } from "./stores.ts";

/** What a page shows, by a selector that matches once it is there. */
type Stages = Record<string, string>;

const ACROSS_RUNS: Record<string, Stages> = {
  "#/": { "The run list": "tbody tr", "Its totals": ".totals", "Its cost plots": ".by-model" },
  "#/?user=user-1": { "One user's runs": "tbody tr" },
  "#/?text=manual+chapter": { "A search for two words that every run has": "tbody tr", "Its cost plots": ".by-model" },
  "#/?text=case-2+eval-0": { "A search that few runs match": "tbody tr", "Its cost plots": ".by-model" },
  "#/runs/last": { "The newest run": ".inspector .tabs" },
  "#/conversations": { Conversations: "tbody tr" },
  "#/conversations/chat-1": { "One conversation": ".exchange" },
  "#/problems": { Problems: ".problem" },
  "#/costs?by=user": { "Costs by user": "tbody tr", "Their plots": ".by-model" },
  "#/evaluations": { Evaluations: "tbody tr" },
  "#/evaluations/eval-0": { "One evaluation": ".case" },
  "#/sql": { "The SQL page with its first query": ".result" },
};
const ONE_RUN: Stages = {
  "Plots and timeline": ".timeline-row",
  "Verdict and findings": ".verdict .facts",
  "The selected call": ".inspector .tabs",
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: "string" }, rounds: { type: "string", default: "3" } },
});
const [RUNS = 100_000, SPANS = 10_000] = positionals.map(Number);
const BIN = join(import.meta.dirname, "../../packages/cli/dist/bin.mjs");
const folder = values.keep ?? mkdtempSync(join(tmpdir(), "runtape-bench-"));
const browser = await launchChromium();

/** From navigation until each selector matches, with a new server and a new page, so that neither has a cache. */
async function timeOpening(dir: string, route: string, selectors: string[]): Promise<number[]> {
  const server = spawn(process.execPath, [BIN, "ui", "--dir", dir, "--port", "0", "--no-open"]);
  const [page, printed] = await Promise.all([
    browser.newPage({ viewport: { width: 1440, height: 900 } }),
    once(server.stdout, "data"),
  ]);
  try {
    await page.goto(String(printed).trim() + route, { waitUntil: "commit" });
    const shownAt = selectors.map((selector) =>
      page.waitForFunction((css) => document.querySelector(css) && performance.now(), selector, { timeout: 300_000 }),
    );
    return await Promise.all(shownAt.map(async (time) => Number(await (await time).jsonValue())));
  } finally {
    server.kill();
    await page.close();
  }
}

async function compare(stores: string[], route: string, stages: Stages): Promise<void> {
  const times: number[][][] = stores.map(() => []);
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const [at, dir] of stores.entries()) times[at]?.push(await timeOpening(dir, route, Object.values(stages)));
  }
  for (const [stage, name] of Object.keys(stages).entries()) {
    const [small = NaN, large = NaN] = times.map(
      (rounds) => rounds.map((round) => round[stage] ?? NaN).sort((a, b) => a - b)[rounds.length >> 1],
    );
    console.log(
      `  ${name}: ${(large / small).toFixed(2)}x (median ${large.toFixed()} ms against ${small.toFixed()} ms)`,
    );
  }
}

try {
  const apps = [await storeOfApp(folder, 10), await storeOfApp(folder, RUNS)];
  console.log(`A store of ${RUNS} runs against one of 10, both indexed`);
  for (const [route, stages] of Object.entries(ACROSS_RUNS)) await compare(apps, route, stages);
  console.log(`A run of ${SPANS} spans against one of 10`);
  await compare([await storeOfOneRun(folder, 10), await storeOfOneRun(folder, SPANS)], "#/runs/last", ONE_RUN);
} finally {
  await browser.close();
  if (!values.keep) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
