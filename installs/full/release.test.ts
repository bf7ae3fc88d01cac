import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createApp, freshClone, newFolder, npx } from "../app.ts";
import { manifestIn, packAll } from "../pack.ts";
import { ROOT, run } from "../shell.ts";

const pnpm = (dir, ...args) => run(dir, ["npx", "-y", manifestIn(ROOT).packageManager, ...args]);

test("the README's demo needs nothing but Node and npm", async () => {
  const { stdout } = await pnpm(await freshClone(), "demo");
  expect(stdout).toMatch(/openai +stopped[^]*ai-sdk +stopped[^]*langchain +stopped/);
});

test("a release gives every package one new version, and they install together", async () => {
  const clone = await freshClone();
  writeFileSync(join(clone, ".changeset", "trial.md"), '---\n"@runtape/core": minor\n---\n\nA trial.\n');
  await pnpm(clone, "run", "release:version");
  await pnpm(clone, "install", "--frozen-lockfile");
  await pnpm(clone, "build");
  const { version } = manifestIn(clone);
  expect(version).not.toBe(manifestIn(ROOT).version);
  expect(readFileSync(join(clone, "packages", "core", "CHANGELOG.md"), "utf8")).toContain("A trial.");

  const tarballs = await packAll(clone, newFolder());
  const app = await createApp([], Object.values(tarballs));
  for (const name of Object.keys(tarballs)) expect(manifestIn(app, "node_modules", name).version).toBe(version);
  expect((await npx(app, ["runtape", "--version"])).stdout).toBe(`${version}\n`);
});
