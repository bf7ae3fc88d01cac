import { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import {
  ANSWER,
  createApp,
  expectLastRun,
  expectSent,
  FRAMEWORKS,
  newFolder,
  NODES,
  npx,
  surroundings,
  TARBALL,
} from "../app.ts";
import { bundle, bundleWorker, ESBUILD } from "../bundle.ts";
import { checkAgents, checkAgentsAndShow, checkHandWritten, writeCommonJs } from "../checks.ts";

let app;
beforeAll(async () => {
  app = await createApp(
    ["node", "jest", "edge"],
    [TARBALL, ...FRAMEWORKS, ESBUILD, "jest@30.5.2", "@edge-runtime/vm@5.0.0"],
  );
  writeCommonJs(app);
});

test.each(NODES)("an ES module on $node", ({ env }) => checkAgentsAndShow(app, ["node", "agents.mjs"], env));
test.each(NODES)("CommonJS on $node", ({ env }) => checkAgentsAndShow(app, ["node", "agents.cjs"], env));

test.each([
  { format: "esm", file: "agents.mjs" },
  { format: "cjs", file: "agents.cjs" },
])("an esbuild bundle in $format runs with no node_modules", async ({ format, file }) => {
  const deployed = newFolder();
  await bundle(app, file, join(deployed, file), ["--platform=node", `--format=${format}`, "--minify"]);
  await expectLastRun(app, await checkAgents(deployed, ["node", file]), "langchain");
});

test("an esbuild bundle of the ES modules as CommonJS finds DuckDB beside it", async () => {
  const flags = ["--platform=node", "--conditions=import", "--external:@duckdb/node-api"];
  await bundle(app, "hand-written.cjs", "out/hand-written.cjs", flags);
  await checkHandWritten(join(app, "out"));
});

test("a CommonJS Jest test, with no flags", async () => {
  const { env } = await surroundings();
  expect((await npx(app, ["jest", "--testTimeout=120000"], env)).stderr).toMatch(/Tests: +7 passed, 7 total/);
  await expectLastRun(app, env, "jest");
});

test.each(["/plain", "/stream"])("Vercel's edge runtime has sent %s by the end of waitUntil", async (path) => {
  const { env, receiver } = await surroundings();
  const { EdgeVM } = createRequire(join(app, "package.json"))("@edge-runtime/vm");
  const vm = new EdgeVM({ extend: (context) => Object.assign(context, { AsyncLocalStorage }) });
  const worker = vm.evaluate(`${await bundleWorker(app, env, "--global-name=worker")}; worker.default`);
  const pending = [];
  const response = await worker.fetch(
    { url: `http://localhost${path}` },
    {},
    { waitUntil: (work) => pending.push(work) },
  );
  expect(await response.text()).toBe(ANSWER);
  await Promise.all(pending);
  expectSent(receiver);
});
