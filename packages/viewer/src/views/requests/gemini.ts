import { partText } from "@runtape/analysis";
import type { Part } from "@runtape/core";
import { isRecord, providerDataOf } from "@runtape/core/adapter";
import {
  alternating,
  chosenTool,
  fileOf,
  instructionsOf,
  jsonFormatOf,
  settingsAs,
  type Body,
  type Call,
} from "./call.ts";

const GENERATION =
  "temperature topP topK maxOutputTokens stopSequences seed presencePenalty frequencyPenalty candidateCount thinkingConfig";
const MODES: Record<string, string> = { auto: "AUTO", required: "ANY", none: "NONE" };

/** The body of `generateContent`, whose model is named in the URL. */
export function geminiRequest(call: Call): Body {
  const { tools, settings } = call;
  const [text, name, format] = [instructionsOf(call), chosenTool(call), jsonFormatOf(call)];
  const mode = name ? "ANY" : MODES[String(settings.toolChoice)];
  // A result names its function, and an id may be used again by a later call.
  const names = new Map<string, string>();
  const turns = alternating(call, "model", (part) => {
    if (part.type === "tool_call") names.set(part.id, part.name);
    return { ...partOf(call, part, names), thoughtSignature: providerDataOf(part).google?.thoughtSignature };
  });
  const functionDeclarations = tools.map(({ parameters, ...tool }) => ({ ...tool, parametersJsonSchema: parameters }));
  return {
    systemInstruction: text && { parts: [{ text }] },
    contents: turns.map(([role, parts]) => ({ role, parts })),
    tools: tools.length > 0 ? [{ functionDeclarations }] : undefined,
    toolConfig: mode && { functionCallingConfig: { mode, allowedFunctionNames: name && [name] } },
    safetySettings: settings.safetySettings,
    generationConfig: {
      ...settingsAs(call, GENERATION),
      ...(format && { responseMimeType: "application/json", responseJsonSchema: format.schema }),
    },
  };
}

function partOf(call: Call, part: Part, names: Map<string, string>): Body {
  switch (part.type) {
    case "reasoning":
      return { text: part.content, thought: true };
    case "tool_call":
      return { functionCall: { name: part.name, args: isRecord(part.arguments) ? part.arguments : {} } };
    case "tool_call_response": {
      const response = isRecord(part.response) ? part.response : { output: part.response };
      return { functionResponse: { name: names.get(part.id) ?? part.id, response } };
    }
    case "uri":
      return { fileData: { fileUri: part.uri, mimeType: part.mimeType } };
    default: {
      if (part.type === "other" && isRecord(part.value) && part.kind in part.value) return part.value;
      const file = part.type === "blob" && fileOf(call, part);
      return file ? { inlineData: { mimeType: file.mimeType, data: file.data } } : { text: partText(part) };
    }
  }
}
