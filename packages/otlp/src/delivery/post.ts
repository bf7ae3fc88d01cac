import { concat, sizeOf } from "../wire/bytes.ts";
import { partialSuccessOf, type PartialSuccess, reasonOf, type Reply } from "../wire/replies.ts";
import { OtlpUnavailableError } from "./errors.ts";
import type { Settings } from "./settings.ts";

export type Answer = ({ accepted: true } & PartialSuccess) | { accepted: false; status: number; reason: string };

type Body = Uint8Array<ArrayBuffer>;

const RETRYABLE_STATUSES = new Set([429, 502, 503, 504]);
const MAX_REPLY_BYTES = 64 * 1024;
const MAX_RETRY_AFTER_MS = 60 * 60_000;

/** Sends one request. It rejects only where the OTLP specification says to try again. */
export async function post(settings: Settings, contentType: string, body: Body, signal?: AbortSignal): Promise<Answer> {
  const headers = new Headers(settings.headers);
  headers.set("content-type", contentType);
  if (settings.gzip) headers.set("content-encoding", "gzip");
  const { response, reply } = await exchange(settings, headers, settings.gzip ? await gzip(body) : body, signal);
  if (response.ok) {
    // A login page or a backend's web interface answers 200 to anything.
    if (!reply.contentType.includes("html") || !/^<(!doctype|html)/i.test(reasonOf(reply))) {
      return { accepted: true, ...partialSuccessOf(reply) };
    }
    return { accepted: false, status: response.status, reason: "it answered with a web page; check the URL" };
  }
  const location = response.headers.get("location")?.split("?")[0];
  const said = withoutKeys(reasonOf(reply), settings) || response.statusText;
  const reason = location ? `it redirects to ${location}; use that URL` : said;
  if (!RETRYABLE_STATUSES.has(response.status)) return { accepted: false, status: response.status, reason };
  const message = `${settings.destination} is unavailable (HTTP ${response.status}): ${reason}`;
  throw new OtlpUnavailableError(message, retryAfterOf(response.headers.get("retry-after")));
}

/** A backend may quote the key that it refuses, and our errors end up in logs. */
function withoutKeys(text: string, { headers }: Settings): string {
  const keys = [...headers.values()].flatMap((value) => value.match(/\S{8,}/g) ?? []);
  return keys.reduce((rest, key) => rest.replaceAll(key, "[redacted:credential]"), text);
}

async function exchange(
  settings: Settings,
  headers: Headers,
  body: Body,
  outer: AbortSignal | undefined,
): Promise<{ response: Response; reply: Reply }> {
  outer?.throwIfAborted();
  // Not AbortSignal.any, which on some Node versions keeps every request alive for as long as the outer signal.
  const controller = new AbortController();
  const cancel = (): void => controller.abort(outer?.reason);
  const timer = setTimeout(
    () => controller.abort(new Error(`no answer in ${settings.timeoutMs} ms`)),
    settings.timeoutMs,
  );
  outer?.addEventListener("abort", cancel);
  try {
    // Following a redirect would hand the headers' keys to another host, or turn the POST into a GET.
    const init = { method: "POST", headers, redirect: "manual", signal: controller.signal } as const;
    const { fetch: ownFetch, url } = settings;
    // The user's function may take nothing but bytes, and may keep them.
    const response = await (ownFetch ? ownFetch(url.href, { ...init, body: body.slice() }) : streamTo(url, body, init));
    return {
      response,
      reply: { contentType: response.headers.get("content-type") ?? "", body: await startOfBody(response) },
    };
  } catch (error) {
    throw new OtlpUnavailableError(`${settings.destination} cannot be reached: ${causeOf(error)}`);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", cancel);
  }
}

/** Node's `fetch` copies a body of bytes three times, and a stream's never. */
function streamTo(url: URL, bytes: Body, init: RequestInit & { headers: Headers }): Promise<Response> {
  const body = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  init.headers.set("content-length", String(bytes.length));
  // With credentials, some versions of Node answer a 401 by sending again, which fails for a stream.
  return fetch(url.href, { ...init, body, duplex: "half", credentials: "omit" } as RequestInit);
}

/** The start of the body. If it breaks off, the status stands: sending accepted spans again would double them. */
async function startOfBody(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const reader = response.body?.getReader();
  try {
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      if (sizeOf(chunks) > MAX_REPLY_BYTES) await reader?.cancel();
    }
  } catch {
    // Keep what came.
  }
  return concat(chunks);
}

async function gzip(body: Body): Promise<Body> {
  const compressed = new Response(body).body!.pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(compressed).arrayBuffer());
}

/** Seconds, or an HTTP date. A time that has passed leaves the wait to the caller's back-off. */
function retryAfterOf(header: string | null): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return ms > 0 ? Math.min(ms, MAX_RETRY_AFTER_MS) : undefined;
}

/** fetch says only "fetch failed"; its cause says why. */
function causeOf(error: unknown): string {
  const { message, code } = Object((error as Error | undefined)?.cause ?? error) as { message?: string; code?: string };
  return message || code || String(error);
}
