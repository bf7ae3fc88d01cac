import { formatCost } from "@runtape/analysis";
import { createRecorder, readRun } from "@runtape/core";
import { listRuns } from "@runtape/core/store";
import { startProvider } from "@runtape/scripted-provider";
import { beforeAll, describe, expect, test } from "vitest";
import { eventually, namesIn, noBrowser, paneOf, seriousFindings, useBrowser } from "./support/browsing.ts";
import { serveNewStore } from "./support/serving.ts";
import { clientFor } from "./support/support-agent.ts";

const ARABIC = "iPhone لا يعمل بعد التحديث";
const PASTED_IDS = ["org/7", "50%", "a+b/c"];

/** Chats whose runs make helper calls beside the one that answers. */
async function recordChats(dir: string) {
  let reply = "";
  let now = Date.parse("2026-03-04T12:00:00Z");
  const provider = await startProvider(() => ({ text: reply }));
  const recorder = createRecorder({ dir, clock: () => now++ });
  const client = clientFor(provider.url, recorder);
  /** The texts take turns, from the user's first to the model's reply. */
  async function say(...texts: string[]) {
    reply = texts.pop()!;
    const messages = texts.map((content, at) => ({
      role: at % 2 ? ("assistant" as const) : ("user" as const),
      content,
    }));
    await client.chat.completions.create({ model: "gpt-4o", messages });
  }
  async function record(conversationId: string | undefined, ...calls: string[][]) {
    return recorder.run("chat", { conversationId }, async ({ id }) => {
      for (const texts of calls) await say(...texts);
      return id;
    });
  }

  const summary = ["Summarise the chat", "The user asks about stock."];
  await record("summarised", ["In stock?", "Yes"], summary);
  await record("summarised", ["In stock?", "Yes", "In blue?", "No"], summary);
  const kettle = ["Where is my kettle?", "It comes today."];
  await record("titled", kettle, [...kettle, "Give this chat a title", "Kettle delivery"]);
  await record(
    "guarded",
    ["Classify: Is it insured?", '{"safe":true}'],
    ["Is it insured?", "It is."],
    ["Title", "Cover"],
  );
  await recorder.run("batch", async () => {
    await record("ann", ["Ann asks", "For Ann."]);
    await record("bob", ["Ann asks", "For Ann.", "Bob asks", "For Bob."]);
  });
  await record("bob", ["Bob again", "Only for Bob."]);
  await recorder.run("digest", async () => {
    for (const user of ["cy", "di", "ed"]) {
      await client.chat.completions.create({ model: "gpt-4o", user, messages: [{ role: "user", content: "News?" }] });
    }
  });
  await record("arabic", [ARABIC, "Noted."]);
  await recorder.run("instructed", async () => {
    const instructions = { role: "system", content: "Never promise a voucher." } as const;
    for (const content of ["Hello", "I want my voucher"]) {
      await client.chat.completions.create({ model: "gpt-4o", messages: [instructions, { role: "user", content }] });
    }
  });
  const wordy = recorder.run("wordy", async ({ id }) => {
    await recorder.score(id, { name: "polite", value: false });
    throw new Error("The warehouse did not answer in time. ".repeat(5));
  });
  await expect(wordy).rejects.toThrow("warehouse");
  for (const id of PASTED_IDS) await record(id, [`About ${id}`, "Noted."]);
  const scored = await record("scored", kettle);
  await recorder.score(scored, { name: "helpful", value: 0.5, comment: "Late\nand cold" });
  const discreet = createRecorder({ dir, content: "none", clock: () => now++ });
  await discreet.run("chat", { conversationId: "discreet" }, () => discreet.record("chat", { input: "Hi" }));
  await Promise.all([recorder.close(), discreet.close(), provider.close()]);
  return scored;
}

describe.skipIf(noBrowser)("a chat in the viewer", () => {
  const openUrl = useBrowser();
  let dir: string;
  let url: string;
  let scored: string;
  const open = (route: string) => openUrl(`${url}#/${route}`);

  beforeAll(async () => {
    const served = await serveNewStore();
    ({ dir, url } = served);
    scored = await recordChats(dir);
    return served.close;
  });

  test.for<[string, unknown[]]>([
    ["summarised", ["In stock?", "Yes", "In blue?", "No"]],
    ["titled", ["Where is my kettle?", "It comes today."]],
    ["ann", [expect.stringContaining("served other conversations too")]],
    ["discreet", [expect.stringContaining('content "none"')]],
    ...PASTED_IDS.map((id): [string, string[]] => [id, [`About ${id}`, "Noted."]]),
  ])("the address of conversation %s shows only what its user saw", async ([id, said]) => {
    const page = await open(`conversations/${id}`);
    await eventually(() => page.locator(".asked, .answer-text").allInnerTexts()).toEqual(said);
  });

  test("a run's row and header pass over its helper calls", async () => {
    const page = await open("?conversation=guarded");
    await eventually(() => page.locator(".run-texts bdi").allInnerTexts()).toEqual(["Is it insured?", "It is."]);
    await page.locator(".row-link").click();
    expect(await page.locator(".run-header .question").innerText()).toBe("Is it insured?");
  });

  test("a conversation's total leaves out a batch that served others too, as its row in the list does", async () => {
    const [own, batch] = await listRuns(dir, { conversationId: "bob" });
    expect(batch!.totals.billed.costUsd).toBeGreaterThan(own!.totals.billed.costUsd!);
    const cost = formatCost(own!.totals.billed);
    const page = await open("conversations?conversation=bob");
    expect(await page.locator("[data-label=Cost]").innerText()).toBe(cost);
    const totals = () => page.locator(".chat .totals a").allInnerTexts();
    await page.locator(".row-link").click();
    await eventually(totals).toEqual(["2 runs", cost]);
    await page.goto(`${url}#/conversations/ann`);
    await eventually(totals).toEqual(["1 run"]);
  });

  test("a batch's row and header link to those whom it served", async () => {
    const page = await open("");
    const idsOf = (name: string) => page.locator("tr", { hasText: name }).locator("td.ids");
    expect(await idsOf("digest").innerText()).toMatch(/^cy\s+di\s+\+1$/);
    expect(await idsOf("batch").getByRole("link").allInnerTexts()).toEqual(["ann", "bob"]);
    await idsOf("digest").getByRole("link", { name: "di" }).click();
    await namesIn(page).toEqual(["digest"]);
    await page.locator(".row-link").click();
    await page.getByRole("link", { name: "user ed" }).waitFor();
  });

  test.each([1366, 390])("a long verdict leaves a run's scores in sight, %i pixels wide", async (width) => {
    const page = await openUrl(`${url}#/?status=failed`, { viewport: { width, height: 900 } });
    const score = page.getByText("polite=false");
    const [own, cell] = [(await score.boundingBox())!, (await page.locator(".story-head").boundingBox())!];
    expect(own.x + own.width).toBeLessThanOrEqual(cell.x + cell.width);
    expect(own.y + own.height).toBeLessThanOrEqual(cell.y + cell.height);
    expect(await score.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  test.each(["?conversation=arabic", "conversations?conversation=arabic", "conversations/arabic"])(
    "Arabic that starts with a Latin word runs from right to left in #/%s",
    async (route) => {
      const page = await open(route);
      expect(await page.getByText(ARABIC).evaluate((it) => getComputedStyle(it).direction)).toBe("rtl");
    },
  );

  test("a search shows and opens what was said, before the instructions that every run has", async () => {
    const page = await open("?text=voucher");
    expect(await page.locator(".snippet").innerText()).toBe("turn 2, prompt I want my voucher");
    await page.locator(".row-link").click();
    await paneOf(page).locator("[data-role=user] mark[aria-current]").waitFor();
    await page.getByRole("link", { name: /turn 1 .* instructions/ }).waitFor();
  });

  test("a tap on a bar filters by its period", async () => {
    const page = await openUrl(`${url}#/`, { hasTouch: true });
    await page.locator(".u-over").tap();
    await page.waitForURL(/from=2026-03-0/);
  });

  test("a comment outlives a thumb and a visit to its run, and keeps its lines", async () => {
    const page = await open("conversations/scored");
    const comment = page.getByLabel("Comment");
    await page.getByRole("button", { name: "Not helpful" }).click();
    expect(await comment.inputValue()).toBe("Late\nand cold");
    await comment.press("Control+End");
    await comment.press("Shift+Enter");
    await comment.pressSequentially("again");
    await page.getByRole("link", { name: scored.slice(0, 8) }).click();
    await page.locator(".run-header").waitFor();
    await page.goBack();
    await comment.press("Enter");
    await eventually(async () => (await readRun(dir, scored)).scores).toMatchObject([
      { name: "helpful", value: false, comment: "Late\nand cold\nagain" },
    ]);
    expect(await seriousFindings(page)).toEqual([]);
  });
});
