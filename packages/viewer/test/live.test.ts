import { createRecorder, LimitExceededError } from "@runtape/core";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { eventually, noBrowser, seriousFindings, useBrowser } from "./support/browsing.ts";
import { serve } from "./support/serving.ts";
import { clientFor, toolLoop } from "./support/support-agent.ts";

async function newStore() {
  const dir = tempDir();
  const [viewer, recorder] = [await serve(dir, 0), createRecorder({ dir })];
  onTestFinished(() => recorder.close());
  return { url: viewer.url, recorder };
}

describe.skipIf(noBrowser)("the page, on a store that changes", () => {
  const open = useBrowser();

  test("an empty store shows how to record; then a run appears, grows and is stopped", async () => {
    const { url, recorder } = await newStore();
    const page = await open(url);
    await page.getByRole("heading", { name: "No runs yet" }).waitFor();
    expect(await page.getByRole("main").innerText()).toMatch(/wrapOpenAI.*wrapModel.*RuntapeCallbackHandler/s);
    expect(await seriousFindings(page)).toEqual([]);

    const firstReply = Promise.withResolvers<void>();
    const provider = await testProvider(({ turn }) =>
      turn === 1 ? firstReply.promise.then(() => ({ toolCalls: [{ name: "read_page" }] })) : { hang: true },
    );
    const tools = { read_page: recorder.tool("read_page", async () => "A page") };
    const outcome = recorder
      .run("crawler", () => toolLoop(clientFor(provider.url, recorder), [{ role: "user", content: "Crawl." }], tools))
      .catch((error: unknown) => LimitExceededError.find(error));

    await page.getByRole("link", { name: "crawler" }).click();
    await page.getByText("Waiting for the model").waitFor();
    firstReply.resolve();
    await page.getByRole("treeitem", { name: /^read_page/ }).waitFor();
    expect(await seriousFindings(page)).toEqual([]);

    await page.getByRole("button", { name: "Stop" }).click();
    expect(await outcome).toMatchObject({ limit: "stop" });
    await page.getByRole("heading", { name: /^Stopped/ }).waitFor();
    expect(provider.requests).toHaveLength(2);
  });

  test("a long list has pages, and a long run draws only the rows around the span in its URL", async () => {
    const { url, recorder } = await newStore();
    const read = recorder.tool("read", (page: number) => `Page number ${page}`);
    const runId = await recorder.run("long", async ({ id }) => {
      for (let page = 1; page <= 2000; page++) read(page);
      return id;
    });
    for (let count = 0; count < 35; count++) await recorder.run("short", async () => read(0));

    const page = await open(url);
    await page.getByRole("button", { name: "Next" }).click();
    await page.getByRole("link", { name: "long" }).waitFor();
    expect(await page.locator("tbody tr").count()).toBe(6);

    await page.goto(`${url}#/runs/${runId}/spans/${runId.slice(-8)}${(1500).toString(16).padStart(8, "0")}`);
    await page.getByText("Page number 1500").waitFor();
    await page.getByRole("heading", { name: /but no model call was recorded/ }).waitFor();
    const selectedTop = async () => (await page.getByRole("treeitem", { selected: true }).boundingBox())?.y;
    await eventually(selectedTop).toSatisfy((top: number) => top > 0 && top < 900);
    expect(await page.getByRole("treeitem").count()).toBeLessThan(100);
  });
});
