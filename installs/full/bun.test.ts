import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { createApp, FRAMEWORKS, TARBALL } from "../app.ts";
import { checkAgentsAndShow, checkHandWritten, writeCommonJs } from "../checks.ts";
import { run } from "../shell.ts";

let app, bun;
beforeAll(async () => {
  app = await createApp(["node"], [TARBALL, ...FRAMEWORKS, "bun@1.5.0"]);
  bun = join(app, "node_modules", ".bin", "bun");
  writeCommonJs(app);
});

test.each(["agents.mjs", "agents.cjs"])("Bun records %s", (file) => checkAgentsAndShow(app, [bun, file]));

test("Bun runs DuckDB and the command", async () => {
  const env = await checkHandWritten(app, undefined, bun);
  const { stdout } = await run(app, [bun, "node_modules/runtape/dist/bin.mjs", "show", "last"], env);
  expect(stdout).toContain("hand-written");
});
