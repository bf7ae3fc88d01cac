import { readRuns } from "@runtape/core";

export const CALLS_PER_TASK = 3;

/** Answers as OpenAI does: asks for a tool if it is offered one, and then repeats the tool's result. */
export function complete({ messages, tools, id }) {
  const last = messages.at(-1);
  const lookUp = { id: `${id}-tool`, type: "function", function: { name: "look_up", arguments: `{"id":"${id}"}` } };
  const reply = tools && last.role !== "tool" ? { tool_calls: [lookUp] } : { content: last.content };
  const choices = [{ message: { role: "assistant", ...reply } }];
  return { id, model: "gpt-4o", choices, usage: { prompt_tokens: 1000, completion_tokens: 100 } };
}

export const requestOf = (id, content) => ({ id, model: "gpt-4o", messages: [{ role: "user", content }] });
export const TOOLS = [{ type: "function", function: { name: "look_up" } }];

/** A task is a model call, a tool call and a second model call, each with an id of its own. */
export function createAgent(recorder, { name = "agent", pause = async () => {}, onFinished = () => {} } = {}) {
  const ask = recorder.llm(name, (request) => pause().then(() => complete(request)));
  const lookUp = recorder.tool("look_up", ({ id }) => pause().then(() => `found ${id}`));
  return async (task, question = `What is ${task}?`) => {
    const request = { ...requestOf(`${task}-first`, question), tools: TOOLS };
    const { message } = (await ask(request)).choices[0];
    onFinished(request.id);
    const [call] = message.tool_calls;
    const content = await lookUp(JSON.parse(call.function.arguments));
    onFinished(call.id);
    const messages = [...request.messages, message, { role: "tool", tool_call_id: call.id, content }];
    const { id, choices } = await ask({ ...request, id: `${task}-second`, messages });
    onFinished(id);
    return choices[0].message.content;
  };
}

export const answerTo = (task) => `found ${task}-first`;

/** The ids of the calls that ended well. */
export const callIdsOf = (spans) =>
  spans.filter(({ status }) => status === "ok").flatMap((span) => span.responseId ?? span.toolCallId ?? []);

export const allRuns = (dir, onWarning = () => {}) => Array.fromAsync(readRuns(dir, { onWarning }));

export function repeatsIn(items) {
  const seen = new Set();
  return items.filter((item) => seen.size === seen.add(item).size);
}

export const missingFrom = (found, wanted) => [...new Set(wanted).difference(new Set(found))];
