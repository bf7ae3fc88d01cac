// runtape with an OTLP sink, counted at the receiver: the like-for-like row.

import * as runtape from "./runtape.mjs";

export const meta = runtape.meta;

export async function setup(job) {
  const { otlpSink } = await import("runtape/otlp");
  return runtape.setup(job, { sinks: [otlpSink({ url: `${job.url}/v1/traces`, content: "full" })] });
}
