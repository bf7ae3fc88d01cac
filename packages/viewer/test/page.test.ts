import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { explainRun, formatCost } from "@runtape/analysis";
import type { Run } from "@runtape/core";
import { writeRuns } from "@runtape/core/store";
import { reports } from "@runtape/duckdb";
import { startProvider, type Provider } from "@runtape/scripted-provider";
import { tempDir } from "@runtape/scripted-provider/testing";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { eventually, expectUsable, namesIn, noBrowser, paneOf, useBrowser } from "./support/browsing.ts";
import { markupFor, recordSampleRuns } from "./support/sample-runs.ts";
import { serve, serveNewStore } from "./support/serving.ts";

const lastCallOf = (run: Run) => run.spans.findLast(({ kind }) => kind === "llm")!;

describe.skipIf(noBrowser)("the page, on runs recorded through each framework", () => {
  const open = useBrowser();
  let runs: Awaited<ReturnType<typeof recordSampleRuns>>;
  let otherHost: Provider;
  let url: string;
  const urlOf = (run: Run, spanId?: string) => `${url}#/runs/${run.id}${spanId ? `/spans/${spanId}` : ""}`;

  beforeAll(async () => {
    const served = await serveNewStore();
    const { dir } = served;
    url = served.url;
    otherHost = await startProvider();
    runs = await recordSampleRuns(dir, otherHost.url);
    return () => Promise.all([served.close(), otherHost.close()]);
  });

  test("the list gives each run's status, figures and verdict, and the cost by time and model", async () => {
    const page = await open(url);
    const rowOf = (run: Run) => page.getByRole("row").filter({ has: page.locator(`[href$="${run.id}"]`) });
    await eventually(() => rowOf(runs.runaway).innerText()).toContain("search_docs looped");
    await eventually(() => rowOf(runs.failingTool).innerText()).toMatch(/completed.*query_sales/s);
    expect(await rowOf(runs.runaway).innerText()).toContain(formatCost(runs.runaway.totals.billed));
    expect(await rowOf(runs.crashed).innerText()).toContain("crashed");

    const costUsd = Object.values(runs).reduce((sum, run) => sum + (run.totals.billed.costUsd ?? 0), 0);
    // The call that was in flight at the crash has no known cost.
    await page.getByRole("img", { name: `Cost over time, $${costUsd.toFixed(2)}+ in all` }).waitFor();
    await page.getByRole("button", { name: /^gpt-4\.1/ }).click();
    await namesIn(page).toEqual(["sales-report"]);
  });

  test("the list gives the question and answer, also when sorted, and a resumed run links to the earlier one", async () => {
    const dir = tempDir();
    const [earlier, later] = [runs.runaway, runs.failingTool];
    writeRuns(dir, [earlier, { ...later, resumes: earlier.id }]);
    const viewer = await serve(dir, 0);
    for (const route of ["#/", "#/?orderBy=costUsd"]) {
      const row = (await open(viewer.url + route)).getByRole("row").filter({ hasText: later.name });
      for (const text of ["resumed", later.input!, later.output!]) {
        await eventually(() => row.innerText()).toContain(text.slice(0, 30));
      }
    }
    const page = await open(`${viewer.url}#/runs/${later.id}`);
    await page.getByRole("link", { name: `resumes ${earlier.id.slice(0, 8)}` }).click();
    await page.getByRole("heading", { level: 1, name: earlier.name }).waitFor();
  });

  test("the list is searched, filtered, sorted and opened by keyboard", async () => {
    const page = await open(url);
    await page.getByLabel("Status").selectOption("crashed");
    await namesIn(page).toEqual(["nightly-import"]);
    await page.getByLabel("Status").selectOption("");
    await page.getByRole("button", { name: "Cost", exact: true }).click();
    await eventually(() => page.locator("tbody tr").first().innerText()).toContain("stopped");

    await page.keyboard.press("/");
    await page.keyboard.type("RAINCOAT");
    await namesIn(page).toEqual(["trip-planner"]);
    await page.getByRole("searchbox").blur();
    await page.keyboard.press("j");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { level: 1, name: "trip-planner" }).waitFor();
    await page
      .getByRole("region", { name: "Matches" })
      .getByRole("link", { name: /raincoat/ })
      .click();
    expect(page.url()).toBe(`${urlOf(runs.healthy, lastCallOf(runs.healthy).id)}?find=RAINCOAT`);
  });

  test("a runaway run leads with its verdict, and a finding opens the folded loop", async () => {
    const page = await open(urlOf(runs.runaway));
    const { verdict, findings } = explainRun(runs.runaway);
    expect(await page.getByRole("heading", { level: 2 }).first().innerText()).toBe(verdict);
    await page.getByRole("img", { name: /Running cost by turn: \$0\.3\d of \$0\.30/ }).waitFor();
    await page.getByRole("img", { name: /Context size by turn: 3\.9k to / }).waitFor();
    await page.getByRole("treeitem", { name: /blocked/ }).waitFor();

    const loop = page.getByRole("treeitem", { name: /search_docs × \d+, same input/ });
    expect(await loop.getAttribute("aria-expanded")).toBe("false");
    await page.getByRole("article").first().getByRole("link").first().click();
    await eventually(() => loop.getAttribute("aria-expanded")).toBe("true");
    expect(page.url()).toBe(urlOf(runs.runaway, findings[0]!.spanIds[0]));
    await paneOf(page).getByRole("heading", { name: "search_docs" }).waitFor();
  });

  test("parallel calls overlap on the timeline, and keys step through it", async () => {
    const page = await open(urlOf(runs.runaway, runs.runaway.spans[0]!.id));
    const barOf = (name: RegExp) => page.getByRole("treeitem", { name }).last().locator(".bar").boundingBox();
    const [order, customer] = [await barOf(/^get_order/), await barOf(/^get_customer/)];
    expect(customer!.x).toBe(order!.x);
    expect(customer!.width / order!.width).toBeCloseTo(1180 / 620, 1);

    await page.getByRole("tree").press("ArrowDown");
    await paneOf(page).getByRole("heading", { name: "get_order" }).waitFor();
    await page.keyboard.press("End");
    await paneOf(page).getByText("Refused before it began").waitFor();
  });

  test("steps nest, and failed, discarded and crashed calls are marked", async () => {
    const page = await open(urlOf(runs.failingTool));
    const failed = page.getByRole("treeitem", { name: /query_sales error The warehouse timed out/ }).first();
    expect(Number(await failed.getAttribute("aria-level"))).toBeGreaterThan(1);
    await page.goto(urlOf(runs.discarded));
    await page.getByRole("treeitem", { name: /discarded Sure!/ }).waitFor();
    await page.goto(urlOf(runs.crashed));
    await page.getByRole("treeitem", { name: /gpt-4o crashed/ }).waitFor();
  });

  test("a model call shows what is new and gone, and its JSON can be copied", async () => {
    const call = lastCallOf(runs.discarded);
    const page = await open(urlOf(runs.discarded, call.id), { permissions: ["clipboard-read", "clipboard-write"] });
    expect(await page.locator("[data-mark=new]").innerText()).toContain("Read invoice 2.");
    await page.getByText("1 message gone since turn 1").click();
    expect(await page.locator("[data-mark=gone]").innerText()).toContain("Read invoice 1.");

    await page.getByRole("button", { name: "Copy JSON" }).click();
    await page.getByText("Copied").waitFor();
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(call);
    await page.getByRole("button", { name: "Raw JSON" }).click();
    expect(JSON.parse(await paneOf(page).locator("pre").innerText())).toEqual(call);
  });

  async function expectInertConversation(page: Page) {
    const inspector = paneOf(page);
    await inspector.getByText(markupFor(otherHost.url)).waitFor();
    await inspector.getByText(`${otherHost.url}/map.png`).waitFor();
    await eventually(() => inspector.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(96);
    expect(await page.title()).toBe("trip-planner · runtape");
    await page.getByRole("treeitem").first().click();
    await inspector.getByText("The photo shows Bergen").waitFor();
    expect(otherHost.requests).toEqual([]);
  }

  test("reasoning and stored images are shown, markup stays text, and linked images are not fetched", async () => {
    await expectInertConversation(await open(urlOf(runs.healthy)));
  });

  test("an exported file shows the same with no server", async () => {
    const page = await open(urlOf(runs.healthy));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Export" }).click(),
    ]);
    const file = join(tempDir(), download.suggestedFilename());
    await download.saveAs(file);
    await expectInertConversation(await open(pathToFileURL(file).href, { offline: true }));
  });

  test("a fork is compared with its original, turn by turn", async () => {
    const page = await open(urlOf(runs.fork));
    await page.getByRole("link", { name: "Compare with original" }).click();
    const turn = (number: number) => page.locator("tbody tr").nth(number - 1);
    expect(await turn(1).innerText()).toMatch(/get_order.*get_order.*replayed/s);
    expect(await turn(3).innerText()).toContain("fork");
    expect(await turn(4).innerText()).toMatch(/search_docs.*passed your case|search_docs.*could not find/s);
    await turn(4).getByRole("link").last().click();
    await paneOf(page).getByText("passed your case to a colleague").waitFor();
  });

  test("the SQL page runs a report and a query of one's own, and shows a mistake", async () => {
    const page = await open(`${url}#/sql`, { expectedError: /status of 422/ });
    await page.getByRole("link", { name: reports.find(({ name }) => name.includes("failed"))!.name }).click();
    await page.getByRole("cell", { name: "The warehouse timed out" }).first().waitFor();

    const run = async (sql: string) => {
      await page.getByLabel("SQL query").fill(sql);
      await page.keyboard.press("Control+Enter");
    };
    await run("SELECT nonsense FROM runs");
    expect(await page.getByRole("alert").innerText()).toContain("nonsense");
    await run("SELECT run_id FROM runs WHERE status = 'stopped'");
    await page.getByRole("link", { name: runs.runaway.id.slice(0, 8) }).click();
    await page.getByRole("heading", { level: 1, name: "support-agent" }).waitFor();
  });

  test.each([
    ["light", 1366],
    ["dark", 390],
  ] as const)("every view passes axe and fits the window: %s, %i pixels wide", async (colorScheme, width) => {
    const page = await open(url, { colorScheme, viewport: { width, height: 900 } });
    await expectUsable(page, [
      [url + "#/", ".by-model"],
      [urlOf(runs.runaway), ".timeline-row"],
      [urlOf(runs.failingTool), "[data-outcome=error]"],
      [urlOf(runs.healthy, lastCallOf(runs.healthy).id), ".part img"],
      [`${url}#/compare?a=${runs.runaway.id}&b=${runs.fork.id}`, ".turn-pairs"],
      [`${url}#/sql`, ".result"],
    ]);
  });
});
