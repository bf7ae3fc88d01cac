import { statSync } from "node:fs";
import { join } from "node:path";
import { formatCost } from "@runtape/analysis";
import { createRecorder, readRun } from "@runtape/core";
import { writeRuns } from "@runtape/core/store";
import { countRuns } from "@runtape/duckdb";
import { tempDir } from "@runtape/scripted-provider/testing";
import type { BrowserContextOptions, Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { startViewer } from "../src/index.ts";
import { eventually, expectUsable, namesIn, noBrowser, paneOf, useBrowser } from "./support/browsing.ts";
import { CHAT, LONG_NAME, MARKUP, MODELS, NOW, recordProduction, ZONE } from "./support/production-runs.ts";
import { serve, serveNewStore } from "./support/serving.ts";

const totalsIn = (page: Page) => page.getByRole("navigation", { name: "Totals" });
const countIs = (page: Page, name: string) => totalsIn(page).getByRole("link", { name, exact: true }).waitFor();
const CHATS = ["morning-chat", "late-chat"];

async function runSql(page: Page, sql: string) {
  await page.getByLabel("SQL query").fill(sql);
  await page.keyboard.press("Control+Enter");
}

describe.skipIf(noBrowser)("the pages about many runs", () => {
  const openUrl = useBrowser();
  let store: Awaited<ReturnType<typeof recordProduction>>;
  let dir: string;
  let url: string;
  const open = (route: string, options: BrowserContextOptions & { expectedError?: RegExp } = {}) =>
    openUrl(`${url}#/${route}`, { timezoneId: ZONE, locale: "en-US", ...options });

  beforeAll(async () => {
    const served = await serveNewStore();
    ({ dir, url } = served);
    store = await recordProduction(dir);
    return served.close;
  });

  test("an id finds its own runs, with a count, and users and metadata are filters", async () => {
    const page = await open("");
    await page.getByRole("searchbox").fill("user-1");
    await namesIn(page).toEqual(CHATS);
    await countIs(page, "2 runs");

    await page.goto(`${url}#/`);
    await page.getByRole("link", { name: "user-12" }).first().click();
    await countIs(page, "7 runs");
    await page.getByRole("button", { name: "user: user-12" }).click();
    await page.getByRole("button", { name: "Filter", exact: true }).click();
    await page.getByLabel("Filter by").selectOption("metadata.plan");
    await page.getByLabel("Value").fill("pro");
    await page.keyboard.press("Enter");
    await namesIn(page).toEqual(CHATS);
    await page.getByRole("link", { name: "plan=pro" }).first().waitFor();

    await page.goto(`${url}#/?status=failed,stopped&to=2026-03-31`);
    await namesIn(page).toEqual(["broken", "support-agent"]);
  });

  test("periods are the reader's days, and a bar is a filter", async () => {
    const page = await open("?user=user-1");
    await page.clock.setFixedTime(NOW);
    await page.getByLabel("Period").selectOption("Yesterday");
    await namesIn(page).toEqual(["late-chat"]);
    await page.getByLabel("Period").selectOption("Today");
    await namesIn(page).toEqual(["morning-chat"]);
    await page.getByLabel("Period").selectOption("Dates…");
    await page.getByLabel("From", { exact: true }).fill("2026-03-03");
    await namesIn(page).toEqual(CHATS);

    await page.locator(".spend[aria-busy=false]").waitFor();
    const bars = page.locator(".u-over");
    const position = { x: (await bars.boundingBox())!.width - 6, y: 40 };
    await bars.hover({ position });
    await page.locator("figcaption").getByText("Mar 4, 09:00").waitFor();
    await bars.click({ position });
    await namesIn(page).toEqual(["morning-chat"]);
    expect(await page.getByLabel("To", { exact: true }).inputValue()).toBe("2026-03-04T10:00");
  });

  test("the cost cards follow the filter, name every model, and lead to that model alone", async () => {
    const page = await open("?metadata.plan=free");
    const total = formatCost(await countRuns(dir, { metadata: { plan: "free" } }));
    expect(total).toMatch(/\+$/);
    await page.getByRole("img", { name: `Cost over time, ${total} in all` }).waitFor();
    expect((await page.locator(".by-model button .clip").allInnerTexts()).sort()).toEqual(MODELS.toSorted());
    await page.getByTitle("gpt-4o", { exact: true }).click();
    await countIs(page, "4 runs");
  });

  test("words are found apart or in a verdict, and a match opens its call, also after a reload", async () => {
    const page = await open("");
    await page.getByRole("searchbox").fill("looped");
    await namesIn(page).toEqual(["support-agent"]);
    await page.locator("mark", { hasText: "looped" }).waitFor();
    await page.getByRole("searchbox").fill("zeppelin kettle");
    await namesIn(page).toEqual(["late-chat"]);
    await page.getByRole("img", { name: `Cost over time, ${formatCost(store.first.totals.billed)} in all` }).waitFor();
    const link = totalsIn(page).getByRole("link", { name: "1 conversation" });
    expect(await link.getAttribute("href")).toBe("#/conversations?text=zeppelin+kettle");
    await page.getByRole("searchbox").fill("by Zeppelin ");
    await page.locator(".snippet mark", { hasText: "by zeppelin" }).waitFor();

    await page.getByRole("link", { name: "late-chat" }).click();
    const mark = paneOf(page).locator("mark", { hasText: "by zeppelin" });
    await mark.waitFor();
    await page.reload();
    await mark.waitFor();
  });

  test("Back keeps the list's scroll, and a narrow screen sorts and tells long names and old runs apart", async () => {
    const page = await open("", { viewport: { width: 390, height: 700 } });
    await page.locator(".by-model").waitFor();
    const link = page.locator(".row-link").nth(20);
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    expect(top).toBeGreaterThan(700);
    await link.click();
    await page.getByRole("heading", { level: 1, name: "batch" }).waitFor();
    await page.goBack();
    await eventually(() => page.evaluate(() => scrollY)).toBe(top);

    await page.getByLabel("Sort").selectOption("By cost");
    await eventually(() => page.locator(".row-link").first().innerText()).toBe("support-agent");
    await page.goto(`${url}#/?to=2025-12-31`);
    await namesIn(page).toHaveLength(2);
    const row = page.locator("tr", { hasText: `${LONG_NAME}south` });
    expect(await row.locator(".name").evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
    expect(await row.innerText()).toContain("Jun 1, 2025, 12:45");
  });

  test.each(["?user=user-1&", "conversations?", "problems?", "costs?by=user&", "evaluations?"])(
    "a page past the end of #/%s says so, and leads to the first with the same filters",
    async (route) => {
      const page = await open(`${route}page=7`);
      await page.getByText("The list ends before page 8.").waitFor();
      await page.getByRole("link", { name: "Go to the first page" }).click();
      await page.locator(".row-link, .problem").first().waitFor();
      expect(page.url()).toBe(`${url}#/${route.slice(0, -1)}`);
    },
  );

  test("a query outlives Back and a reload, a span in a join opens its own run, and a mistake quotes its line", async () => {
    const page = await open("sql?report=long-runs", { expectedError: /status of 422/ });
    const sql = `SELECT a.run_id, b.span_id FROM runs a, spans b WHERE a.name = 'broken' AND b.run_id = '${store.second.id}'`;
    await runSql(page, sql);
    await page.getByRole("link", { name: store.second.spans[0]!.id }).click();
    await page.getByRole("heading", { level: 1, name: "morning-chat" }).waitFor();
    for (const move of [() => page.goBack(), () => page.reload()]) {
      await move();
      await page.getByRole("link", { name: store.second.spans[0]!.id }).waitFor();
      expect(await page.getByLabel("SQL query").inputValue()).toBe(sql);
      expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("SQL");
    }
    await runSql(page, "SELECT 1,\nnonsense FROM runs");
    expect(await page.getByRole("alert").innerText()).toContain("LINE 2: nonsense FROM runs");
  });

  test("a query fails while the viewer is down, and the tab and its link work again after a restart", async () => {
    const own = tempDir();
    writeRuns(own, [store.first]);
    const viewer = await startViewer({ dir: own, port: 0 });
    const page = await openUrl(`${viewer.url}#/sql`, { expectedError: /ERR_CONNECTION|ERR_EMPTY/ });
    const cell = page.getByRole("cell", { name: "late-chat" });
    await cell.waitFor();
    await viewer.close();
    await page.getByRole("button", { name: "Run" }).click();
    expect(await page.getByRole("alert").innerText()).toContain("not answering");
    expect(await cell.count()).toBe(0);
    await page.getByText("disconnected").waitFor();

    await serve(own, viewer.port);
    await cell.waitFor();
    await page.reload();
    await cell.waitFor();
  });

  test("an empty store's instructions name it, and a running run has a duration", async () => {
    const own = join(tempDir(), "my store");
    const page = await openUrl((await serve(own, 0)).url);
    await page.getByText(`npx runtape demo --dir '${own}'`).waitFor();
    expect(await page.getByText(`createRecorder({ dir: ${JSON.stringify(own)} })`).count()).toBe(3);

    const recorder = createRecorder({ dir: own });
    await recorder.run("slow", async () => {
      recorder.tool("wait", () => "Waiting")();
      await eventually(() => page.locator("[data-label=Duration]").allInnerTexts()).toEqual([
        expect.stringMatching(/^[\d.]+m?s$/),
      ]);
    });
    await recorder.close();
  });

  test("a conversation reads as its user saw it, and thumbs and a comment save a score", async () => {
    const page = await open("conversations");
    await page.getByRole("link", { name: CHAT }).click();
    const said = page.locator(".asked, .answer-text");
    await eventually(() => said.allInnerTexts()).toEqual([
      "Where is my kettle?",
      `It is on its way by zeppelin. ${MARKUP}`,
      "Is it insured?",
      "On: Is it insured?",
      "Thanks!",
      expect.stringMatching(/^On: /),
    ]);
    const answer = page.getByRole("article").first();
    expect(await answer.locator("footer").innerText()).toContain(formatCost(store.first.totals.billed));
    expect(await answer.locator("footer").innerText()).toContain("Completed");

    await answer.getByRole("button", { name: "Not helpful" }).click();
    await answer.getByLabel("Comment").fill("Wrong order");
    await page.keyboard.press("Enter");
    await eventually(async () => (await readRun(dir, store.first.id)).scores).toMatchObject([
      { name: "helpful", value: false, comment: "Wrong order" },
    ]);
    await page.reload();
    await answer.getByRole("button", { name: "Not helpful", pressed: true }).waitFor();
    expect(await answer.getByLabel("Comment").inputValue()).toBe("Wrong order");

    await answer.getByRole("link", { name: store.first.id.slice(0, 8) }).click();
    await page.getByRole("link", { name: `conversation ${CHAT}` }).click();
    await page.getByRole("link", { name: "user-1" }).click();
    await namesIn(page).toEqual(CHATS);
  });

  test("a score needs the token and the viewer's own origin, and is checked", async () => {
    const { origin, search } = new URL(url);
    const post = async (query: string, body: unknown, headers = {}) => {
      const address = `${origin}/api/runs/${store.second.id}/feedback${query}`;
      return (await fetch(address, { method: "POST", body: JSON.stringify(body), headers })).status;
    };
    const score = { value: true, comment: "" };
    expect(await post("", score)).toBe(401);
    expect(await post(search, score, { origin: "https://other.example" })).toBe(403);
    expect(await post(search, { ...score, value: "yes" })).toBe(400);
    expect(await post(search, { ...score, comment: "x".repeat(20_000) })).toBe(413);
    expect((await readRun(dir, store.second.id)).scores).toEqual([]);
  });

  test("a problem has its trend, money and examples, and leads to its runs", async () => {
    const page = await open("problems?to=2026-03-31");
    const problem = page.getByRole("article").filter({ hasText: "search_docs looped" });
    await problem.getByRole("img", { name: "Mar 1, 2026: 1 run" }).waitFor();
    expect(await problem.innerText()).toMatch(/Wasted\s+\$0\.\d+/);
    await problem.getByRole("link", { name: store.runaway.id.slice(0, 8) }).waitFor();
    await problem.getByRole("link", { name: "search_docs looped" }).click();
    await namesIn(page).toEqual(["support-agent"]);
  });

  test("costs are split by day, agent and metadata, and a row leads to its runs", async () => {
    const page = await open("?user=user-1");
    await totalsIn(page).getByRole("link", { name: "$" }).click();
    await namesIn(page).toEqual(["Mar 4, 2026", "Mar 3, 2026"]);
    expect(await page.locator("[data-label=Cost]").last().innerText()).toBe(formatCost(store.first.totals.billed));
    await page.getByLabel("Metadata").selectOption("metadata.plan");
    await namesIn(page).toEqual(["pro"]);
    await page.getByRole("button", { name: "agent", exact: true }).click();
    await page.getByRole("link", { name: "order-desk" }).click();
    await namesIn(page).toEqual(["late-chat"]);
  });

  test("an evaluation sets each case beside its recording, the worst first", async () => {
    const page = await open("evaluations");
    await page
      .getByRole("row", { name: /1 diverged 1 same/ })
      .getByRole("link")
      .click();
    const [worst, best] = [page.getByRole("article").first(), page.getByRole("article").last()];
    expect(await worst.innerText()).toMatch(/diverged.*My pan broke.*500.*Recording.*I refunded it.*Now/s);
    expect(await best.innerText()).toMatch(/same.*My mug broke.*I refunded it.*polite=true.*I refunded it/s);
    await worst.getByRole("link", { name: "Compare" }).click();
    await page.waitForURL(new RegExp(`compare\\?a=${store.cases[1]!.id}`));

    await page.goto(`${url}#/?score.outcome=diverged`);
    await page.getByRole("link", { name: "evaluation", exact: true }).click();
    await worst.getByText("My pan broke.").waitFor();
    await worst.locator(".case-side").last().getByRole("link").click();
    await page.getByRole("link", { name: /^evaluation \w+$/ }).click();
    await worst.getByText("My pan broke.").waitFor();
  });

  test.each([
    ["light", 1366],
    ["dark", 390],
  ] as const)("each passes axe and fits the window: %s, %i pixels wide", async (colorScheme, width) => {
    const page = await open("evaluations", { colorScheme, viewport: { width, height: 900 } });
    const views: [string, string][] = [
      [(await page.locator(".row-link").getAttribute("href"))!, ".case"],
      ["#/evaluations", ".row-link"],
      ["#/?text=kettle&user=user-1&from=2026-03-01", ".snippet"],
      ["#/conversations", "[aria-label=Conversations]"],
      [`#/conversations/${encodeURIComponent(CHAT)}`, ".feedback"],
      ["#/problems", ".trend"],
      ["#/costs?by=user", ".by-model"],
    ];
    await expectUsable(
      page,
      views.map(([route, ready]) => [url + route, ready]),
    );
  });
});

test("a store keeps its own token, privately, and the port that it first had", async () => {
  const [one, other] = [tempDir(), tempDir()];
  const [first, second] = [await startViewer({ dir: one }), await startViewer({ dir: other })];
  await Promise.all([first.close(), second.close()]);

  expect((await serve(other)).url).toBe(second.url);
  expect((await fetch(new URL(new URL(first.url).search, second.url))).status).toBe(401);
  if (process.platform !== "win32") expect(statSync(join(other, "keys", "viewer-token")).mode & 0o777).toBe(0o600);
});
