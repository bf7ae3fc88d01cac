import { describe, expect, test } from "vitest";
import { majors, model, question, said, searchTwice, setUp, usage } from "./setup.ts";

describe.each(majors)("openai $major", ({ OpenAI }) => {
  test("settings and tools are recorded under common names", async () => {
    const { client, calls } = await setUp(OpenAI);
    const tool = { name: "search", description: "Searches", parameters: { type: "object" } };
    await client.chat.completions.create({
      ...question,
      tools: [{ type: "function", function: tool }],
      tool_choice: { type: "function", function: { name: "search" } },
      max_completion_tokens: 50,
      top_p: 0.5,
      stop: "END",
      seed: null,
    });
    const [{ input }] = await calls();
    expect(input.tools).toEqual([tool]);
    expect(input.settings).toEqual({
      toolChoice: { name: "search" },
      maxOutputTokens: 50,
      topP: 0.5,
      stopSequences: ["END"],
    });
  });

  test("the input is recorded as it was sent, whatever the app does to it later", async () => {
    const { client, calls } = await setUp(OpenAI);
    const messages = [
      { role: "system", content: "Be brief" },
      { role: "user", content: "Hi" },
    ];
    await client.chat.completions.create({ model, messages });
    messages.push({ role: "user", content: "Later" });
    messages[0].content = "Changed";
    expect((await calls())[0].input.messages.map(({ parts }) => parts[0].content)).toEqual(["Be brief", "Hi"]);
  });

  test("an image is stored by reference", async () => {
    const { client, calls } = await setUp(OpenAI);
    const image_url = `data:image/png;base64,${Buffer.alloc(3000, 1).toString("base64")}`;
    await client.responses.create({ model, input: [{ role: "user", content: [{ type: "input_image", image_url }] }] });
    expect((await calls())[0].input.messages[0].parts).toEqual([
      { type: "blob", mimeType: "image/png", bytes: 3000, sha256: expect.any(String) },
    ]);
  });

  test("a loop on previous_response_id is one run", async () => {
    const { client, runs } = await setUp(OpenAI, searchTwice);
    let response = await client.responses.create({ model, instructions: "Be brief", input: "Find it" });
    while (!response.output_text) {
      const input = [{ type: "function_call_output", call_id: response.output.at(-1).call_id, output: "nothing" }];
      response = await client.responses.create({
        model,
        instructions: "Be brief",
        previous_response_id: response.id,
        input,
      });
    }
    const [run] = await runs();
    expect(run.spans.map((span) => span.kind)).toEqual(["llm", "tool", "llm", "tool", "llm"]);
    expect(run.spans[2].input).toMatchObject({
      messages: [{ role: "system" }, { role: "tool" }],
      settings: { previousResponseId: "resp_1" },
    });
  });

  test("compaction and the beta Responses API are recorded", async () => {
    const { client, calls } = await setUp(OpenAI, () => ({ text: "Hello", usage }));
    await client.responses.compact({ model, input: "A long story" });
    await client.beta.responses.create({ model, input: "Hi" });
    expect((await calls()).map((span) => [span.operation, span.costUsd])).toEqual([
      ["compact", expect.closeTo(0.00045, 8)],
      ["chat", expect.closeTo(0.00045, 8)],
    ]);
  });

  test.each([false, true])("a response cut by its token limit says so, streamed: %s", async (stream) => {
    const { client, calls } = await setUp(OpenAI, () => ({
      text: "Once upon",
      finishReason: "length",
      serviceTier: "flex",
    }));
    const response = await client.responses.create({ model, input: "Hi", stream });
    if (stream) await Array.fromAsync(response);
    expect(await calls()).toMatchObject([
      { status: "ok", finishReason: "length", serviceTier: "flex", output: said("Once upon") },
    ]);
  });

  test.each([false, true])("legacy completions are recorded, streamed: %s", async (stream) => {
    const { client, calls } = await setUp(OpenAI, () => ({ text: "upon a time", usage }));
    const completion = await client.completions.create({ model: "gpt-3.5-turbo-instruct", prompt: "Once", stream });
    if (stream)
      expect((await Array.fromAsync(completion)).map((chunk) => chunk.choices[0].text).join("")).toBe("upon a time");
    const input = { messages: [{ role: "user", parts: [{ content: "Once" }] }] };
    expect(await calls()).toMatchObject([{ operation: "text_completion", input, output: said("upon a time"), usage }]);
  });

  test.each([undefined, "float", "base64"])("embeddings are recorded in the format %s", async (encoding_format) => {
    const { client, bare, calls } = await setUp(OpenAI, () => ({ usage }));
    const body = { model: "text-embedding-3-small", input: ["a", "b"], encoding_format };
    expect(await client.embeddings.create(body)).toEqual(await bare.embeddings.create(body));
    expect(await calls()).toMatchObject([
      {
        name: "embeddings text-embedding-3-small",
        input: { messages: [{ role: "user" }, { role: "user" }] },
        output: { embeddings: { count: 2, dimensions: 8 } },
        usage: { inputTokens: 100 },
        costUsd: expect.closeTo(0.000002, 10),
      },
    ]);
  });
});
