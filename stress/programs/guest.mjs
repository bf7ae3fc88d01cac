// Records some tasks, in a process, a worker thread or a cluster's worker, and then ends in the way that it is told.
import cluster from "node:cluster";
import { parentPort } from "node:worker_threads";
import { createRecorder } from "@runtape/core";
import { jsonSink } from "@runtape/json";
import { complete, createAgent, requestOf, TOOLS } from "../lib/agent.mjs";

const [dir, name, ending, tasks] = process.argv.slice(2);
const sinks = [jsonSink({ dir: `${dir}/traces` })];
if (ending === "hung sink") sinks.push({ id: "hung", write: () => new Promise(() => {}) });
if (ending === "dead sink") sinks.push({ id: "dead", write: () => Promise.reject(new Error("down")) });
const recorder = createRecorder({ dir, sinks, limits: { maxDurationMs: 3_600_000 }, onError: () => {} });
const agent = createAgent(recorder, { name });
for (let task = 0; task < Number(tasks); task++) await agent(`${name}-${task}`);

if (ending === "handle signals") {
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => process.exit(process.listenerCount(signal) + 40));
}
if (ending === "wait" || ending === "handle signals") {
  await recorder.run(name, () => {
    if (parentPort) parentPort.postMessage("waiting");
    else process.send("waiting");
    return new Promise(() => setInterval(() => {}, 1000));
  });
}

// Leaves a run that waits for a tool, and the default trace open.
recorder.llm(name, complete)({ ...requestOf(`${name}-unanswered`, "Well?"), tools: TOOLS });
recorder.record("chat", { model: "gpt-4o" });
(cluster.worker ?? process).disconnect?.();
