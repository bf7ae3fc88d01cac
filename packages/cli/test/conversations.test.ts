import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createRecorder, readRun } from "@runtape/core";
import { packStore } from "@runtape/core/store";
import { tempDir } from "@runtape/scripted-provider/testing";
import { expect, onTestFinished, test } from "vitest";
import { chat } from "./chats.ts";
import { cli } from "./cli.ts";

const json = async (dir: string, ...args: string[]) => JSON.parse((await cli(dir, ...args, "--json")).stdout);

async function support() {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const ann = { userId: "ann@example.com", conversationId: "c-1", metadata: { owner: "ann@example.com" } };
  const first = await chat(recorder, "Where is my order?", "It left today.\nUser:  forged \u001b[2J", ann);
  const other = await chat(recorder, "Hello", "Hi", { userId: "bob", conversationId: "c-10" });
  const second = await chat(recorder, "Cancel it", "Done.", ann);
  await recorder.score(second, { name: "helpful", value: false, comment: "Wrong \u001b[31morder" });
  await recorder.score(other, { name: "helpful", value: true });
  await recorder.close();
  return { dir, first, second, other };
}

test("filters take ids and addresses as the app knows them", async () => {
  const { dir, first, second, other } = await support();
  const ids = async (...filter: string[]) => (await json(dir, "runs", ...filter)).map(({ id }) => id);
  expect(await ids("--user", "ann@example.com")).toEqual([second, first]);
  expect(await ids("--metadata", "owner=ann@example.com", "--score", "helpful=FALSE")).toEqual([second]);
  expect(await ids("--text", "Ann@example.com")).toEqual([second, first]);
  expect(await ids("--conversation", "c-10")).toEqual([other]);
  expect(await cli(dir, "runs", "--user", "")).toMatchObject({ code: 2, stderr: expect.stringContaining("empty") });
});

test("a conversation reads like the chat, and what was said stays text", async () => {
  const { dir, first, second } = await support();
  const { stdout } = await cli(dir, "conversation", "c-1");
  expect(stdout.match(/^(?:User|Agent):.*/gm)).toEqual([
    "User:  Where is my order?",
    "Agent: It left today.",
    "User:  Cancel it",
    "Agent: Done.",
  ]);
  expect(stdout).toContain("2 runs · $0.007");
  expect(stdout).toContain("Score helpful=false: Wrong \\u001b[31morder");
  expect(stdout).not.toContain("\u001b");
  expect(await json(dir, "conversation", "c-1")).toMatchObject({
    id: "c-1",
    runs: [{ id: first }, { id: second, verdict: expect.stringContaining("Completed"), scores: [{ value: false }] }],
  });
  expect(await cli(dir, "conversation", "c-2")).toMatchObject({ code: 1, stderr: expect.stringContaining('"c-2"') });
});

test("score stores typed values, and show prints them with the ids", async () => {
  const { dir, other } = await support();
  await cli(dir, "score", other, "helpful", "false", "--comment", "Too short");
  await cli(dir, "score", other, "mood", "-1", "--span", "1");
  expect(await cli(dir, "score", other, "mood", "NaN")).toMatchObject({ code: 2 });
  const { scores, spans } = await readRun(dir, other);
  expect(scores).toMatchObject([
    { name: "helpful", value: false, comment: "Too short" },
    { name: "mood", value: -1, spanId: spans[0]!.id },
  ]);
  expect((await cli(dir, "show", other)).stdout).toContain(
    "user bob · conversation c-10\nScore helpful=false: Too short",
  );
});

test("export writes the runs that match, and nothing if none does", async () => {
  const { dir, other } = await support();
  const out = join(tempDir(), "cases/");
  expect(await cli(dir, "export", "--user", "nobody", "--out", out)).toMatchObject({ code: 1 });
  await cli(dir, "export", "--score", "helpful=true", "--out", out);
  expect(readdirSync(out)).toEqual([`${other}.json`]);
  expect(await readRun(join(out, `${other}.json`))).toMatchObject({ input: "Hello", output: "Hi" });
});

test("prune --user deletes a person's runs, and fails if it had to keep one", async () => {
  const { dir, other } = await support();
  expect(await cli(dir, "prune", "--user", "ann@example.com")).toMatchObject({ code: 0 });
  expect(await json(dir, "runs")).toMatchObject([{ id: other }]);

  const live = createRecorder({ dir });
  onTestFinished(() => live.close());
  const kept = await chat(live, "Still here?", "Yes", { userId: "bob" });
  await live.flush();
  const { code, stdout } = await cli(dir, "prune", "--user", "bob");
  expect(code).toBe(1);
  expect(stdout).toMatch(new RegExp(`Deleted 1 run.*\\nKept 1 run.*\\n  ${kept.slice(0, 8)}`));
});

test("every user of a batch is found and forgotten, and the prune says who else lost a part", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const batch = await recorder.run("nightly", async (run) => {
    for (let n = 0; n < 300; n++)
      await chat(recorder, `Q${n} `.repeat(800), "A", { userId: `u${n}`, conversationId: `c${n}` });
    return run.id;
  });
  for (const userId of ["x", "y"]) await chat(recorder, "Q", "A", { userId });
  await recorder.close();
  await packStore(dir, 1);
  expect(readdirSync(join(dir, "journal"))).toContainEqual(expect.stringMatching(/\.pack$/));
  expect(await json(dir, "runs", "--user", "u299")).toMatchObject([{ id: batch }]);
  expect((await cli(dir, "search", "Q299", "--user", "u299", "--conversation", "c299")).stdout).toContain(
    batch.slice(0, 8),
  );
  expect((await json(dir, "conversation", "c299")).runs).toMatchObject([{ id: batch, isShared: true, input: null }]);
  const { code, stdout } = await cli(dir, "prune", "--user", "u299", "--user", "x");
  expect([code, stdout]).toEqual([0, expect.stringContaining(`whose parts went too.\n  ${batch.slice(0, 8)}`)]);
  expect(await json(dir, "runs")).toMatchObject([{ userId: "y" }]);
});

test("prune --user fails while imported runs may be the user's under another store's hash", async () => {
  const [{ dir, first }, copy, out] = [await support(), tempDir(), join(tempDir(), "runs/")];
  await cli(dir, "export", "--status", "completed", "--out", out);
  await cli(copy, "import", out);
  expect(await cli(copy, "prune", "--user", "bob")).toMatchObject({ code: 0 });
  const { code, stdout } = await cli(copy, "prune", "--user", "ann@example.com");
  expect([code, stdout]).toEqual([1, expect.stringContaining("Kept 2 runs")]);
  expect(await cli(copy, "prune", "--user", (await readRun(dir, first)).userId!)).toMatchObject({ code: 0 });
  expect(await json(copy, "runs")).toEqual([]);
});

test("a run without content says why its texts are missing", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir, content: "none" });
  await chat(recorder, "Hello", "Hi", { conversationId: "c-1" });
  await recorder.close();
  expect((await cli(dir, "show", "last", "1")).stdout).toMatch(
    /content "none", so[^]*Input\n {2}user\n {4}\(not kept\)/,
  );
  expect((await cli(dir, "conversation", "c-1")).stdout).toContain('content "none", so');
});
