import { createRecorder } from "@runtape/core";
import { BIN, tempDir } from "@runtape/scripted-provider/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { useTape } from "../src/vitest/tape.ts";
import { chat } from "./chats.ts";
import { cli, startNode } from "./cli.ts";

async function twoReleases() {
  const dir = tempDir();
  const recorder = createRecorder({ dir, clock: () => Date.UTC(2026, 2, 1, 23) });
  for (let at = 0; at < 8; at++) {
    await chat(recorder, `Where is order ${at}?`, "On its way.", { userId: "=1+1", metadata: { release: "1" } });
    const job = recorder.run("chat", { metadata: { release: "2\u001b[2J" } }, () => {
      throw new Error(`Order ${at} is locked`);
    });
    await job.catch(() => {});
  }
  await recorder.close();
  return dir;
}

test("problems and compare say what recurs and what got worse, and recorded text stays text", async () => {
  const dir = await twoReleases();
  const { stdout } = await cli(dir, "problems");
  expect(stdout).toMatch(/^8 of 16 runs had a problem.\n\n.*Order # is locked\n {2}crash · 8 runs \(50%\)\n/);
  expect(stdout).toContain("in release 2\\u001b[2J, last seen");
  expect(JSON.parse((await cli(dir, "problems", "--metadata", "release=1", "--json")).stdout)).toEqual([]);
  expect((await cli(dir, "compare", "release=1", "release=2\u001b[2J")).stdout).toMatch(/^failed +0% +100% +worse$/m);
  expect(await cli(dir, "compare", "1", "2")).toMatchObject({ code: 2 });
});

test("what a tape records is no run of a user's", async ({ task }) => {
  const dir = await twoReleases();
  const recorder = createRecorder({ dir, metadata: { release: "1" } });
  vi.stubEnv("RUNTAPE_RECORD", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const tape = useTape({ task, onTestFinished: () => {} });
  await expect(tape(() => Promise.reject(new Error("Boom")), { recorder })).rejects.toThrow("Boom");
  await recorder.close();
  expect((await cli(dir, "problems")).stdout).toMatch(/^8 of 16 runs had a problem/);
  expect((await cli(dir, "compare", "release=1", "release=2\u001b[2J")).stdout).toContain("release=1, 8 runs");
  expect((await cli(dir, "score", "last", "helpful", "true")).stderr).toContain("passed over");
});

test("report cost takes a key and the filters, and counts the user's own days", async () => {
  const dir = await twoReleases();
  expect((await cli(dir, "report", "cost", "--by", "user", "--csv")).stdout).toMatch(/^user,runs,.*\n'=1\+1,8,/);
  expect((await cli(dir, "report", "cost", "--user", "nobody", "--json")).stdout).toBe("[]\n");
  expect(await cli(dir, "report", "cost", "--by", "plan")).toMatchObject({ code: 2 });
  const days = { "Asia/Tokyo": "2026-03-02", "JST-9": "2026-03-02", UTC: "2026-03-01" };
  for (const [TZ, day] of Object.entries(days)) {
    const { stdout } = await startNode([BIN, "report", "cost", "--by", "day", "--json", "--dir", dir], { TZ }).done;
    expect(JSON.parse(stdout), TZ).toMatchObject([{ day }]);
  }
});

test("search names the run and span of each hit", async () => {
  const { stdout } = await cli(await twoReleases(), "search", "ORDER 3", "--status", "completed");
  expect(stdout).toMatch(/^RUN.*\n\w{8} +\w{16} +1 +message +Where is order 3\?\n$/);
});
