import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { countCompleteCalls } from "../lib/markers.mjs";

export const meta = {
  role: "peer",
  packages: { ai: ["@ai-sdk/devtools"] },
  // It rewrites its whole file on every event, so cost grows with the number of
  // calls. These shorter trials keep the suite quick, and flatter it.
  speedRuns: { chat: [50, 100], stream: [30, 50], agent: [0, 1] },
};

/** DevTools writes below the working directory, which is the job's `dir`. */
export async function setup() {
  const { DevToolsTelemetry } = await import("@ai-sdk/devtools");
  return { telemetry: DevToolsTelemetry() };
}

export async function readBack({ dir }) {
  const file = await readFile(join(dir, ".devtools", "generations.json"));
  const finishedSteps = JSON.parse(file).steps.filter((step) => step.output);
  return { delivered: countCompleteCalls(finishedSteps), rawBytes: file.length };
}
