import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { listRuns, pruneStore } from "../../src/store.ts";
import { answer, asks, journalText, launch, randomCallId, result, setUp, user } from "../harness.ts";

const idsOf = (runs) => runs.map(({ userId, conversationId }) => [userId, conversationId]);
const byName = (runs) => Object.fromEntries(runs.map((run) => [run.name, run]));

describe("ids", () => {
  test("are null unless given, and an ordinary one is stored as it is", async () => {
    const { recorder, runs } = setUp();
    const ids = [crypto.randomUUID(), "user_2abcDEFghiJKLmnoPQRstuVWxyz", "auth0|5f7c8ec7c33c6c004bbafe82", 0, 4711];
    for (const id of [null, ...ids]) await recorder.run("chat", { userId: id, conversationId: id }, () => {});
    expect(idsOf(await runs())).toEqual([[null, null], ...ids.map((id) => [`${id}`, `${id}`])]);
  });

  test("are taken from a run's own metadata where it has none, and a prune finds them there", async () => {
    const { recorder, runs, dir } = setUp({ redact: { patterns: [/customer-\d+/] } });
    await recorder.run("a", { metadata: { user_id: 4711, sessionId: "s-1" } }, () => {});
    await recorder.run("b", (run) => run.setMetadata({ userId: "bob@example.com" }));
    await recorder.run("c", { userId: "ann", metadata: { userId: 4711 } }, () => {});
    await recorder.run("d", { metadata: { userId: "customer-7" } }, () => {});
    await recorder.close();
    expect(idsOf(await runs())).toEqual([
      ["4711", "s-1"],
      [expect.stringContaining("[email:"), null],
      ["ann", null],
      [null, null],
    ]);
    expect(await listRuns(dir, { userId: "4711" })).toMatchObject([{ name: "a" }]);
    await pruneStore(dir, { userId: ["4711", "bob@example.com"] });
    expect(await runs()).toMatchObject([{ name: "c" }, { name: "d" }]);
  });

  test.each([
    ["addresses", ["ann@example.com", "bob@example.com"], undefined],
    ["numbers that look like cards", ["4242424242424242", "4111111111111111"], undefined],
    ["ids that a pattern removes", ["customer-1001", "customer-1002"], { patterns: [/customer-\d+/g] }],
    ["ids that a function removes", ["customer-1001", "customer-1002"], (text) => text.replace(/\d+/, "N")],
    ["very long ids", ["a", "b"].map((end) => "x".repeat(300) + end), undefined],
  ])("that are %s are hashed, stay apart, and are found as the app knows them", async (_, [first, second], redact) => {
    const { recorder, runs, dir } = setUp({ redact });
    for (const userId of [first, second, first]) await recorder.run("chat", { userId }, () => {});
    const [a, b, c] = (await runs()).map(({ userId }) => userId);
    expect([a === b, a === c, journalText(dir).includes(first)]).toEqual([false, true, false]);
    expect(await listRuns(dir, { userId: first })).toHaveLength(2);
    await recorder.close();
    expect(await pruneStore(dir, { userId: second })).toMatchObject({ deleted: { length: 1 }, remainingRuns: 2 });
  });

  test.each([
    [{ user: "u" }, ["u", null]],
    [{ safetyIdentifier: "u", conversation: { id: "c" } }, ["u", "c"]],
    [{ metadata: { user_id: "u", thread_id: 7 } }, ["u", "7"]],
    [{ labels: { user_id: "u" }, sessionId: "c" }, ["u", "c"]],
    [{ providerOptions: { gateway: { user: "u" }, openai: { conversation: "c" } } }, ["u", "c"]],
    [{ user: "", metadata: { userId: {}, sessionId: Number.NaN } }, [null, null]],
  ])("are found in a request's %j", async (settings, ids) => {
    const { recorder, call, runs } = setUp();
    call([user("q")], undefined, { settings });
    await recorder.run("chat", () => call([user("q")], undefined, { settings }));
    expect(idsOf(await runs())).toEqual([ids, ids]);
  });

  test("that the app gave come before those of a request", async () => {
    const { recorder, call, runs } = setUp();
    const ask = () => call([user("q")], undefined, { settings: { user: "hash" } });
    await recorder.run("given", { userId: "u" }, ask);
    await recorder.run("nested", () => (ask(), recorder.run("inner", { userId: "u" }, ask)));
    expect((await runs()).map(({ userId }) => userId)).toEqual(["u", "u"]);
  });

  test("of several users belong to no batch that serves them all", async () => {
    const { recorder, runs } = setUp();
    await recorder.run("batch", async () => {
      for (const userId of ["a", "b"]) await recorder.run("chat", { userId }, () => {});
    });
    expect(await runs()).toMatchObject([{ userId: null, metadata: { userIds: ["a", "b"] }, spans: [{}, {}] }]);
  });

  test("of a batch that was killed are kept, so that a prune finds it", async () => {
    const { dir } = setUp();
    const program = `const recorder = createRecorder({ dir });
      await recorder.run("batch", async () => {
        for (const userId of ["a", "b"]) await recorder.run("chat", { userId }, () => start(recorder, "q").end({}));
        await recorder.flush();
        process.kill(process.pid, "SIGKILL");
      });`;
    await launch(dir, program).ended;
    expect(await listRuns(dir)).toMatchObject([{ status: "crashed", metadata: { userIds: ["a", "b"] } }]);
    expect(await pruneStore(dir, { userId: "b" })).toMatchObject({ remainingRuns: 0 });
  });
});

describe("two users", () => {
  test("never share a nested run, its limits or its keyed budget", async () => {
    const { recorder, call, runs } = setUp();
    const outer = { userId: "a", limits: { maxTurns: 2 }, budget: { key: "a", maxCostUsd: 1, per: "day" } };
    await recorder.run("outer", outer, () =>
      recorder.run("step", { metadata: {} }, async () => {
        await recorder.run("same", { userId: "a" }, () => call([user("q")]));
        await recorder.run("other", { userId: "b" }, () => [1, 2, 3].map(() => call([user("q")])));
      }),
    );
    expect(byName(await runs())).toEqual({
      outer: expect.objectContaining({ userId: "a", status: "completed" }),
      other: expect.objectContaining({ userId: "b", status: "completed" }),
    });
    expect(await recorder.spent({ key: "a", per: "day" })).toBe(0.0035);
  });

  test("are both replayed, even if the inner run says otherwise", async () => {
    const { recorder, call, runs } = setUp();
    call([user("q")], answer("recorded"));
    const replay = { run: (await runs())[0] };
    const given = await recorder.run("outer", { userId: "a", replay }, () =>
      recorder.run("inner", { userId: "b", replay: false }, () => call([user("q")], answer("live"))),
    );
    expect(given).toEqual(answer("recorded"));
  });

  test("with one history each go on with their own inferred run", async () => {
    const { call, runs } = setUp();
    const reply = asks("call_1", "t", {});
    const history = [user("q"), reply, result("call_1", "r")];
    for (const userId of ["a", "b"]) call([user("q")], reply, { ids: { userId } });
    for (const userId of ["c", "a", "b"]) call(history, undefined, { ids: { userId } });
    expect((await runs()).map(({ userId, totals }) => `${userId} ${totals.turns}`).sort()).toEqual([
      "a 2",
      "b 2",
      "c 1",
    ]);
  });

  test("do not resume each other's run, even with its tool call's id", async () => {
    const { recorder, call, runs } = setUp();
    const id = randomCallId();
    const reply = await recorder.run("a", { userId: "a" }, () => call([user("q")], asks(id, "t", {})));
    const goOn = () => call([user("q"), reply, result(id, "r")]);
    await recorder.run("b", { userId: "b" }, goOn);
    await recorder.run("again", { userId: "a" }, goOn);
    const { a, b, again } = byName(await runs());
    expect([b.resumes ?? null, again.resumes]).toEqual([null, a.id]);
  });
});

describe("work that outlives its run", () => {
  const ann = { userId: "ann", conversationId: "c", budget: { key: "ann", maxCostUsd: 0.006, per: "day" } };

  test("keeps the run's ids and keyed budget if it is bound", async () => {
    const { recorder, call, runs } = setUp();
    const ask = () => call([user("q")]);
    const later = await recorder.run("chat", ann, (run) => run.bind((job) => job()));
    later(ask);
    await later(() => recorder.run("title", { budget: ann.budget }, ask));
    expect(() => later(ask)).toThrow(expect.objectContaining({ limit: "budget" }));
    await later(() => recorder.run("other", { userId: "bob" }, ask));
    expect(idsOf(await runs())).toEqual([...Array(4).fill(["ann", "c"]), ["bob", null]]);
    expect(await recorder.spent({ key: "ann", per: "day" })).toBe(0.007);
  });

  test("keeps neither in a worker that the run or a bound job started", async () => {
    const { recorder, call, runs } = setUp();
    const workers = [];
    const startWorker = () => void workers.push(sleep(20).then(() => call([user("a stranger's")])));
    const later = await recorder.run("chat", ann, (run) => (startWorker(), run.bind(startWorker)));
    later();
    await Promise.all(workers);
    expect((await runs()).map(({ userId }) => userId)).toEqual(["ann", null, null]);
    expect(await recorder.spent({ key: "ann", per: "day" })).toBe(0);
  });
});

test("a team's cap holds for all its members, where only they have a userId", async () => {
  const { recorder, call } = setUp();
  const budgetOf = (key, maxCostUsd) => ({ key, maxCostUsd, per: "day" });
  const serve = (userId) =>
    recorder.run("team", { budget: budgetOf("team", 0.003) }, () =>
      recorder.run("member", { userId, budget: budgetOf(userId, 1) }, () => call([user("q")])),
    );
  await serve("a");
  await expect(serve("b")).rejects.toMatchObject({ limit: "budget" });
});

describe("metadata", () => {
  test("comes from the recorder, the run and its callback, and is redacted", async () => {
    const { recorder, call, runs } = setUp({ metadata: { release: "2.4.0", plan: "none" } });
    await recorder.run("chat", { metadata: { plan: "free", tries: 1 } }, (run) =>
      run.setMetadata({ tries: 2, password: "hunter2-Hunter2" }),
    );
    call([user("q")]);
    expect((await runs()).map(({ metadata }) => metadata)).toEqual([
      { release: "2.4.0", plan: "free", tries: 2, password: expect.stringContaining("[redacted") },
      { release: "2.4.0", plan: "none" },
    ]);
  });

  test("of nested runs is kept, and replaces nothing", async () => {
    const { recorder, runs } = setUp();
    await recorder.run("request", { metadata: { team: "web", region: "eu" } }, () => {
      recorder.agent("triage", () => {}, { metadata: { feature: "route", region: "eu" } })();
      recorder.agent("billing", () => {}, { metadata: { feature: "invoice", team: "money", vat: true } })();
    });
    expect((await runs())[0].metadata).toEqual({
      team: "web",
      region: "eu",
      feature: ["route", "invoice"],
      "billing.team": "money",
      vat: true,
    });
  });
});

describe("run.ended", () => {
  test("gives each run once, without its spans, whatever another listener does", async () => {
    const { recorder, call, runs, errors } = setUp();
    const ended = [];
    recorder.on("run.ended", () => Promise.reject(new Error("no pager")));
    recorder.on("run.ended", ({ run }) => ended.push(run) && call([user("a listener's own call")]));
    const ask = () => call([user("q")]);
    await recorder.run("stopped", { userId: "u", limits: { maxTurns: 1 } }, () => [ask(), ask()]).catch(() => {});
    ask();
    await recorder.run("completed", ask);
    await recorder.flush();
    expect(ended.map(({ status }) => status)).toEqual(["stopped", "completed", "completed"]);
    expect(ended).toEqual((await runs()).map((run) => ({ ...run, spans: undefined })));
    expect(errors).toEqual(["no pager"]);
  });

  test("waits for a stream that starts after its run's callback has returned", async () => {
    const { recorder, start } = setUp();
    const turns = [];
    recorder.on("run.ended", ({ run }) => turns.push(run.totals.turns));
    const { streaming } = await recorder.run("chat", (run) => ({
      streaming: run.ended.then(() => start([user("q")], { deferred: true }).end({})),
    }));
    await streaming;
    await recorder.close();
    expect(turns).toEqual([1]);
  });

  test("lets a listener finish its work as the process ends", async () => {
    const program = `const recorder = createRecorder({ dir });
      recorder.on("run.ended", ({ run }) => setTimeout(() => console.log(run.status), 5));
      await recorder.run("chat", () => {});`;
    expect(await launch(setUp().dir, program).ended).toEqual({ code: 0, output: "completed\n" });
  });
});

test.each([
  [{ userId: "" }, '"userId" must be a number, or a string that is not empty, not ""'],
  [{ conversationId: " " }, '"conversationId" must be'],
  [{ userId: {} }, "not an object"],
  [{ budget: { key: undefined, maxCostUsd: 1, per: "day" } }, '"budget.key" must be'],
  [{ budget: { key: "a", maxCostUsd: -1, per: "day" } }, '"budget.maxCostUsd" must be a number, 0 or more, not -1'],
  [{ budget: { key: "a", maxCostUsd: 1, per: "week" } }, '"budget.per" must be "hour" or "day" or "month"'],
])("the run option %j is an error that names its cause", async (options, message) => {
  await expect(setUp().recorder.run("chat", options, () => {})).rejects.toThrow(message);
});

test("spent() refuses a key that is undefined, and setMetadata() what is no object", async () => {
  const { recorder } = setUp();
  await expect(recorder.spent({ key: undefined, per: "day" })).rejects.toThrow('"key" must be');
  await expect(recorder.run("chat", (run) => run.setMetadata("pro"))).rejects.toThrow('"metadata" must be an object');
});
