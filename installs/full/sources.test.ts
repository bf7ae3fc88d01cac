import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { createApp, FRAMEWORKS, freshClone, importScoped, newFolder, NODES, SCOPED, TARBALL } from "../app.ts";
import { checkAgents, checkAgentsAndShow, checkCommands, checkHandWritten, writeCommonJs } from "../checks.ts";
import { ROOT, run } from "../shell.ts";

async function npmPack(folder) {
  const destination = newFolder();
  const { stdout } = await run(folder, ["npm", "pack", "--json", "--pack-destination", destination]);
  return join(destination, JSON.parse(stdout)[0].filename);
}

describe.each([
  { source: "a git URL", spec: async () => `git+${pathToFileURL(ROOT).href}` },
  { source: "a checkout that was never built", spec: freshClone },
  { source: "npm pack in the package", spec: () => npmPack(join(ROOT, "packages", "cli")) },
  { source: "npm pack in a fresh checkout", spec: async () => npmPack(await freshClone()) },
])("runtape from $source", ({ spec }) => {
  let app;
  beforeAll(async () => {
    app = await createApp(["node"], ["--omit=dev", await spec(), ...FRAMEWORKS]);
    writeCommonJs(app);
  });

  test.each(["agents.mjs", "agents.cjs"])("records %s", (file) => checkAgentsAndShow(app, ["node", file]));
  test("serves each command", () => checkCommands(app));
  test.each(["LICENSE", "README.md"])("has its %s", (file) => {
    expect(readFileSync(join(app, "node_modules", "runtape", file), "utf8")).not.toBe("");
  });
});

describe.each([
  { mix: "the scoped packages alone", core: true, more: [], check: checkAgents },
  { mix: "runtape's recorder with scoped adapters and sinks", core: false, more: [TARBALL], check: checkAgentsAndShow },
])("$mix", ({ core, more, check }) => {
  let app;
  beforeAll(async () => {
    app = await createApp(["node"], [...Object.values(SCOPED), ...more, ...FRAMEWORKS]);
    importScoped(app, { core });
    writeCommonJs(app);
  });

  describe.each(NODES)("on $node", ({ env }) => {
    test.each(["agents.mjs", "agents.cjs"])("records %s", (file) => check(app, ["node", file], env));
    test("keeps a DuckDB file", () => checkHandWritten(app, env));
    test.each(["require", "await import"])("loads every package with %s", async (load) => {
      const program = Object.keys(SCOPED)
        .map((name) => `${load}("${name}");`)
        .join("");
      const type = load === "require" ? "commonjs" : "module";
      expect((await run(app, ["node", `--input-type=${type}`, "-e", program], env)).stderr).toBe("");
    });
  });
});
