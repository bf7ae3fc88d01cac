import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRecorder, readRun } from "@runtape/core";
import { tapOf } from "@runtape/core/adapter";
import { tempDir } from "@runtape/scripted-provider/testing";
import { lintSource } from "@secretlint/core";
import { creator as recommended } from "@secretlint/secretlint-rule-preset-recommend";
import { expect, test, vi } from "vitest";
import { MAX_STRING_LENGTH } from "../../src/privacy/redactor.ts";
import { findSecrets } from "../../src/privacy/scan.ts";
import { leaks, plantSecrets } from "./secrets.ts";

const planted = plantSecrets(6);
const all = planted.map(({ text }) => text).join("\n");
const [{ secret: key }] = planted;

async function secretlint(content) {
  const rules = [{ id: "@secretlint/secretlint-rule-preset-recommend", rule: recommended }];
  const source = { content, filePath: "store.txt", contentType: "text" };
  return (await lintSource({ source, options: { config: { rules } } })).messages.map(({ messageId }) => messageId);
}

/** Records `work` as a run, and gives the run and every byte of its store. */
async function record(work, options = {}) {
  const dir = tempDir();
  const recorder = createRecorder({ dir, onError: expect.unreachable, ...options });
  await work(recorder);
  await recorder.close();
  const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")).join("\n");
  return { run: await readRun(dir, "last"), bytes };
}

const leaked = (bytes) => planted.filter(({ secret }) => leaks(bytes, secret)).map(({ name }) => name);

function plantEverywhere(recorder) {
  return recorder.run(all, { metadata: { all, [key]: 1 } }, async () => {
    const call = tapOf(recorder).startModelCall({
      source: "test",
      model: key,
      messages: [
        {
          role: "user",
          parts: [
            { type: "text", content: all },
            { type: "uri", uri: `https://files.test/a?key=${key}` },
          ],
        },
        { role: "user", parts: [{ type: "blob", mimeType: "text/plain", name: key, data: btoa(all) }] },
      ],
      tools: [{ name: "echo", description: all }],
      settings: { stopSequences: [all] },
    });
    for (const piece of all.match(/.{1,3}/gs)) {
      call.reasoning(piece);
      call.text(piece);
    }
    call.toolCall(0, { id: "call_1", name: "echo" });
    for (const piece of JSON.stringify({ all }).match(/.{1,3}/gs)) call.toolCall(0, { arguments: piece });
    call.end({ responseId: key, finishReason: key });

    expect(await recorder.tool("echo", async (input) => input)({ all })).toEqual({ all });
    const failure = Object.assign(new Error(all), { name: key, code: key });
    await expect(recorder.tool(key, () => Promise.reject(failure))(new Map([["all", all]]))).rejects.toBe(failure);
    return all;
  });
}

test("no planted secret is in any byte of the store, and secretlint agrees", async () => {
  const { run, bytes } = await record(plantEverywhere);
  expect(leaked(all)).toHaveLength(planted.length);
  expect(leaked(bytes)).toEqual([]);
  expect(run.spans.map(({ kind, status }) => `${kind} ${status}`)).toEqual(["llm ok", "tool ok", "tool error"]);
  expect(run.spans[2].error.stack).toContain("[redacted:api-key]");
  expect(findSecrets(run)).toEqual([]);

  expect((await secretlint(all)).length).toBeGreaterThan(8);
  // It takes a marker in a URL for the password, unless the marker is spelt as a variable.
  const lintable = bytes.replaceAll("\\n", "\n").replaceAll("[redacted:url-password]", "${PASSWORD}");
  expect(await secretlint(lintable)).toEqual([]);
});

test.each(["preview", "none"])("nor with content: %s", async (content) => {
  const { run, bytes } = await record(plantEverywhere, { content });
  expect(leaked(bytes)).toEqual([]);
  expect(findSecrets(run)).toEqual([]);
});

test.each(["preview", "none"])("content: %s stores nothing past its share of a text", async (content) => {
  const text = `${"a ".repeat(50)}confidential`;
  const work = (recorder) =>
    recorder.run("chat", async () => {
      const parts = [
        { type: "text", content: text },
        { type: "blob", mimeType: "text/plain", data: btoa(text) },
      ];
      const call = tapOf(recorder).startModelCall({ source: "test", model: "m", messages: [{ role: "user", parts }] });
      call.text(text);
      call.fail(new Error(text));
      recorder.tool("echo", (input) => input)({ text });
    });
  const { bytes } = await record(work, { content });
  expect(bytes).not.toContain("confidential");
  expect(bytes.includes("a a a")).toBe(content === "preview");
});

test("a stream that breaks off inside a key, and a result cut inside one, keep none of it", async () => {
  const { run, bytes } = await record((recorder) =>
    recorder.run("cut", async () => {
      const call = tapOf(recorder).startModelCall({ source: "test", model: "m", messages: [] });
      call.text(`the key is ${key.slice(0, 40)}`);
      call.abort();
      recorder.tool("read", () => `${" ".repeat(MAX_STRING_LENGTH - 19)}${key}${" ".repeat(1e6)}`)();
    }),
  );
  expect(leaked(bytes)).toEqual([]);
  expect(run.spans[0].output.messages[0].parts[0].content).toBe("the key is [redacted:api-key]");
  expect(run.spans[1].output.trim()).toMatch(/^… \[cut from \d+ characters\]$/);
});

test("a redaction function that throws costs that input alone", async () => {
  const onError = vi.fn();
  const redact = (text) => (text === "private" ? JSON.parse(text) : text);
  const work = (recorder) => expect(recorder.tool("size", ({ a }) => a.length)({ a: "private", b: "public" })).toBe(7);
  const { run, bytes } = await record(work, { redact, onError });
  expect(run.spans[0]).toMatchObject({ status: "ok", input: { a: "[redacted:failed]", b: "public" }, output: 7 });
  expect(bytes).not.toContain("private");
  expect(onError).toHaveBeenCalledOnce();
});

test("an address keeps its hash across the recorders of one store", async () => {
  const dir = tempDir();
  const hashIn = async (store) => {
    const recorder = createRecorder({ dir: store });
    const id = await recorder.run("a", { metadata: { user: "ann@example.com" } }, (run) => run.id);
    await recorder.close();
    return (await readRun(store, id)).metadata.user;
  };
  expect(await hashIn(dir)).toBe(await hashIn(dir));
  expect(await hashIn(dir)).not.toBe(await hashIn(tempDir()));
});
