import { collectGarbage } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { setUp, USAGE } from "../harness.ts";

function heapUsed() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

test("a server's heap does not grow with its requests", { timeout: 120_000 }, async () => {
  const { recorder } = setUp({ sinks: [{ id: "nowhere", write() {} }] });
  const ask = recorder.llm("ask", async (prompt: string) => ({
    text: `About ${prompt}`,
    usage: USAGE,
    model: "gpt-4o",
  }));
  const search = recorder.tool("search", async (query: string) => `Found ${query}`);
  const serve = async (from, to) => {
    for (let request = from; request < to; request++) {
      await recorder.run("request", async () => ask(await search((await ask(`question ${request}`)).text)));
    }
    await recorder.flush();
    await new Promise((resolve) => setTimeout(resolve));
    return heapUsed();
  };
  const warm = await serve(0, 2000);
  // One request's spans take several kilobytes.
  expect(((await serve(2000, 10_000)) - warm) / 8000).toBeLessThan(200);
});
