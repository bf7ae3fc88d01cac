// The least that a recorder of runtape's kind does, as a floor. Nothing could be read back from what it writes.

import { randomUUID } from "node:crypto";
import { openSync, writeSync } from "node:fs";
import { join } from "node:path";

export const meta = { role: "floor", packages: { openai: [], ai: [], langchain: [] } };

const SECRET = /\bsk-\w{20,}|\bAKIA\w{16}|bearer \S{20,}|(?:password|secret|api_?key)\s*[:=]\s*\S+|\w@\w+\.\w+/gi;

function createJournal(dir) {
  const file = openSync(join(dir, "journal.jsonl"), "a");
  const numbers = new Map();
  let lines = "";

  function share(value) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (!numbers.has(text)) {
      lines += `${JSON.stringify({ n: numbers.size, text: text.replace(SECRET, "[secret]") })}\n`;
      numbers.set(text, numbers.size);
    }
    return numbers.get(text);
  }

  function write(record) {
    writeSync(file, `${lines}${JSON.stringify(record)}\n`);
    lines = "";
  }

  /** Writes the start of a call, and gives the function that writes its end. */
  return function start(contents, tools) {
    const id = randomUUID();
    write({ id, at: Date.now(), input: contents.map(share), tools: tools?.map(share) });
    return (output, inputTokens = 0, outputTokens = 0) =>
      write({ id, at: Date.now(), output: share(output), cost: (inputTokens * 0.15 + outputTokens * 0.6) / 1e6 });
  };
}

const integrations = {
  openai: (start) => ({
    wrapClient(client) {
      const { completions } = client.chat;
      const create = completions.create.bind(completions);
      async function* watched(stream, end) {
        let text = "";
        for await (const chunk of stream) {
          text += chunk.choices[0]?.delta.content ?? "";
          if (chunk.usage) end(text, chunk.usage.prompt_tokens, chunk.usage.completion_tokens);
          yield chunk;
        }
      }
      const contentOf = (message) => message.content ?? message.tool_calls[0].function.arguments;
      completions.create = async (body) => {
        const end = start(
          body.messages.map(contentOf),
          body.tools?.map((tool) => tool.function.description),
        );
        const result = await create(body);
        if (body.stream) return watched(result, end);
        end(contentOf(result.choices[0].message), result.usage.prompt_tokens, result.usage.completion_tokens);
        return result;
      };
      return client;
    },
  }),

  async ai(start) {
    const { wrapLanguageModel } = await import("ai");
    const partOf = (part) => part.text ?? part.output?.value ?? part.input;
    const contentOf = ({ content }) => (typeof content === "string" ? content : partOf(content[0]));
    const begin = ({ prompt, tools }) =>
      start(
        prompt.map(contentOf),
        tools?.map((tool) => tool.description),
      );
    const middleware = {
      async wrapGenerate({ params, doGenerate }) {
        const end = begin(params);
        const result = await doGenerate();
        end(contentOf(result), result.usage.inputTokens.total, result.usage.outputTokens.total);
        return result;
      },
      async wrapStream({ params, doStream }) {
        const end = begin(params);
        const result = await doStream();
        let text = "";
        function transform(part, controller) {
          if (part.type === "text-delta") text += part.delta;
          if (part.type === "finish") end(text, part.usage.inputTokens.total, part.usage.outputTokens.total);
          controller.enqueue(part);
        }
        return { ...result, stream: result.stream.pipeThrough(new TransformStream({ transform })) };
      },
    };
    return { wrapModel: (model) => wrapLanguageModel({ model, middleware }) };
  },

  async langchain(start) {
    const { BaseCallbackHandler } = await import("@langchain/core/callbacks/base");
    const ends = new Map();
    const contentOf = (message) => message.content || message.tool_calls[0].args;
    const methods = {
      handleChatModelStart(_model, [messages], runId, _parentId, { invocation_params: { tools } }) {
        const descriptions = tools?.map((tool) => tool.function.description);
        ends.set(runId, start(messages.map(contentOf), descriptions));
      },
      handleLLMEnd({ generations: [[{ message }]] }, runId) {
        ends.get(runId)(contentOf(message), message.usage_metadata.input_tokens, message.usage_metadata.output_tokens);
        ends.delete(runId);
      },
    };
    return { callbacks: [BaseCallbackHandler.fromMethods({ ...methods, awaitHandlers: true, raiseError: true })] };
  },
};

export const setup = ({ framework, dir }) => integrations[framework](createJournal(dir));
