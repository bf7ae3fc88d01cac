// An agent with no framework, which also keeps a DuckDB file.
const { createRecorder } = require("runtape");
const { duckdbSink, queryUntrusted } = require("runtape/duckdb");

const recorder = createRecorder({ sinks: [duckdbSink({ path: `${process.env.RUNTAPE_DIR}/agent.duckdb` })] });
const weather = recorder.tool("weather", ({ city }) => `Rain in ${city}`);
const ask = recorder.llm("chat gpt-4o", async (body) => {
  const url = `${process.env.OPENAI_BASE_URL}/chat/completions`;
  return (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
});

async function agent() {
  const tools = [{ type: "function", function: { name: "weather" } }];
  const messages = [{ role: "user", content: "Do I need an umbrella?" }];
  const { message } = (await ask({ model: "gpt-4o", messages, tools })).choices[0];
  messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content: weather({}) });
  await ask({ model: "gpt-4o", messages, tools });
}

async function main() {
  await recorder.run("hand-written", agent);
  await recorder.close();
  console.log(JSON.stringify((await queryUntrusted(process.env.RUNTAPE_DIR, "SELECT tool_name FROM tool_calls")).rows));
}

void main();
