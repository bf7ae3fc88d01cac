import { createRecorder, LimitExceededError, type Run, readRuns } from "runtape";
import { explainRun } from "runtape/analysis";
import { duckdbSink } from "runtape/duckdb";
import { jsonSink } from "runtape/json";
import { serveMcp } from "runtape/mcp";
import { otlpSink } from "runtape/otlp";
import { startViewer } from "runtape/viewer";

const recorder = createRecorder({ sinks: [jsonSink({ dir: "traces" })] });

class Forecaster {
  readonly #sky = "Rain";

  @recorder.tool("weather")
  weather(city: string): string {
    return `${this.#sky} in ${city}`;
  }

  @recorder.tool
  *days(): Generator<number> {
    yield* [1, 2];
  }

  @recorder.llm
  async ask(request: { model: string }): Promise<{ model: string }> {
    return request;
  }

  @recorder.agent
  async *forecast(city: string): AsyncGenerator<string> {
    yield (await this.ask({ model: "gpt-4o" })).model;
    for (const day of this.days()) yield `${day}: ${this.weather(city)}`;
  }
}

async function main(): Promise<void> {
  for await (const line of new Forecaster().forecast("Oslo")) console.log(line);
  await recorder.close();
  for await (const run of readRuns(process.env["RUNTAPE_DIR"] ?? ""))
    console.log(run.name, run.status, run.spans.map((span) => span.kind).join());
}

/** Each error shows that a type has not become `any`. */
export function misuse(run: Run): void {
  // @ts-expect-error
  createRecorder({ limits: { maxTurns: "5" } });
  // @ts-expect-error
  recorder.tool("length", (text: string) => text.length)(5);
  // @ts-expect-error
  void LimitExceededError.find(run)?.unknown;
  // @ts-expect-error
  explainRun(run.id);
  // @ts-expect-error
  void serveMcp({ dir: 1 });
  // @ts-expect-error
  void startViewer({ port: "80" });
  createRecorder({ sinks: [duckdbSink({ path: "agent.duckdb" }), otlpSink()] });
}

void main();
