import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { createApp, FRAMEWORKS, importScoped, SCOPED, surroundings, TARBALL } from "../app.ts";
import { run } from "../shell.ts";

// TypeScript 7 has no node10 resolution.
const COMPILERS = ["typescript5@npm:typescript@5.9.3", "typescript7@npm:typescript@7.1.2", "@types/node@22"];

describe.each([
  { packages: "runtape", tarballs: [TARBALL], isScoped: false },
  { packages: "the scoped packages", tarballs: Object.values(SCOPED), isScoped: true },
  {
    packages: "runtape's recorder with scoped adapters and sinks",
    tarballs: [TARBALL, ...Object.values(SCOPED)],
    isScoped: true,
    core: false,
  },
])("a strict app on $packages", ({ tarballs, isScoped, core = true }) => {
  let app;
  beforeAll(async () => {
    app = await createApp(["types"], [...tarballs, ...FRAMEWORKS, ...COMPILERS]);
    if (isScoped) importScoped(app, { core });
  });

  test.each([
    { compiler: "typescript7", type: "module", module: "nodenext", resolution: "nodenext" },
    { compiler: "typescript7", type: "commonjs", module: "nodenext", resolution: "nodenext" },
    { compiler: "typescript5", type: "module", module: "esnext", resolution: "bundler" },
    { compiler: "typescript5", type: "commonjs", module: "commonjs", resolution: "node10" },
  ])("compiles and runs as $type under $resolution", async ({ compiler, type, module, resolution }) => {
    writeFileSync(join(app, "package.json"), JSON.stringify({ type }));
    const flags = `--strict --esModuleInterop --target es2022 --types node --module ${module} --moduleResolution ${resolution}`;
    const tsc = (...args) => run(app, ["node", `node_modules/${compiler}/bin/tsc`, ...flags.split(" "), ...args]);

    await tsc("app.ts", "--skipLibCheck", "false", "--exactOptionalPropertyTypes");
    const { stdout } = await run(app, ["node", "app.js"], (await surroundings()).env);
    expect(stdout).toBe("gpt-4o\n1: Rain in Oslo\n2: Rain in Oslo\nforecast completed llm,tool,tool,tool\n");

    // The frameworks' own declarations have errors.
    const report = await tsc("adapters.ts", "--skipLibCheck", "false", "--noEmit").then(() => "", String);
    expect(report.split("\n").filter((line) => /^(?:adapters|node_modules\/@?runtape|error)/.test(line))).toEqual([]);
  });
});
