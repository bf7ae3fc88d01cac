import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startReceiver } from "../../packages/otlp/test/receiver.ts";
import { ANSWER, createApp, expectSent, pinned, surroundings, TARBALL } from "../app.ts";
import { bundleWorker, ESBUILD } from "../bundle.ts";

let app;
beforeAll(async () => {
  const frameworks = ["openai", "ai", "@ai-sdk/openai", "zod"].map(pinned);
  app = await createApp(["edge"], [TARBALL, ...frameworks, ESBUILD, "miniflare@5.20261217.1"]);
});

describe.each([
  { compatibilityDate: "2026-12-01", compatibilityFlags: ["nodejs_compat"] },
  { compatibilityDate: "2025-01-01", compatibilityFlags: ["nodejs_compat"] },
])("a Cloudflare Worker of $compatibilityDate", (compatibility) => {
  async function startWorker(answer?) {
    const receiver = await startReceiver({ answer });
    onTestFinished(() => receiver.close());
    const { env } = await surroundings();
    const script = await bundleWorker(app, { ...env, TRACES_URL: receiver.url }, "--format=esm");
    const { Miniflare, convertV4MiniflareOptions } = createRequire(join(app, "package.json"))("miniflare");
    const worker = new Miniflare(
      convertV4MiniflareOptions({
        ...compatibility,
        script,
        modules: true,
        cf: false,
        host: "127.0.0.1",
        telemetry: { enabled: false },
      }),
    );
    onTestFinished(() => worker.dispose());
    const ask = async (path) =>
      expect(await (await worker.dispatchFetch(`http://localhost${path}`)).text()).toBe(ANSWER);
    return { ask, receiver, sent: (count) => vi.waitFor(() => expectSent(receiver, count), 20_000) };
  }

  test("sends each run of 60 overlapping requests once", async () => {
    const { ask, sent } = await startWorker();
    const paths = Array.from({ length: 60 }, (_, index) => (index % 2 ? "/stream" : "/plain"));
    await Promise.all(paths.map((path, index) => sleep(index * 7).then(() => ask(path))));
    await sent(60);
  });

  test.each([
    { fault: "refused", reply: { status: 503 } },
    { fault: "never answered", reply: "hang" },
  ])("a later request sends what the receiver $fault", async ({ reply }) => {
    let isDown = true;
    const { ask, sent } = await startWorker(() => isDown && reply);
    await ask("/plain");
    // The flush gives up after five seconds, and its request ends.
    await sleep(7000);
    isDown = false;
    await ask("/stream");
    await sent(2);
  });
});
