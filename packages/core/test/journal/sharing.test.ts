import { randomBytes } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { learnCredentials } from "../../src/adapter.ts";
import { readRun } from "../../src/index.ts";
import { pruneStore } from "../../src/store.ts";
import { allRuns, answer, asks, journalText, randomCallId, result, setUp, user } from "../harness.ts";

const prose = (length) =>
  Buffer.from(randomBytes(length).map((byte, at) => (at % 8 === 7 ? 32 : 97 + (byte % 26)))).toString();
const system = (content) => ({ role: "system", parts: [{ type: "text", content }] });
const timesIn = (text, part) => text.split(part).length - 1;

/** The bytes of a run, beside its new text, when users chat in turns and `dress` makes each prompt of a history. */
function overheadOfChats(questions, dress) {
  const { dir, call } = setUp();
  const instructions = system(prose(2000));
  const histories = [[], [], []];
  for (let n = 0; n < questions; n++) {
    for (const history of histories) {
      history.push(user(n % 3 === 2 ? "yes" : prose(100)));
      history.push(call(dress(instructions, history, n), answer(prose(200))));
    }
  }
  return journalText(dir).length / (questions * histories.length) - 267;
}

test.each([
  ["as it is", (instructions, history) => [instructions, ...history]],
  ["with the time in its instructions", (_, history, n) => [system(`It is ${n} o'clock.`), ...history]],
  ["with a reminder at its end", (instructions, history) => [instructions, ...history, system("Be brief.")]],
  ["with a new note at its end", (instructions, history, n) => [instructions, ...history, system(`Turn ${n}.`)]],
  ["cut to its newest messages", (instructions, history) => [instructions, ...history.slice(-41)]],
])("chats that take turns grow by their new text, with a history that is sent %s", (_, dress) => {
  const [short, long] = [overheadOfChats(30, dress), overheadOfChats(300, dress)];
  expect(long).toBeLessThan(1000);
  expect(long).toBeLessThan(short * 1.15);
});

test("instructions, tools and a result are stored once, whatever the id of the call", async () => {
  const { recorder, dir, call, runs } = setUp();
  const [instructions, description, page] = [prose(500), prose(500), { text: prose(500) }];
  const read = recorder.tool("read", () => page);
  for (let n = 0; n < 20; n++) {
    const [id, prompt] = [n % 2 ? "call_0" : randomCallId(), [system(instructions), user(`question ${n}`)]];
    await recorder.run("r", () => {
      const asked = call(prompt, asks(id, "read", { n }), { tools: [{ name: "read", description }] });
      call([...prompt, asked, result(id, JSON.stringify(read({ n })))]);
    });
  }
  expect([instructions, description, page.text].map((text) => timesIn(journalText(dir), text))).toEqual([1, 1, 1]);
  for (const { spans } of await runs()) {
    expect([spans[1].output, spans[2].input.messages.at(-1).parts[0].response]).toEqual([page, page]);
  }
});

test("messages whose ids are all the same are still stored once", () => {
  const { dir, call } = setUp();
  const histories = [[user("Go on.")], [user("Go on.")]];
  for (let turn = 0; turn < 60; turn++) {
    for (const [at, history] of histories.entries()) {
      history.push(
        call(history, asks("call_0", "look", { for: `<${at} ${turn}>` })),
        result("call_0", `${at}, ${turn}`),
      );
    }
  }
  // In the reply, and as the input of the tool.
  expect(timesIn(journalText(dir), "<1 7>")).toBeLessThanOrEqual(2);
});

test("a message is redacted again once a secret in it is known", async () => {
  const { call, runs } = setUp();
  const secret = `plum${randomBytes(6).toString("hex")}`;
  call([user(`Try ${secret} next.`)]);
  learnCredentials({ apiKey: secret });
  call([user(`Try ${secret} next.`)]);
  expect((await runs()).map(({ input }) => input.includes(secret))).toEqual([true, false]);
});

test("a reader or a sink that edits one run leaves the others as they were", async () => {
  const edit = ({ spans }) => (spans[0].input.messages[0].parts[0].content += "!");
  const edited = [];
  const write = ({ updates }) => void edited.push(...updates.filter(({ ended }) => ended).map(({ run }) => edit(run)));
  const { recorder, call, runs } = setUp({ sinks: [{ id: "test:edits", write }] });
  for (let n = 0; n < 3; n++) call([user("same")]);
  await recorder.close();
  expect([...edited, ...(await runs()).map(edit)]).toEqual(Array(6).fill("same!"));
});

test("a run's trace has the messages that an earlier run brought, also once its segment is compressed", async () => {
  const { recorder, call } = setUp();
  const prompt = [system(prose(100_000)), user("q")];
  call(prompt);
  const [early, late] = await Promise.all([1, 2].map(() => recorder.run("r", (run) => (call(prompt), run))));
  expect(early.trace().spans[0].input.messages).toEqual(prompt);
  await recorder.close();
  expect(late.trace().spans[0].input.messages).toEqual(prompt);
});

test("any edits of histories read back as sent, and a prune leaves just the text of the runs that stay", async () => {
  const edit = fc.record({
    chat: fc.nat(2),
    at: fc.nat(),
    drop: fc.nat(2),
    add: fc.array(fc.nat(40), { maxLength: 6 }),
    prune: fc.boolean(),
  });
  const message = (n) => (n % 4 === 0 ? result(`c${n % 8}`, `<${n >> 3}r>`.padEnd(300, " .")) : user(`<${n}>`));
  const textsIn = (value) => new Set(JSON.stringify(value).match(/<\d+r?>/g));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 10, maxLength: 40 }), async (edits) => {
      const { recorder, dir, call } = setUp();
      const histories = [[], [], []];
      const sent = [];
      for (const { chat, at, drop, add, prune } of edits) {
        const history = histories[chat];
        history.splice(at % 3 === 0 ? at % (history.length + 1) : history.length, drop, ...add.map(message));
        sent.push({ prompt: [...history], prune, id: await recorder.run("r", (run) => (call(history), run.id)) });
      }
      await recorder.close();
      const promptOf = (run) => run.spans[0].input.messages;
      expect((await allRuns(dir)).map(promptOf)).toEqual(sent.map(({ prompt }) => prompt));
      await pruneStore(dir, { runIds: sent.filter(({ prune }) => prune).map(({ id }) => id) });
      const kept = sent.filter(({ prune }) => !prune);
      for (const { id, prompt } of kept) expect(promptOf(await readRun(dir, id))).toEqual(prompt);
      expect(textsIn(journalText(dir))).toEqual(textsIn(kept));
    }),
    { seed: 13, numRuns: 25 },
  );
});

test("data with the journal's own key for a conversation reads back as it was", async () => {
  const { recorder, call, runs } = setUp();
  call([user("Another user's question")]);
  const history = ["a", "b", "c"].map((content) => ({ role: "user", content }));
  const output = { history, row: { $shared: [0, 1] } };
  await recorder.run("r", () => recorder.tool("look", () => output)());
  expect((await runs())[1].spans[0].output).toEqual(output);
});

test.each(["none", "preview"])("with content %s, text in a request's other fields is not kept", async (content) => {
  const { dir, call, runs } = setUp({ content });
  const text = `${prose(200)} the end`;
  const described = { temperature: 0.5, store: false, toolChoice: { name: "search" }, reasoningEffort: "low" };
  const settings = { ...described, suffix: text, prompt: { id: "p", variables: { question: text } } };
  call([user("Hello")], undefined, { settings });
  expect(journalText(dir)).not.toContain("the end");
  expect((await runs())[0].spans[0].input.settings).toMatchObject(described);
});
