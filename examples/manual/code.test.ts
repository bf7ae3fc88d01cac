import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, test } from "vitest";
import { execute, run } from "../execute.ts";
import { blocksOf, pages, root } from "./pages.ts";

const manual = pages.filter((page) => !/^(?:examples|bench)\b/.test(page));

function newApp() {
  const dir = tempDir();
  cpSync(join(import.meta.dirname, "app"), dir, { recursive: true });
  cpSync(join(dir, "agent.js"), join(dir, "server.js"));
  symlinkSync(join(root, "examples/node_modules"), join(dir, "node_modules"), "junction");
  return dir;
}

const programs = manual.flatMap((page) => blocksOf(page, "ts").map((code, at) => [page, at + 1, code]));

test.each(programs)("%s: example %d runs", async (_page, _number, code) => {
  const dir = newApp();
  mkdirSync(join(dir, "empty"));
  writeFileSync(join(dir, "example.mts"), code);
  expect((await run(join(dir, "example.mts"), join(dir, "empty"))).stderr).toBe("");
});

/** Installing is tested in `installs/`, and the viewer does not exit. */
const commandsOf = (page) =>
  blocksOf(page, "sh")
    .filter((code) => /npx runtape |\/register /.test(code) && !code.includes("runtape ui"))
    .join("");

const filesOf = (page) =>
  blocksOf(page, "js").flatMap((code) => {
    const name = /^\/\/ (\S+\.m?js)\n/.exec(code)?.[1];
    return name ? { name, code } : [];
  });

test.each(manual.filter((page) => commandsOf(page) || filesOf(page).length > 0))(
  "%s: its files and commands work in order",
  async (page) => {
    const dir = newApp();
    const files = filesOf(page);
    for (const { name, code } of files) writeFileSync(join(dir, name), code);
    const vitest = `node "${join(root, "node_modules/vitest/vitest.mjs")}" run`;
    const script = [
      "node --import runtape/register yesterday.js",
      commandsOf(page).replaceAll("npx runtape", `node "${join(root, "packages/cli/dist/bin.mjs")}"`),
      // The first run records a tape, and the second replays it.
      ...(files.some(({ name }) => name.includes(".test.")) ? [vitest, vitest] : []),
      "echo done",
    ].join("\n");
    expect((await execute(["sh", "-ec", script], dir)).stdout).toMatch(/.\n+done\n$/);
  },
);
