import type { Api } from "./apis/types.ts";
import type { Body, Client, RequestOptions } from "./sdk.ts";

const refusingServers = new Set<string>();

/** Whether the stream would come without usage, and the server is not known to refuse the request for it. */
export function needsUsageOption(api: Api, client: Client, body: Body): boolean {
  if (!body.stream || !api.hasUsageOption) return false;
  return usageOptionOf(body) === undefined && !refusingServers.has(client.baseURL);
}

export function usageOptionOf(body: Body): boolean | undefined {
  return (body.stream_options as { include_usage?: boolean } | null | undefined)?.include_usage;
}

export function withUsageOption<Options extends RequestOptions>(options: Options, body: Body): Options {
  return { ...options, body: { ...body, stream_options: { ...(body.stream_options as object), include_usage: true } } };
}

/** Whether an error refuses the option, given the body of its response. If so, the server is not asked again. */
export function noteRefusal(client: Client, error: unknown, responseText: string): boolean {
  const { status, message = "" } = (error ?? {}) as { status?: number; message?: string };
  const refused = (status === 400 || status === 422) && /stream_?options|include_?usage/i.test(message + responseText);
  if (refused) refusingServers.add(client.baseURL);
  return refused;
}

/** Makes a chunk look as if usage had not been asked for. False for the chunk that would not have been sent. */
export function hideUsage(chunk: unknown): boolean {
  const fields = chunk as { usage?: unknown; choices?: unknown[] | null } | null;
  if (fields?.usage === null) delete fields.usage;
  return !fields?.usage || Boolean(fields.choices?.length);
}
