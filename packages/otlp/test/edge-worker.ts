import { createRecorder } from "@runtape/core";
import { otlpSink } from "../src/index.ts";

globalThis.handle = async (url, protocol, waitUntil) => {
  const recorder = createRecorder({ sinks: [otlpSink({ url, protocol, content: "full" })] });
  const answer = await recorder.run("edge", () =>
    recorder.tool("greet", async (name: string) => `Hello, ${name}`)("Ada"),
  );
  waitUntil(recorder.flush({ timeoutMs: 60_000 }));
  return answer;
};
