import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startReceiver } from "../test/receiver.ts";

const PATIENCE_MS = 100_000;

/** Runs `play` with a store, a receiver that can be taken down, and agents on both. Gives what arrived. */
async function stage(expected, play) {
  const dir = mkdtempSync(join(tmpdir(), "runtape-"));
  const seen = new Set();
  const children = [];
  const state = { down: false, received: 0, crashed: [], onRequest() {} };
  const receiver = await startReceiver({
    answer: () => state.onRequest() ?? (state.down ? "reset" : undefined),
    keep({ traceId, spanId, name, attributes }) {
      state.received++;
      seen.add(traceId + spanId);
      if (attributes["runtape.status"] === "crashed") state.crashed.push(name);
    },
  });

  async function agent(runs, ending) {
    const execArgv = ["--expose-gc", "--conditions=runtape-source", "--disable-warning=ExperimentalWarning"];
    const job = JSON.stringify({ dir, url: receiver.url, runs, ending });
    const child = fork(join(import.meta.dirname, "agent.ts"), [job], { execArgv });
    children.push(child);
    const exited = once(child, "exit");
    if ((await Promise.race([once(child, "message"), exited]))[0] !== "recorded") throw new Error("The agent failed.");
    return {
      kill: () => (child.kill("SIGKILL"), exited),
      peakMb: async () => (child.send("peak"), Math.round((await once(child, "message"))[0].peakBytes / 2 ** 20)),
    };
  }

  async function arrival() {
    const deadline = Date.now() + PATIENCE_MS;
    while (seen.size < expected && Date.now() < deadline) await sleep(20);
  }

  try {
    const figures = await play({ state, agent, arrival });
    return {
      expected,
      lost: expected - seen.size,
      resent: state.received - seen.size,
      crashed: state.crashed,
      ...figures,
    };
  } finally {
    const alive = children.filter((child) => child.kill("SIGKILL"));
    await Promise.all(alive.map((child) => once(child, "exit")));
    receiver.close();
    rmSync(dir, { recursive: true, force: true });
  }
}

export const burst = (spans) =>
  stage(spans, async ({ agent }) => ({ peakMb: await (await agent(spans / 10, "close")).peakMb() }));

/** The app never flushes: the sink must come back by itself. */
export const outage = (spans, outageMs) =>
  stage(spans, async ({ state, agent, arrival }) => {
    state.down = true;
    const [app] = await Promise.all([agent(spans / 10, "stay"), sleep(outageMs)]);
    state.down = false;
    await arrival();
    return { peakMb: await app.peakMb() };
  });

/** The app dies with a backlog and a call in flight. Two processes then start on its store at once. */
export const crash = (spans) =>
  stage(spans + 2, async ({ state, agent }) => {
    state.down = true;
    await (await agent(spans / 10, "hang")).kill();
    state.down = false;
    const heirs = await Promise.all([agent(0, "close"), agent(0, "close")]);
    return { peakMb: Math.max(...(await Promise.all(heirs.map((heir) => heir.peakMb())))) };
  });

/** The app dies while it is sending its backlog. The batch that was under way may come twice. */
export const crashWhileSending = (spans) =>
  stage(spans, async ({ state, agent }) => {
    state.down = true;
    const app = await agent(spans / 10, "stay");
    await new Promise((resolve) => {
      state.onRequest = () => (state.received >= spans / 3 ? (resolve(), "hang") : undefined);
      state.down = false;
    });
    await app.kill();
    state.onRequest = () => {};
    return { peakMb: await (await agent(0, "close")).peakMb() };
  });
