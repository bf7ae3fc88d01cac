import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { chromiumPath, launchChromium, NO_CHROMIUM } from "./chromium.ts";

export const noBrowser = chromiumPath === undefined;
if (noBrowser) console.warn(`Skipping the viewer's browser tests: ${NO_CHROMIUM}.`);

/** Gives a function that opens a URL. Its test fails if the page logs an error or asks anything of another origin. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (
    url: string,
    { expectedError, ...options }: BrowserContextOptions & { expectedError?: RegExp } = {},
  ) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 900 }, ...options });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error" && !expectedError?.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin && !request.url().startsWith("data:"))
        faults.push(request.url());
    });
    onTestFinished(async () => {
      const seen = [...faults];
      await page.close();
      expect(seen).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** What axe rates serious or critical. */
export async function seriousFindings(page: Page) {
  await page.evaluate(axe.source);
  // Its preloading would fetch style sheets, which the page's policy forbids.
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ preload: false, resultTypes: ["violations"] })`,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Expects of what a page shows, once it has got there. */
export const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 30_000 });

export const paneOf = (page: Page) => page.getByRole("region", { name: "Selected call" });

/** Expects of the names of a list's rows. */
export const namesIn = (page: Page) => eventually(() => page.locator(".row-link").allInnerTexts());

/** Opens each address, waits for its selector, and expects nothing serious from axe and no sideways scroll. */
export async function expectUsable(page: Page, views: [address: string, ready: string][]) {
  for (const [address, ready] of views) {
    await page.goto(address);
    await page.locator(ready).first().waitFor();
    expect(await seriousFindings(page), address).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, address).toBeLessThanOrEqual(page.viewportSize()!.width);
  }
}
