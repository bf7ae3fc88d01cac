import { ChatOpenAI } from "@langchain/openai";
import { replayMiddleware, RuntapeCallbackHandler } from "@runtape/langchain";
import { createAgent, dynamicSystemPromptMiddleware, tool } from "langchain";
import { API_KEY, instructionsOf, MOST_STEPS, schemaOf, type AgentOptions } from "./agents.ts";

export async function langchainAgent(options: AgentOptions): Promise<string> {
  const { recorder, baseUrl, model, question, stream } = options;
  const agent = createAgent({
    model: new ChatOpenAI({
      model,
      apiKey: API_KEY,
      configuration: { baseURL: baseUrl },
      maxRetries: 2,
    }),
    tools: options.tools.map((own) => {
      const { name, description } = own;
      return tool((input) => own.execute(input as Record<string, string>), {
        name,
        description,
        schema: schemaOf(own),
      });
    }),
    middleware: [dynamicSystemPromptMiddleware(() => instructionsOf(options)), replayMiddleware({ recorder })],
  });
  const input = { messages: [{ role: "user", content: question }] };
  const config = { callbacks: [new RuntapeCallbackHandler({ recorder })], recursionLimit: MOST_STEPS };
  if (!stream) return (await agent.invoke(input, config)).messages.at(-1)?.text ?? "";

  // Not the model's `streaming: true`: that downloads a tokenizer, to estimate usage.
  let text = "";
  for await (const [message] of await agent.stream(input, { ...config, streamMode: "messages" })) {
    text = message.type === "ai" ? text + message.text : "";
  }
  return text;
}
