// The app of the delivery scenario. It records `runs` runs of ten spans, and then does as `ending` says.
import { setImmediate } from "node:timers/promises";
import { createRecorder } from "@runtape/core";
import { otlpSink } from "../src/index.ts";

const { dir, url, runs, ending } = JSON.parse(process.argv[2]);
const recorder = createRecorder({ dir, sinks: [otlpSink({ url, content: "full" })], onError() {} });
const search = recorder.tool("search", (query: string) => `${query} `.repeat(40));

let peakBytes = 0;
setInterval(() => {
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  peakBytes = Math.max(peakBytes, heapUsed + arrayBuffers);
}, 200);

for (let run = 0; run < runs; run++) {
  await recorder.run("job", () => {
    for (let call = 0; call < 9; call++) {
      if (call % 2) search(`query ${run} ${call}`);
      else recorder.record("chat", { provider: "openai", model: "gpt-4o", usage: { inputTokens: 9, outputTokens: 1 } });
    }
  });
  await setImmediate();
}

if (ending === "hang") void recorder.run("doomed", () => recorder.tool("hung", () => new Promise(() => {}))());
if (ending === "close") await recorder.close({ timeoutMs: 600_000 });
process.on("message", () => process.send({ peakBytes }));
await setImmediate();
process.send("recorded");
