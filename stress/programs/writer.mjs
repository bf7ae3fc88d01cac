// Records until it is killed, and notes each call that has returned.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRecorder } from "@runtape/core";
import { createAgent } from "../lib/agent.mjs";
import { sinksIn } from "../lib/kill-sinks.mjs";

const [root, name] = process.argv.slice(2);
process.on("disconnect", () => process.exit(1));
// Most kills come while it works, and the rest while it starts.
let hasSpoken = Math.random() < 0.1;
if (hasSpoken) process.send("ready");

const recorder = createRecorder({
  dir: join(root, "store"),
  sinks: sinksIn(root, name),
  onError: ({ message }) => appendFileSync(join(root, "errors"), `${message}\n`),
});
const agent = createAgent(recorder, {
  name,
  pause: () => sleep(Math.random() * 20),
  onFinished: (id) => appendFileSync(join(root, "finished", name), `${id}\n`),
});

let tasks = 0;
async function keepBusy(around) {
  for (;;) {
    const task = `${name}-${tasks++}`;
    // A long line takes long enough to write for a kill to tear it.
    await around(() => agent(task, Math.random() < 0.02 ? "Read this. ".repeat(20_000) : undefined));
    if (!hasSpoken) process.send("ready");
    hasSpoken = true;
    if (Math.random() < 0.1) void recorder.flush();
  }
}
await Promise.all([keepBusy((work) => work()), keepBusy((work) => recorder.run(name, work))]);
