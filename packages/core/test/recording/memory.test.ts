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
  /** The values of a segment come and go with it, so this gives the lowest that the heap has been. */
  const serve = async (from, to) => {
    let lowest = Infinity;
    for (let request = from; request < to; request++) {
      await recorder.run("request", async () => ask(await search((await ask(`question ${request}`)).text)));
      if (request % 200 > 0) continue;
      await recorder.flush();
      await new Promise((resolve) => setTimeout(resolve));
      lowest = Math.min(lowest, heapUsed());
    }
    return lowest;
  };
  await serve(0, 2000);
  const early = await serve(2000, 6000);
  await serve(6000, 8000);
  // One request's spans take several kilobytes. The lowest sample moves by 3 MB with its place in a segment's life.
  expect(((await serve(8000, 12_000)) - early) / 6000).toBeLessThan(800);
});
