import { readFileSync } from "node:fs";
import { createRecorder } from "@runtape/core";
import { listSegments } from "@runtape/core/store";
import { complete, createAgent, requestOf } from "./agent.mjs";
import { tempDir } from "./system.mjs";

/** A short segment with every kind of line. */
export async function sampleJournal() {
  const dir = tempDir();
  const recorder = createRecorder({ dir });
  const agent = createAgent(recorder);
  const ask = recorder.llm("ask", complete);
  const broken = recorder.tool("broken", () => {
    throw Object.assign(new Error("No such page"), { stack: "" });
  });
  await agent("inferred", "Où est 図書館?");
  const retry = () => ["a", "b"].map((id) => ask(requestOf(id, "Again")));
  await recorder.run("retried", { metadata: { ticket: 1 } }, () =>
    recorder.run("step", () => recorder.dispatch(retry)),
  );
  await recorder.run("failed", () => broken({ page: 1 })).catch(() => {});
  Error.stackTraceLimit = 0;
  await recorder.run("stopped", { limits: { maxTurns: 1 } }, () => agent("limited")).catch(() => {});
  Error.stackTraceLimit = 10;
  await recorder.close();
  return readFileSync(listSegments(dir)[0].path);
}
