import { expect, onTestFinished, test, vi } from "vitest";
import { ReplayMismatchError } from "../../src/index.ts";
import { answer, asks, result, setUp, user } from "../harness.ts";

/** Mails whoever the question names. In a replay, what the model "says" here is never used. */
function agent({ recorder, call }, question, says = "live") {
  const effects = [];
  const mail = recorder.tool("mail", async (input) => (effects.push(input), { sent: input.to }));
  const running = recorder.run("mailer", async () => {
    const asked = call(
      [user(question)],
      asks("c1", "mail", { to: /\S+@\S+/.exec(question)?.[0] ?? "eve@example.org" }),
    );
    const { arguments: given } = asked.parts[0];
    const sent = await mail(typeof given === "string" ? JSON.parse(given) : given).catch(String);
    return [sent, call([user(question), asked, result("c1", sent)], answer(says))];
  });
  return { running, effects };
}

async function record(question, options) {
  const first = setUp(options);
  await agent(first, question, "recorded").running.catch(() => {});
  return (await first.runs())[0];
}

test("answers from the recording in another store, with addresses restored and no side effect or cost", async () => {
  const run = await record("Mail ann@example.org");
  const replay = setUp({ replay: { run } });
  const { running, effects } = agent(replay, "Mail ann@example.org");
  expect(await running).toEqual([{ sent: "ann@example.org" }, answer("recorded")]);
  expect([effects, replay.recorder.unusedCalls()]).toEqual([[], []]);
  expect(await replay.runs()).toMatchObject([{ replayOf: run.id, totals: { turns: 2, billed: { costUsd: 0 } } }]);
});

test("a changed prompt fails with its turn and a diff, unless `match` ignores the change", async () => {
  const run = await record("On Monday, mail ann@example.org");
  const changed = setUp({ replay: { run } });
  const error = await agent(changed, "On Friday, mail ann@example.org").running.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ReplayMismatchError);
  expect(error.message).toMatch(
    /turn 1.*messages\[0]\.parts\[0]\.content:\n- recorded: "On Monday.*\n\+ this run: "On Friday/,
  );
  expect(changed.recorder.unusedCalls()).toHaveLength(2);
  const lenient = setUp({ replay: { run, match: { ignore: [/\w+day/] } } });
  expect((await agent(lenient, "On Friday, mail ann@example.org").running)[1]).toEqual(answer("recorded"));
});

test("a fork pays for the later turns only", async () => {
  const fork = setUp({ replay: { run: await record("Mail ann@example.org"), liveFromTurn: 2 } });
  expect((await agent(fork, "Mail ann@example.org").running)[1]).toEqual(answer("live"));
  expect((await fork.runs())[0].spans.map(({ costUsd }) => costUsd)).toEqual([0, null, 0.0035]);
});

test("a live tool gets restored values, and never a stand-in", async () => {
  const known = agent(
    setUp({ replay: { run: await record("Mail ann@example.org"), tools: "live" } }),
    "Mail ann@example.org",
  );
  await known.running;
  expect(known.effects).toEqual([{ to: "ann@example.org" }]);
  const unknown = agent(setUp({ replay: { run: await record("Mail someone"), tools: "live" } }), "Mail someone");
  await expect(unknown.running).rejects.toThrow(/mail would get a stand-in for \[email:/);
  expect(unknown.effects).toEqual([]);
});

test("a run that a cost limit stopped is stopped again, though its replay is free", async () => {
  const run = await record("Mail ann@example.org", { limits: { maxCostUsd: 0.001 } });
  await expect(agent(setUp({ replay: { run } }), "Mail ann@example.org").running).rejects.toMatchObject({
    limit: "maxCostUsd",
  });
});

test("parallel calls match in any order, and identical ones in theirs", async () => {
  const first = setUp();
  await first.recorder.run("r", () =>
    ["a", "b", "a"].map((text, n) => first.call([user(text)], answer(`${text}${n}`))),
  );
  const { recorder, call } = setUp({ replay: { run: (await first.runs())[0] } });
  const ask = (texts) => recorder.run("r", () => texts.map((text) => call([user(text)]).parts[0].content));
  expect(await ask(["b", "a", "a"])).toEqual(["b1", "a0", "a2"]);
  await expect(ask(["b", "b"])).rejects.toThrow("more often than in the recording");
});

test.each(["preview", "none"])("a recording with content %s is refused", async (content) => {
  const run = await record("Mail ann@example.org", { content });
  expect(() => setUp({ replay: { run } })).toThrow('Record it with content: "full"');
});

test("one run can replay by itself, and takes the runs of other recorders inside it along", async () => {
  const [own, other] = [setUp(), setUp()];
  const said = ({ call }, text) => call([user(text)], answer("live")).parts[0].content;
  const first = await own.recorder.run("r", (run) => {
    for (const text of ["a", "b", "c"]) own.call([user(text)], answer("recorded"));
    return run;
  });
  const replay = { run: first.trace() };
  const [answers, run] = await own.recorder.run("r", { replay }, (each) => [[said(own, "a"), said(other, "b")], each]);
  expect([answers, said(own, "a")]).toEqual([["recorded", "recorded"], "live"]);
  expect(run.trace()).toMatchObject({ status: "completed", replayOf: first.id });
  expect(run.unusedCalls()).toMatchObject([{ turn: 3 }]);
  const replaying = setUp({ replay });
  expect(await replaying.recorder.run("r", { replay: false }, () => said(replaying, "a"))).toBe("live");
  await expect(own.recorder.run("r", () => own.recorder.run("inner", { replay }, () => {}))).rejects.toThrow("nested");
});

test("RUNTAPE_REPLAY=last names the same recording for every recorder of a process", async () => {
  const { dir, recorder, call } = setUp();
  await recorder.run("r", () => ["a", "b"].map((text) => call([user(text)], answer(`recorded ${text}`))));
  vi.stubEnv("RUNTAPE_REPLAY", "last");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(setUp({ dir }).call([user("a")])).toEqual(answer("recorded a"));
  expect(setUp({ dir }).call([user("b")])).toEqual(answer("recorded b"));
  expect(setUp({ dir, replay: false }).call([user("b")], answer("live"))).toEqual(answer("live"));
});

test("RUNTAPE_REPLAY=last passes over the replays of a recording", async () => {
  const { dir, recorder, call } = setUp();
  const run = await recorder.run("r", (handle) => {
    call([user("a")], answer("recorded"));
    return handle;
  });
  setUp({ dir, replay: { run: run.trace() } }).call([user("a")]);
  vi.stubEnv("RUNTAPE_REPLAY", "last");
  onTestFinished(() => void vi.unstubAllEnvs());
  const again = await setUp({ dir }).recorder.run("r", (handle) => handle);
  expect(again.trace().replayOf).toBe(run.id);
});

test("wrapped functions give back what they returned or threw, as promises if they did", async () => {
  const app = ({ recorder }, live) => {
    const ask = recorder.llm("ask", (prompt) => live(prompt));
    const shout = recorder.tool("shout", (text) => live(text).then((reply) => reply.text.toUpperCase()));
    const failing = () => ask("fail").catch((error) => error.status);
    return recorder.run("r", () =>
      Promise.all([ask("hi").then((reply) => reply), shout("ho").then(String), failing()]),
    );
  };
  const usage = { input_tokens: 3, output_tokens: 1 };
  const client = async (text) =>
    text === "fail" ? Promise.reject(Object.assign(new Error("busy"), { status: 429 })) : { text, usage };
  const first = setUp();
  const results = await app(first, client);
  const replay = setUp({ replay: { run: (await first.runs())[0] } });
  expect(await app(replay, expect.unreachable)).toEqual([{ text: "hi", usage }, "HO", 429]);
  expect(results).toEqual([{ text: "hi", usage }, "HO", 429]);
  expect(await replay.runs()).toMatchObject([{ status: "completed", totals: { billed: { costUsd: 0 } } }]);
});
