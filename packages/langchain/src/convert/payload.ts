import { BaseMessage } from "@langchain/core/messages";
import type { Message } from "@runtape/core";
import { fromOpenAIMessages, isObject, MessageList } from "@runtape/core/adapter";
import { toMessage } from "./messages.ts";

/** Deep enough for `[Command({ goto: [Send(node, { messages })] })]`. */
const MAX_DEPTH = 6;
/** Larger collections are data, and are not searched. */
const MAX_WIDTH = 200;
const PLAIN_MESSAGE_FIELDS = new Set(["role", "content", "tool_calls", "tool_call_id"]);

/** The input or output of a chain or node, with each conversation in it marked so that its messages are stored once. */
export function toPayload(value: unknown): unknown {
  try {
    return mark(unwrap(value), 0, new Map());
  } catch {
    // A getter threw. The core records that in place.
    return value;
  }
}

/** The conversation that a payload is, or holds in one of its fields. */
export function conversationIn(payload: unknown): Message[] | undefined {
  const fields = isPlain(payload) ? Object.values(Object.getOwnPropertyDescriptors(payload)) : [];
  return [payload, ...fields.map((field): unknown => field.value)].find((value) => value instanceof MessageList)
    ?.messages;
}

/** LangChain hands over whatever is not an object as `{ input }` or `{ output }`. */
function unwrap(value: unknown): unknown {
  if (!isPlain(value)) return value;
  const keys = Object.keys(value);
  if (keys.length !== 1 || (keys[0] !== "input" && keys[0] !== "output")) return value;
  const inner = value[keys[0]];
  return isObject(inner) && !Array.isArray(inner) ? value : inner;
}

/** Copies only what leads to a conversation, and looks at each object once. */
function mark(value: unknown, depth: number, seen: Map<object, unknown>): unknown {
  if (!isObject(value) || depth > MAX_DEPTH) return value;
  // A cycle finds the object itself.
  if (!seen.has(value)) seen.set(value, value).set(value, markObject(value, depth, seen));
  return seen.get(value);
}

function markObject(value: Record<string, unknown>, depth: number, seen: Map<object, unknown>): unknown {
  if (BaseMessage.isInstance(value)) return new MessageList([toMessage(value)]);
  if (Array.isArray(value) && value.length > 0 && value.every(isMessageLike)) {
    return new MessageList(value.flatMap((item) => (isPlain(item) ? fromOpenAIMessages([item]) : toMessage(item))));
  }
  const fields = fieldsOf(value);
  const keys = fields ? Object.keys(fields) : [];
  if (!fields || keys.length > MAX_WIDTH) return value;

  let marked = fields;
  for (const key of keys) {
    const field = fields[key];
    const markedField = mark(field, depth + 1, seen);
    if (markedField === field) continue;
    if (marked === fields) marked = Object.assign(Array.isArray(fields) ? [] : {}, fields) as typeof fields;
    marked[key] = markedField;
  }
  return marked;
}

function fieldsOf(value: Record<string, unknown>): Record<string, unknown> | undefined {
  // LangGraph's `Command`, whose own `toJSON` leaves out `graph`.
  if (value.lg_name === "Command") {
    const { lg_name, update, goto, graph, resume } = value;
    return { lg_name, update, goto, graph, resume };
  }
  if (value.lg_name === "Send") return { lg_name: "Send", node: value.node, args: value.args };
  // A prompt value.
  if (typeof value.toChatMessages === "function") return { messages: value.toChatMessages() };
  return Array.isArray(value) || isPlain(value) ? value : undefined;
}

/** A plain object counts only if converting it loses no field. */
function isMessageLike(value: unknown): value is BaseMessage {
  if (!isPlain(value)) return BaseMessage.isInstance(value);
  return (
    typeof value.role === "string" &&
    "content" in value &&
    Object.keys(value).every((key) => PLAIN_MESSAGE_FIELDS.has(key))
  );
}

function isPlain(value: unknown): value is Record<string, unknown> {
  // Not a comparison with `Object.prototype`, which differs between realms, as under Jest.
  return isObject(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
}
