import { ChatOpenAI } from "@langchain/openai";
import { replayMiddleware, RuntapeCallbackHandler } from "@runtape/langchain";
import { createAgent, dynamicSystemPromptMiddleware, tool } from "langchain";
import { API_KEY, instructionsOf, MOST_STEPS, schemaOf, type AgentOptions } from "./agents.ts";

export async function langchainAgent(options: AgentOptions): Promise<string> {
  const { recorder, baseUrl, model, question, stream = false } = options;
  const agent = createAgent({
    model: new ChatOpenAI({
      model,
      apiKey: API_KEY,
      configuration: { baseURL: baseUrl },
      streaming: stream,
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
  const { messages } = await agent.invoke(
    { messages: [{ role: "user", content: question }] },
    { callbacks: [new RuntapeCallbackHandler({ recorder })], recursionLimit: MOST_STEPS },
  );
  return messages.at(-1)?.text ?? "";
}
