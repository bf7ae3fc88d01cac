import { expect, test } from "vitest";
import { setUp } from "../harness.ts";

test("decorated methods keep their kind and their `this`, and are recorded under the given name or their own", async () => {
  const { recorder, runs } = setUp();
  class Forecaster {
    #sky = "Rain";

    @recorder.tool("weather")
    look(city) {
      return `${this.#sky} in ${city}`;
    }

    @recorder.tool
    *days() {
      yield* [1, 2];
    }

    @recorder.llm
    async ask({ model }) {
      return { model, usage: { prompt_tokens: 7, completion_tokens: 3 } };
    }

    @recorder.agent
    async *forecast(city) {
      yield (await this.ask({ model: "gpt-4o" })).model;
      yield [...this.days()];
      yield this.look(city);
    }
  }

  expect(await Array.fromAsync(new Forecaster().forecast("Oslo"))).toEqual(["gpt-4o", [1, 2], "Rain in Oslo"]);
  expect(await runs()).toMatchObject([
    {
      name: "forecast",
      status: "completed",
      spans: [
        { kind: "llm", model: "gpt-4o", usage: { inputTokens: 7, outputTokens: 3 } },
        { kind: "tool", name: "days", output: [1, 2] },
        { kind: "tool", name: "weather", input: "Oslo", output: "Rain in Oslo" },
      ],
    },
  ]);
});
