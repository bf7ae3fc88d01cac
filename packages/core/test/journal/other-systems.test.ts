// The faults of Windows, macOS and their file systems, injected where Node would report them.
import fs from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { tempDir } from "@runtape/scripted-provider/testing";
import { afterEach, expect, test, vi } from "vitest";
import { isAlive, thisOwner } from "../../src/journal/owner.ts";
import { streamAtomically, writeAtomically } from "../../src/journal/replace-file.ts";
import { loadSalt } from "../../src/journal/salt.ts";

afterEach(() => void vi.restoreAllMocks());

const failWith = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test.each([writeAtomically, streamAtomically])("$name waits for a reader to let go of the file", async (write) => {
  const file = join(tempDir(), "file");
  fs.writeFileSync(file, "old");
  vi.spyOn(fs, "renameSync").mockImplementationOnce(failWith("EPERM")).mockImplementationOnce(failWith("EBUSY"));
  await write(file, ["new"]);
  expect(fs.readFileSync(file, "utf8")).toBe("new");
});

test("a file that is never let go keeps its content, and nothing is left beside it", () => {
  const dir = tempDir();
  fs.writeFileSync(join(dir, "file"), "old");
  vi.spyOn(fs, "renameSync").mockImplementation(failWith("EPERM"));
  expect(() => writeAtomically(join(dir, "file"), ["new"])).toThrow("EPERM");
  expect([fs.readdirSync(dir), fs.readFileSync(join(dir, "file"), "utf8")]).toEqual([["file"], "old"]);
});

test("a store without hard links keeps one salt", () => {
  const dir = tempDir();
  vi.spyOn(fs, "linkSync").mockImplementation(failWith("ENOTSUP"));
  const salt = loadSalt(dir);
  expect(salt).toMatch(/^[\da-f]{32}$/);
  expect(loadSalt(dir)).toBe(salt);
});

test("a process id from before the machine started is not taken for the process that has it now", () => {
  const owner = { machine: thisOwner().machine, pid: process.pid };
  expect(isAlive(owner, Date.now())).toBe(true);
  expect(isAlive(owner, Date.now() - uptime() * 1000 - 600_000)).toBe(false);
});
