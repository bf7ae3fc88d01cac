import { expect, inject, test } from "vitest";
import { NODE_22, ROOT, run } from "../shell.ts";

const packages = Object.entries(inject("tarballs"));

test.each(packages)("%s passes publint and attw", async (_name, tarball) => {
  expect((await run(ROOT, ["publint", "--strict", tarball], NODE_22)).stdout).toContain("All good!");
  expect((await run(ROOT, ["attw", "--no-definitely-typed", tarball], NODE_22)).stdout).toContain("No problems found");
});

test.each(packages)("%s holds its build, README and licence, and no more", async (_name, tarball) => {
  const files = (await run(ROOT, ["tar", "-tzf", tarball])).stdout.trim().split(/\r?\n/);
  const notBuilt = files.filter((file) => !/^package\/dist\/.*(?:\.[cm]js|\.d\.[cm]ts|THIRD-PARTY\.txt)$/.test(file));
  expect(notBuilt.sort()).toEqual(["package/LICENSE", "package/README.md", "package/package.json"]);
});

test("runtape has a notice for each library that it bundles", async () => {
  const read = async (file) =>
    (await run(ROOT, ["tar", "-xzOf", inject("tarballs").runtape, `package/dist/${file}`])).stdout;
  const notices = (await read("THIRD-PARTY.txt")) + (await read("command/THIRD-PARTY.txt"));
  const libraries = "@noble/hashes @bufbuild/protobuf @modelcontextprotocol/server hono zod commander openai";
  expect(libraries.split(" ").filter((name) => !notices.includes(`Name: ${name}\n`))).toEqual([]);
  // The price list carries its own.
  const { stdout } = await run(ROOT, ["tar", "-xzOf", inject("tarballs").runtape]);
  expect(stdout.includes("Copyright (c) Pydantic Services")).toBe(true);
});
