import { chat, completions } from "./apis/chat.ts";
import { embeddings } from "./apis/embeddings.ts";
import { compaction, responses } from "./apis/responses.ts";
import type { Api } from "./apis/types.ts";
import { hook } from "./hook.ts";
import { type OpenAIOptions, recordCalls } from "./record-call.ts";

/** Each resource, by its path from the client, with the methods that call a model. */
const ENDPOINTS: [path: string[], methods: Record<string, Api>][] = [
  [["chat", "completions"], { create: chat }],
  [["completions"], { create: completions }],
  [["embeddings"], { create: embeddings }],
  [["responses"], { create: responses, compact: compaction }],
  [["beta", "responses"], { create: responses, compact: compaction }],
];

/** Hooks every endpoint that this version of the client has. Returns the functions that undo it. */
export function hookEndpoints(
  root: object,
  locate: (path: string[]) => string[],
  options: OpenAIOptions,
): (() => void)[] {
  return ENDPOINTS.flatMap(([path, methods]) => {
    const resource = locate(path).reduce<object | undefined>((parent, key) => parent && Reflect.get(parent, key), root);
    if (!resource) return [];
    return Object.entries(methods)
      .filter(([name]) => name in resource)
      .map(([name, api]) => hook(resource, name, recordCalls(api, options)));
  });
}
