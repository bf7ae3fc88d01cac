import { join } from "node:path";
import { diffRuns } from "@runtape/analysis";
import { createRecorder, readRun } from "@runtape/core";
import { Importer, readTraceFile, writeTraceFile } from "@runtape/core/store";
import { wrapOpenAI } from "@runtape/openai";
import { tempDir, testProvider } from "@runtape/scripted-provider/testing";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { evaluate } from "../src/index.ts";
import { STACKS, toolsNoting } from "./stacks.ts";

/** An agent that mails the address in its instructions, which no case passes to it. */
async function mailer() {
  const provider = await testProvider(({ body, toolResults }) => {
    const [to] = /\w+@example\.org/.exec(JSON.stringify(body));
    return toolResults.length > 0
      ? { text: "Done." }
      : { toolCalls: [{ name: "send_mail", arguments: { to, body: "Hi" } }] };
  });
  const messages = [{ role: "user", content: "Escalate this." }];
  const app = (to, recorder) =>
    STACKS["the OpenAI client"]({
      provider,
      recorder,
      messages,
      tools: toolsNoting([]),
      system: `Mail ${to}.`,
      isWrapped: true,
      seen: [],
    });
  async function record(dir, to) {
    const recorder = createRecorder({ dir });
    const id = await recorder.run("mail", async (run) => (await app(to, recorder), run.id));
    await recorder.close();
    const file = join(tempDir(), "case.json");
    writeTraceFile(file, await readRun(dir, id));
    return file;
  }
  const tryOut = async (cases, dir, to, options) =>
    (await evaluate({ cases, dir, task: ({ recorder }) => app(to, recorder) }, options)).cases[0];
  return { record, tryOut };
}

test("in the store that recorded a case, an evaluation sees that an address of the app's own has changed", async () => {
  const [{ record, tryOut }, dir] = [await mailer(), tempDir()];
  const file = await record(dir, "ann@example.org");
  expect(await tryOut(file, dir, "ann@example.org")).toMatchObject({ outcome: "same" });
  expect(await tryOut(file, dir, "bob@example.org")).toMatchObject({
    outcome: "diverged",
    reasons: [expect.stringContaining("send_mail")],
  });
});

test("in another store an unchanged address is no change, and the trial names no salt", async () => {
  const [{ record, tryOut }, other] = [await mailer(), tempDir()];
  const { outcome, runId } = await tryOut(await record(tempDir(), "ann@example.org"), other, "ann@example.org");
  expect(outcome).toBe("same");
  expect(await readRun(other, runId)).not.toHaveProperty("saltId");
});

test("a lone call names its salt too", async () => {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const client = wrapOpenAI(
    new OpenAI({ baseURL: (await testProvider(() => ({ text: "Hi." }))).url, apiKey: "test" }),
    { recorder },
  );
  await client.chat.completions.create({
    model: "gpt-4o",
    messages: [{ role: "user", content: "I am ann@example.org" }],
  });
  await recorder.close();
  expect((await readRun(dir, "last")).saltId).toMatch(/^[\da-f]{16}$/);
});

test("a diff compares the addresses of an imported run only if this store hashed them", async () => {
  const [{ record }, dir] = [await mailer(), tempDir()];
  const own = readTraceFile(await record(dir, "ann@example.org"));
  const changed = readTraceFile(await record(dir, "bob@example.org"));
  const foreign = readTraceFile(await record(tempDir(), "ann@example.org"));
  await new Importer(dir).add([foreign]);
  expect(await readRun(dir, foreign.id)).toHaveProperty("saltId", foreign.saltId);
  expect(diffRuns(own, changed).actions.onlyInB).toMatchObject([{ name: "send_mail" }]);
  expect(diffRuns(own, await readRun(dir, foreign.id))).toMatchObject({
    firstDifference: null,
    verdict: expect.stringContaining("cannot be compared"),
  });
});
