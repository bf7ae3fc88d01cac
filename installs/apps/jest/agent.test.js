const { OpenAI } = require("openai");
const { createRecorder, readRun } = require("runtape");
const { wrapOpenAI } = require("runtape/openai");

test.each(["ai-sdk", "analysis", "duckdb", "json", "langchain", "otlp"])("runtape/%s loads", (entry) => {
  expect(Object.keys(require(`runtape/${entry}`))).not.toEqual([]);
});

test("an agent is recorded", async () => {
  const errors = [];
  const recorder = createRecorder({
    sinks: [require("runtape/duckdb").duckdbSink({ path: `${process.env.RUNTAPE_DIR}/agent.duckdb` })],
    retention: { maxAgeDays: 1 },
    onError: (error) => errors.push(error.message),
  });
  const tools = [{ type: "function", function: { name: "weather", function: () => "Rain", parameters: {} } }];
  const messages = [{ role: "user", content: "Do I need an umbrella?" }];
  const client = wrapOpenAI(new OpenAI(), { recorder });
  await recorder.run("jest", () => client.chat.completions.runTools({ model: "gpt-4o", messages, tools }).done());
  await recorder.close();
  expect(errors).toEqual([]);
  expect((await readRun(process.env.RUNTAPE_DIR, "last")).spans[0].input.messages).toEqual([
    { role: "user", parts: [{ type: "text", content: "Do I need an umbrella?" }] },
  ]);
});
