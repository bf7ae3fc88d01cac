import { parseJson } from "../support/json.ts";
import { isRecord } from "../support/values.ts";
import { canonicalJson } from "../trace/canonical-json.ts";
import type { Message, Part } from "../trace/types.ts";

const LIST_OF_CALLS = /\[\{"(?:name|args|id|type)":/;

/**
 * Moves the ids of tool calls to `ids`. Signatures are the provider's business, and how much of the model's reasoning a
 * client sends back can depend on how the stream was cut into chunks.
 */
export function withoutIncidentals({ role, parts }: Message, ids: string[]): object {
  const essentialsOf = (part: Part): object => {
    if (part.type === "tool_call" || part.type === "tool_call_response") ids.push(part.id);
    if (part.type === "text") return { type: "text", content: withoutQuotedIds(part.content, ids) };
    return { ...part, id: undefined, providerData: undefined };
  };
  return { role, parts: parts.filter((part) => part.type !== "reasoning").map(essentialsOf) };
}

/** The prompt for a summary holds earlier tool calls as JSON, each list at the end of a line. */
function withoutQuotedIds(text: string, ids: string[]): string {
  if (!text.includes('"tool_call"')) return text;
  const lines = text.split("\n").map((line) => {
    const at = line.search(LIST_OF_CALLS);
    const calls = at < 0 ? undefined : parseJson(line.slice(at));
    if (!Array.isArray(calls) || !calls.every(isRecord)) return line;
    for (const { id } of calls) ids.push(String(id));
    return line.slice(0, at) + canonicalJson(calls.map((call) => ({ ...call, id: undefined })));
  });
  return lines.join("\n");
}
