// node -C runtape-source bench/store/sql-index.ts [SHAPE…]
// The SQL index on stores of several shapes: its size, the cost of building it, and what a prune leaves of it.
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRecorder, type Recorder } from "../../packages/core/src/index.ts";
import * as store from "../../packages/core/src/store.ts";
import { here, node, probe } from "./processes.ts";

const GROUP_BY = "SELECT model, count(*), sum(cost_usd) FROM llm_calls GROUP BY model";
const WORDS = Array.from({ length: 5000 }, () => randomInt(36 ** 5).toString(36));
const prose = (bytes: number): string => Array.from({ length: bytes / 6 }, () => WORDS[randomInt(5000)]).join(" ");
const user = (): object => ({ role: "user", content: prose(300) });

async function record(dir: string, runs: number, work: (recorder: Recorder) => unknown): Promise<void> {
  const recorder = createRecorder({ dir });
  for (let run = 0; run < runs; run++) await recorder.run("job", () => work(recorder));
  await recorder.close();
}

function ask(recorder: Recorder, input: object[], answerBytes = 1000): object {
  const output = prose(answerBytes);
  recorder.record("chat", { model: "gpt-4o", input, output });
  return { role: "assistant", content: output };
}

const shapes: Record<string, (dir: string) => unknown> = {
  /** 1M spans. */
  agents: (dir) => node(here("make-store.ts"), dir, "1000000"),
  /** 200 messages, each pair in a run of its own. */
  chat(dir) {
    const history: object[] = [];
    return record(dir, 100, (recorder) => {
      history.push(user());
      history.push(ask(recorder, history, 2800));
    });
  },
  /** 10,000 runs with one prompt of 40 kB. */
  prompt(dir) {
    const system = { role: "system", content: prose(40_000) };
    return record(dir, 10_000, (recorder) => ask(recorder, [system, user()]));
  },
  /** 10,000 runs that each read one of 100 documents of 20 kB. */
  documents(dir) {
    const documents = Array.from({ length: 100 }, () => prose(20_000));
    return record(dir, 10_000, (recorder) => recorder.tool("read", (n: number) => documents[n])(randomInt(100)));
  },
  /** 20,000 recorders with one run each. */
  async cron(dir) {
    for (let job = 0; job < 20_000; job++) await record(dir, 1, (recorder) => ask(recorder, [user()]));
  },
  /** The same runs from one recorder. */
  server: (dir) => record(dir, 20_000, (recorder) => ask(recorder, [user()])),
};

function uncompressedBytes(dir: string): number {
  return store.listSegments(dir).reduce((sum, segment) => sum + store.linesSizeOf(segment), 0);
}

const rounded = (value: number): number => Number(value.toPrecision(3));

/** Times are CPU times, in a new process. */
async function measure(dir: string): Promise<object> {
  await store.packStore(dir, Infinity);
  const read = probe("read", dir);
  const first = probe("query", dir, GROUP_BY);
  const [journalMb, indexMb] = [uncompressedBytes(dir), store.indexBytes(dir)].map((bytes) => rounded(bytes / 1e6));
  const next = probe("query", dir, GROUP_BY);
  const { remainingRuns } = await store.pruneStore(dir, { dryRun: true, maxRuns: Number.MAX_SAFE_INTEGER });
  await store.pruneStore(dir, { maxRuns: remainingRuns - 1 });
  const pruned = probe("query", dir, GROUP_BY);
  return {
    journalMb,
    indexMb,
    firstMs: rounded(first.cpuMs),
    "÷ reading": rounded(first.cpuMs / read.cpuMs),
    peakMb: rounded(first.peakMb),
    nextMs: rounded(next.cpuMs),
    "after a prune ÷ first": rounded(pruned.cpuMs / first.cpuMs),
  };
}

const rows: Record<string, object> = {};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(shapes)) {
  const make = shapes[name];
  if (!make) throw new Error(`The shapes are ${Object.keys(shapes).join(", ")}.`);
  const dir = mkdtempSync(join(tmpdir(), "runtape-bench-"));
  try {
    await make(dir);
    rows[name] = await measure(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
console.table(rows);
