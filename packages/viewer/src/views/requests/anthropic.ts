import { partText } from "@runtape/analysis";
import type { Part } from "@runtape/core";
import { isRecord, providerDataOf } from "@runtape/core/adapter";
import {
  alternating,
  chosenTool,
  fileOf,
  instructionsOf,
  isImageLink,
  jsonFormatOf,
  resultText,
  settingsAs,
  unlessEmpty,
  type Body,
  type Call,
} from "./call.ts";

/** The API requires a cap, and a framework may have filled in its own unseen. */
const DEFAULT_MAX_TOKENS = 4096;

export function anthropicRequest(call: Call): Body {
  const { model, tools, settings } = call;
  const [name, schema] = [chosenTool(call), jsonFormatOf(call)?.schema];
  const mode = settings.toolChoice === "required" ? "any" : settings.toolChoice;
  const turns = alternating(call, "assistant", (part) => blockOf(call, part));
  return {
    model,
    max_tokens: settings.maxOutputTokens ?? DEFAULT_MAX_TOKENS,
    system: instructionsOf(call),
    messages: turns.map(([role, content]) => ({ role, content })),
    tools: unlessEmpty(
      tools.map(({ parameters = { type: "object" }, ...tool }) => ({ ...tool, input_schema: parameters })),
    ),
    tool_choice: name ? { type: "tool", name } : mode && { type: mode },
    output_config: settings.outputConfig ?? (schema && { format: { type: "json_schema", schema } }),
    ...settingsAs(call, "temperature top_p top_k stop_sequences thinking metadata service_tier thread"),
  };
}

function blockOf(call: Call, part: Part): Body | undefined {
  if (isImageLink(part)) return { type: "image", source: { type: "url", url: part.uri } };
  switch (part.type) {
    case "reasoning": {
      const { signature, redactedData } = providerDataOf(part).anthropic ?? {};
      if (redactedData) return { type: "redacted_thinking", data: redactedData };
      return signature ? { type: "thinking", thinking: part.content, signature } : undefined;
    }
    case "tool_call":
      return { type: "tool_use", id: part.id, name: part.name, input: isRecord(part.arguments) ? part.arguments : {} };
    case "tool_call_response":
      return { type: "tool_result", tool_use_id: part.id, content: resultText(part.response), is_error: part.isError };
    case "other":
      return isRecord(part.value) && part.value.type === part.kind ? part.value : undefined;
    default: {
      const file = part.type === "blob" && fileOf(call, part);
      if (!file) return partText(part) ? { type: "text", text: partText(part) } : undefined;
      const source = { type: "base64", media_type: file.mimeType, data: file.data };
      return { type: file.mimeType.startsWith("image/") ? "image" : "document", source };
    }
  }
}
