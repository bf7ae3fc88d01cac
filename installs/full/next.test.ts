import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { ANSWER, createApp, expectLastRun, expectSent, npx, pinned, serve, surroundings, TARBALL } from "../app.ts";

const PACKAGES = ["next@16.5.3", "react@19.3.1", "react-dom@19.3.1", ...["ai", "@ai-sdk/openai", "zod"].map(pinned)];
const START = ["node", "node_modules/next/dist/bin/next", "start", "--hostname", "127.0.0.1", "--port", "0"];

let app;
beforeAll(async () => {
  app = await createApp(["next"], [TARBALL, ...PACKAGES]);
  // Only the route that uses DuckDB needs this.
  writeFileSync(join(app, "next.config.js"), 'module.exports = { serverExternalPackages: ["@duckdb/node-api"] };');
});

test.each(["--turbopack", "--webpack"])("a production build with %s records its routes", async (bundler) => {
  const { env, receiver } = await surroundings();
  rmSync(join(app, ".next"), { recursive: true, force: true });
  const { stdout, stderr } = await npx(app, ["next", "build", bundler], env);
  expect(stdout + stderr).not.toMatch(/runtape[/\\:]|warning|error/i);
  expect(readdirSync(env.RUNTAPE_DIR)).toEqual([]);

  const { match: url, output } = await serve(app, START, env, /http:\S+(?=[^]*Ready)/);
  const post = async (path) => (await fetch(url + path, { method: "POST" })).text();
  for (const [index, path] of ["/chat", "/edge"].entries()) {
    expect(await post(path), output.stderr).toBe(ANSWER);
    await vi.waitFor(() => expectSent(receiver, index + 1), 30_000);
  }
  await expectLastRun(app, env, "next");
  expect(await post("/sql"), output.stderr).toBe(JSON.stringify([[{ name: "next" }], [{ name: "next" }]]));
  expect(output.stderr).toBe("");
});
