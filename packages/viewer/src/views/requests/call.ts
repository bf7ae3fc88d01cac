import { partText, textOf } from "@runtape/analysis";
import type { BlobPart, Message, Part, ToolDefinition } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";

export type Body = Record<string, unknown>;

/** A recorded model call, as the writer of each provider's request reads it. */
export interface Call {
  model: string;
  messages: Message[];
  tools: ToolDefinition[];
  settings: Body;
  /** The files of the prompt in base64, by SHA-256. */
  files: ReadonlyMap<string, string>;
}

export function fileOf({ files }: Call, part: BlobPart): { mimeType: string; data: string; url: string } | undefined {
  const data = files.get(part.sha256 ?? "");
  const mimeType = part.mimeType?.replace("image/*", "image/png") ?? "application/octet-stream";
  return data === undefined ? undefined : { mimeType, data, url: `data:${mimeType};base64,${data}` };
}

/** Whether a link is to a picture on the web, and not to a document or a provider's file id. */
export function isImageLink(part: Part): part is Part & { uri: string } {
  return part.type === "uri" && /^https?:/.test(part.uri) && (part.mimeType ?? "image").startsWith("image");
}

/** Those of `fields` that the call set, under the provider's names. Frameworks add settings that no provider takes. */
export function settingsAs({ settings }: Call, fields: string): Body {
  const camelCase = (field: string): string => field.replaceAll(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(fields.split(" ").map((field) => [field, settings[camelCase(field)]]));
}

/** The name of the one tool that the model has to call, if any. */
export function chosenTool({ settings: { toolChoice } }: Call): unknown {
  return isRecord(toolChoice) ? toolChoice.name : undefined;
}

/** The form of a JSON answer, if the call asked for one. */
export function jsonFormatOf({ settings: { responseFormat: format } }: Call): Body | undefined {
  if (!isRecord(format) || !String(format.type).startsWith("json")) return undefined;
  const { name = "response", description, schema } = isRecord(format.json_schema) ? format.json_schema : format;
  return { name, description, schema };
}

/** A tool that the provider runs itself is recorded with its own definition in place of a schema. */
export function hostedTool({ name, parameters }: ToolDefinition): Body | undefined {
  return isRecord(parameters) && parameters.type === name ? parameters : undefined;
}

export function instructionsOf({ messages }: Call): string | undefined {
  const parts = messages.filter(({ role }) => role === "system").flatMap((message) => message.parts);
  return parts.map(partText).join("\n\n") || undefined;
}

/**
 * The messages apart from the instructions, for an API that has only the user and `modelRole`. The neighbours of one
 * role are joined, since the results of parallel calls must come in one message.
 */
export function alternating(
  { messages }: Call,
  modelRole: string,
  blockOf: (part: Part) => Body | undefined,
): [role: string, content: Body[]][] {
  const joined: [string, Body[]][] = [];
  for (const message of messages.filter(({ role }) => role !== "system")) {
    const role = message.role === "assistant" ? modelRole : "user";
    const content = message.parts.map((part) => blockOf(part)).filter((block) => block !== undefined);
    if (joined.at(-1)?.[0] === role) joined.at(-1)?.[1].push(...content);
    else if (content.length > 0) joined.push([role, content]);
  }
  return joined;
}

export const resultText = (response: unknown): string => textOf(response ?? "");
export const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
