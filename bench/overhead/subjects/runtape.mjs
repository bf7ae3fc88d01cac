import { countCompleteCalls } from "../lib/markers.mjs";

export const meta = {
  role: "candidate",
  packages: { openai: ["runtape"], ai: ["runtape"], langchain: ["runtape"] },
};

const integrations = {
  async openai(recorder) {
    const { wrapOpenAI } = await import("runtape/openai");
    return { wrapClient: (client) => wrapOpenAI(client, { recorder }) };
  },
  async ai(recorder) {
    const { telemetry, wrapModel } = await import("runtape/ai-sdk");
    return { wrapModel: (model) => wrapModel(model, { recorder }), telemetry: telemetry({ recorder }) };
  },
  async langchain(recorder) {
    const { RuntapeCallbackHandler } = await import("runtape/langchain");
    return { callbacks: [new RuntapeCallbackHandler({ recorder })] };
  },
};

export async function setup({ framework, dir }, recorderOptions = {}) {
  const { createRecorder } = await import("runtape");
  const recorder = createRecorder({ dir, ...recorderOptions });
  return {
    flush: () => recorder.flush(),
    close: () => recorder.close(),
    ...(await integrations[framework](recorder)),
  };
}

/** The uncompressed size is that of the prompts and outputs as read back, in JSON. */
export async function readBack({ dir }) {
  const { readRuns } = await import("runtape");
  let [delivered, rawBytes] = [0, 0];
  function* records(run) {
    for (const span of run.spans.filter(({ kind }) => kind === "llm")) {
      const record = { input: JSON.stringify(span.input), output: JSON.stringify(span.output) };
      rawBytes += Buffer.byteLength(record.input) + Buffer.byteLength(record.output);
      yield record;
    }
  }
  for await (const run of readRuns(dir)) delivered += countCompleteCalls(records(run));
  return { delivered, rawBytes };
}
