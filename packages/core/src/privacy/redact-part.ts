import type { ContentMode, Part } from "../trace/types.ts";

export interface PartRules {
  /** For what a person or a model wrote. */
  content: (text: string, mode: ContentMode) => string;
  /** For names, which are kept in every mode. */
  name: (name: string) => string;
  value: (json: unknown, mode: ContentMode) => unknown;
}

/** Returns the part itself when nothing in it changes. */
export function redactPart(part: Part, mode: ContentMode, rules: PartRules): Part {
  let result = part;
  const set = (key: string, value: unknown): void => {
    if (value !== Reflect.get(part, key)) result = { ...result, [key]: value };
  };
  switch (part.type) {
    case "text":
    case "reasoning":
      set("content", rules.content(part.content, mode));
      break;
    case "tool_call":
      set("id", rules.name(part.id));
      set("name", rules.name(part.name));
      set("arguments", rules.value(part.arguments, mode));
      break;
    case "tool_call_response":
      set("id", rules.name(part.id));
      set("response", rules.value(part.response, mode));
      break;
    case "blob":
      set("name", part.name && mode !== "none" ? rules.content(part.name, mode) : undefined);
      set("mimeType", part.mimeType && rules.name(part.mimeType));
      break;
    case "uri":
      set("uri", rules.content(part.uri, mode));
      set("mimeType", part.mimeType && rules.name(part.mimeType));
      break;
    case "other":
      set("kind", rules.name(part.kind));
      set("value", rules.value(part.value, mode));
      break;
    default:
      // An imported trace can hold parts of any shape.
      return mode === "none" ? { type: "other", kind: "unknown", value: null } : (rules.value(part, mode) as Part);
  }
  if (mode !== "full" && "providerData" in result) {
    const { providerData: _, ...unsigned } = result;
    return unsigned;
  }
  return result;
}
