import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { explainRun, formatUsd } from "@runtape/analysis";
import { createRecorder, type Run, type Span } from "@runtape/core";
import { startProvider, type Provider } from "@runtape/scripted-provider";
import { testProvider } from "@runtape/scripted-provider/testing";
import type { Locator, Page } from "playwright-core";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { renderRunHtml } from "../src/index.ts";
import { eventually, expectUsable, noBrowser, paneOf, useBrowser } from "./support/browsing.ts";
import { firefoxPath, launchFirefox } from "./support/firefox.ts";
import { answerFor, HEBREW, QUESTIONS, recordReadingRuns, SUB_AGENT_CALLS } from "./support/reading-runs.ts";
import { serveNewStore } from "./support/serving.ts";
import { clientFor, toolLoop } from "./support/support-agent.ts";

const PHONE = { width: 390, height: 800 };
const callsOf = (run: Run) => run.spans.filter(({ kind }) => kind === "llm");
const named = (run: Run, name: string) => run.spans.find((span) => span.name === name)!;
const hasFocus = (locator: Locator) => () => locator.evaluate((element) => element === document.activeElement);
/** Whether the reader sees it, with nothing scrolled away or lying over it. */
const isInSight = (locator: Locator) => () =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

let runs: Awaited<ReturnType<typeof recordReadingRuns>>;
let otherHost: Provider;
let dir: string;
let url: string;
let exportedUrl: string;
const routeOf = (run: Run, span?: Span) => `#/runs/${run.id}${span ? `/spans/${span.id}` : ""}`;

beforeAll(async () => {
  const served = await serveNewStore();
  ({ dir, url } = served);
  otherHost = await startProvider();
  runs = await recordReadingRuns(dir, otherHost.url);
  writeFileSync(join(dir, "run.html"), await renderRunHtml(runs.research, { dir }));
  exportedUrl = pathToFileURL(join(dir, "run.html")).href;
  return () => Promise.all([served.close(), otherHost.close()]);
});

async function expectFormattedAnswer(page: Page) {
  const reply = paneOf(page).locator("[data-mark=reply]");
  await reply.getByRole("heading", { name: "Findings" }).waitFor();
  expect(await reply.locator("strong").count()).toBe(30);
  expect(await reply.locator("pre .hljs-keyword").allInnerTexts()).toEqual(["def", "return"]);
  expect(await reply.getByRole("cell").allInnerTexts()).toEqual(["lock", "low"]);
  expect(await reply.innerText()).toMatch(/lock & a retry.*!\[chart\]\(.*<img src=.*That is the end of the answer\./s);
  expect(await reply.getByRole("link").evaluateAll((all) => all.map((link) => link.getAttribute("href")))).toSatisfy(
    (targets: string[]) => targets.length > 0 && targets.every((href) => href.startsWith(otherHost.url)),
  );
  expect(otherHost.requests).toEqual([]);

  // The sentence starts with its Latin word, so that word stands at its right end.
  const [first, last] = await reply.getByText(HEBREW).evaluate(({ firstChild }) =>
    [0, firstChild!.textContent!.length - 2].map((at) => {
      const range = new Range();
      range.setStart(firstChild!, at);
      range.setEnd(firstChild!, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(first).toBeGreaterThan(last!);
}

async function expectScreenshot(page: Page) {
  const picture = paneOf(page).getByRole("img", { name: "Image 1" });
  await eventually(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(96);
  expect(await paneOf(page).innerText()).not.toContain("iVBOR");
}

async function expectSearch(page: Page) {
  await page.keyboard.press("/");
  await page.keyboard.type("walrus escaped ");
  await page.getByRole("heading", { name: "1 call with “walrus escaped”" }).waitFor();
  await paneOf(page).getByRole("heading", { name: "read_log" }).waitFor();
  const marks = paneOf(page).locator("mark");
  expect(await marks.allInnerTexts()).toEqual(["Walrus escaped", "Walrus escaped"]);
  await eventually(isInSight(marks.first())).toBe(true);
  await page.keyboard.press("Enter");
  await eventually(isInSight(marks.last())).toBe(true);
  await paneOf(page).getByText("Match 2 of 2").waitFor();
  expect(await paneOf(page).innerText()).toMatch(/Line 0 of.*Line 3999 of/s);
}

describe.skipIf(noBrowser)("a run's page", () => {
  const open = useBrowser();
  const expectChanges = async (page: Page, run: Run, call: Span, summary: string) => {
    await page.goto(url + routeOf(run, call));
    await paneOf(page).getByText(`turn ${call.turn}`, { exact: true }).first().waitFor();
    await eventually(() => paneOf(page).innerText()).toContain(summary);
  };

  test("shows an answer formatted and whole, a tool's screenshot, and the run's user, conversation and scores", async () => {
    const page = await open(url + routeOf(runs.research));
    await expectFormattedAnswer(page);
    await expectScreenshot(page);
    await page.getByRole("button", { name: "Plain" }).click();
    await paneOf(page).getByText("## Findings").waitFor();
    await page.goto(url + routeOf(runs.research, named(runs.research, "screenshot")));
    await paneOf(page).getByRole("heading", { name: "screenshot" }).waitFor();
    await expectScreenshot(page);

    expect(await page.getByRole("link", { name: "user user-1" }).getAttribute("href")).toBe("#/?user=user-1");
    expect(await page.getByRole("link", { name: "chat/7" }).getAttribute("href")).toBe("#/conversations/chat%2F7");
    expect(await page.getByRole("list", { name: "Scores" }).innerText()).toMatch(/helpful=false\s+Too long/);
  });

  test("finds a phrase in a long result, or else its words, and a link keeps the call and the phrase", async () => {
    const page = await open(url + routeOf(runs.research));
    await paneOf(page).getByRole("heading", { name: "Reply" }).waitFor();
    await expectSearch(page);
    await page.getByRole("searchbox").fill("handbook walrus");
    await page.getByRole("heading", { name: "2 calls with a word of" }).waitFor();
    await page.getByRole("region", { name: "Matches" }).getByRole("link").last().click();
    // Formatting would hide this match, which is in a link's address.
    await eventually(isInSight(paneOf(page).locator("mark", { hasText: "handbook" }))).toBe(true);

    await page.goto(`${url}${routeOf(runs.chat, callsOf(runs.chat)[5])}?find=in+lima`);
    await page.reload();
    await eventually(isInSight(paneOf(page).locator("mark", { hasText: "in Lima" }))).toBe(true);
    await paneOf(page).getByText(QUESTIONS[5]!).waitFor();
  });

  test("has a pane that is widened by dragging or by keys, and stays so", async () => {
    const page = await open(url + routeOf(runs.chat));
    const width = async () => (await paneOf(page).boundingBox())!.width;
    await page.getByRole("separator").hover();
    await page.mouse.down();
    await page.mouse.move(566, 400);
    await page.mouse.up();
    expect(await width()).toBeCloseTo(800, -2);
    await page.getByRole("separator").press("ArrowLeft");
    await page.reload();
    expect(await width()).toBeGreaterThan(830);
  });

  test("shows a chat's current question and every new message, and folds no different questions", async () => {
    const page = await open(url + routeOf(runs.chat, callsOf(runs.chat)[4]));
    await eventually(isInSight(paneOf(page).getByText(QUESTIONS[4]!))).toBe(true);
    expect(await paneOf(page).innerText()).not.toContain(QUESTIONS[0]);
    await page.getByRole("button", { name: "Show 7 earlier messages" }).click();
    await paneOf(page).getByText(QUESTIONS[0]!).waitFor();
    expect(await page.getByRole("treeitem").count()).toBe(7);

    await page.getByRole("treeitem").last().click();
    await eventually(() => paneOf(page).locator("[data-mark=new]").count()).toBe(30);
  });

  test("says what is new in a call's own conversation, past sub-agents, retries and a provider's history", async () => {
    const { research, keptHistory } = runs;
    const calls = callsOf(research);
    const [failed, answered] = calls.slice(SUB_AGENT_CALLS + 1);
    expect([failed!.status, answered!.attempt]).toEqual(["error", 2]);
    const page = await open(url + routeOf(research, calls[1]));
    await paneOf(page).getByText("Read all.").waitFor();
    expect(await paneOf(page).innerText()).not.toMatch(/gone|Since/);

    await expectChanges(page, research, failed!, "Since turn 1: 2 new messages, none gone.");
    await expectChanges(page, research, calls[3]!, "Since turn 3: 2 new messages, none gone.");
    await expectChanges(page, research, answered!, "Since turn 1: 2 new messages, none gone.");
    const kept = "Since turn 1: 1 new message, none gone. The provider keeps the earlier messages.";
    await expectChanges(page, keptHistory, callsOf(keptHistory)[2]!, kept);

    await paneOf(page).getByRole("link", { name: "turn 1" }).click();
    await paneOf(page).getByText("On: Plan a trip.").waitFor();
    await eventually(hasFocus(paneOf(page))).toBe(true);
  });

  test("gives a sub-agent's totals", async () => {
    const inside = callsOf(runs.research).slice(1, 1 + SUB_AGENT_CALLS);
    const cost = formatUsd(inside.reduce((sum, { costUsd }) => sum + costUsd!, 0));
    const page = await open(url + routeOf(runs.research, named(runs.research, "researcher")));
    expect(await page.getByRole("treeitem", { selected: true }).innerText()).toContain(cost);
    expect(await paneOf(page).locator(".facts").innerText()).toSatisfy(
      (facts: string) => facts.includes(`Model calls\n${SUB_AGENT_CALLS}`) && facts.includes(`Total cost\n${cost}`),
    );
  });

  test.each(["viewer", "exported file"])(
    "the %s copies a message, and a request that the provider takes",
    async (where) => {
      const page = await open(where === "viewer" ? url + routeOf(runs.research) : exportedUrl, {
        permissions: ["clipboard-read", "clipboard-write"],
      });
      const copy = async (button: Locator) => {
        await button.click();
        await eventually(() => page.locator(":focus").innerText()).toBe("Copied");
        return page.evaluate(() => navigator.clipboard.readText());
      };
      expect(await copy(page.locator("[data-mark=reply]").getByLabel("Copy message"))).toBe(answerFor(otherHost.url));
      const body = await copy(page.getByRole("button", { name: "Copy request" }));
      const provider = await testProvider();
      await fetch(`${provider.url}/chat/completions`, { method: "POST", body });
      expect(provider.requests).toMatchObject([
        {
          model: "gpt-4o",
          turn: 3,
          userText: "Why did the job fail?",
          toolNames: ["researcher", "read_log", "screenshot"],
        },
      ]);
    },
  );

  test("leads from a finding's title to its call, with the focus", async () => {
    const [finding] = explainRun(runs.runaway).findings;
    const page = await open(url + routeOf(runs.runaway));
    await eventually(hasFocus(page.getByRole("heading", { level: 1 }))).toBe(true);
    const title = page.getByRole("link", { name: finding!.title });
    await title.click();
    expect(page.url()).toContain(`/spans/${finding!.spanIds[0]}`);
    await eventually(hasFocus(paneOf(page))).toBe(true);
    await page.keyboard.press("Escape");
    await eventually(hasFocus(title)).toBe(true);
  });

  test("on a phone, Back and Close lead from a call to its run, and only then out of it", async () => {
    const page = await open(url + routeOf(runs.keptHistory), { viewport: PHONE });
    await page.goto(url + routeOf(runs.chat));
    for (const leave of [() => page.goBack(), () => page.getByRole("button", { name: "Close" }).click()]) {
      await page.getByRole("treeitem").nth(1).click();
      await paneOf(page).getByText(QUESTIONS[1]!).waitFor();
      await leave();
      await paneOf(page).waitFor({ state: "hidden" });
      expect(page.url()).toBe(url + routeOf(runs.chat));
    }
    await page.goBack();
    await page.getByRole("heading", { level: 1, name: "kept-history" }).waitFor();
  });

  test("a comparison gives the actions first, and then each difference whole, marked and linked", async () => {
    const { smallRefund: a, largeRefund: b } = runs;
    const page = await open(`${url}#/compare?a=${a.id}&b=${b.id}`);
    const differences = page.getByRole("region", { name: "Differences" }).getByRole("article");
    await differences.first().waitFor();
    expect(await page.getByRole("main").innerText()).toMatch(
      /Only in A: refund_order.*20.*Only in B.*500.*3 differences/s,
    );
    expect(await page.getByRole("region", { name: "Actions" }).locator("del, ins").allInnerTexts()).toEqual([
      "20",
      "500",
    ]);
    expect(await page.getByLabel("Run A").locator("option:checked").innerText()).toContain(a.input!.slice(0, 20));
    expect((await differences.first().locator("del").allInnerTexts()).at(-1)).toBe("20");
    expect((await differences.first().locator("ins").allInnerTexts()).at(-1)).toBe("500");
    await differences
      .first()
      .getByRole("button", { name: /unchanged characters/ })
      .last()
      .click();
    expect((await differences.first().locator("pre").last().innerText()).match(/Be kind/g)).toHaveLength(80);
    await differences.last().getByRole("link", { name: "Open in B" }).click();
    await paneOf(page).getByText("I refunded 500 dollars.").waitFor();
  });

  test("a running run has a duration, says what Stop ends, and its comparison follows it", async () => {
    const recorder = createRecorder({ dir });
    onTestFinished(() => recorder.close());
    const reply = Promise.withResolvers<{ text: string }>();
    const provider = await testProvider(() => reply.promise);
    let id = "";
    const ended = recorder.run("refund", (run) => {
      id = run.id;
      return toolLoop(clientFor(provider.url, recorder), [{ role: "user", content: "Hello?" }], {});
    });
    await provider.received(0);
    await recorder.flush();

    const page = await open(`${url}#/runs/${id}`);
    const duration = () =>
      page
        .getByText(/so far$/)
        .last()
        .innerText();
    await eventually(duration).not.toBe(await duration());
    await page.getByText("Stop ends this run only.").waitFor();
    await page.goto(`${url}#/compare?a=${runs.smallRefund.id}&b=${id}`);
    await page.getByRole("link", { name: /B refund running/ }).waitFor();
    reply.resolve({ text: "Goodbye" });
    await ended;
    await page.locator("ins", { hasText: "Goodbye" }).waitFor();
  });

  test("an exported file does the same with no server, and says when it was made", async () => {
    const page = await open(exportedUrl, { offline: true });
    await expectFormattedAnswer(page);
    await expectScreenshot(page);
    const header = page.locator(".run-header");
    expect(await header.innerText()).toMatch(new RegExp(`user-1.*chat/7.*Exported .*${new Date().getFullYear()}`, "s"));
    expect(await header.getByRole("link").count()).toBe(0);
    await expectSearch(page);
    await page.reload();
    await eventually(isInSight(paneOf(page).locator("mark").first())).toBe(true);
  });

  test.each([
    ["light", { width: 1366, height: 900 }],
    ["dark", PHONE],
  ] as const)("passes axe and fits the window: %s", async (colorScheme, viewport) => {
    const { research, smallRefund, largeRefund } = runs;
    const page = await open(url + routeOf(research), { colorScheme, viewport });
    await expectUsable(page, [
      [`${url}${routeOf(research, callsOf(research).at(-1))}?find=lock`, ".formatted mark"],
      [`${url}#/compare?a=${smallRefund.id}&b=${largeRefund.id}`, "ins"],
    ]);
  });
});

test.skipIf(!firefoxPath)("an exported file works in Firefox", { timeout: 120_000 }, async () => {
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const textOf = (selector: string) => page.$eval(selector, ({ textContent }) => textContent);

  await page.goto(exportedUrl);
  await page.waitForSelector("[data-mark=reply] .hljs-keyword");
  expect(await textOf("[data-mark=reply] p[dir=rtl]")).toBe(HEBREW);
  expect(await textOf(".run-header")).toContain("Exported");
  await eventually(() => page.$eval("img.picture", ({ naturalWidth }) => naturalWidth)).toBe(96);
  await page.waitForSelector(".plot canvas");

  await page.keyboard.type("/walrus");
  await page.waitForSelector(".hits a");
  await page.reload();
  await eventually(() => textOf(".inspector h2")).toBe("read_log");
  const mark = await page.waitForSelector("mark[aria-current]");
  expect(await mark!.isIntersectingViewport()).toBe(true);
  expect([...errors, ...otherHost.requests]).toEqual([]);
});
