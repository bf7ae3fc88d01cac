import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const read = (path) => readFileSync(fromRoot(path), "utf8");

test("the root package.json mirrors this package's; `node scripts/mirror-manifest.mjs` updates it", () => {
  const mirrored = execFileSync(process.execPath, [fromRoot("scripts/mirror-manifest.mjs"), "--print"]);
  expect(JSON.parse(read("package.json"))).toEqual(JSON.parse(String(mirrored)));
});

test("this package has its own copy of the licence, since npm pack looks nowhere else", () => {
  expect(read("packages/cli/LICENSE")).toBe(read("LICENSE"));
});
