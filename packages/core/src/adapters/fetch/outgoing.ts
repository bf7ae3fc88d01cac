import { parseJson } from "../../support/json.ts";
import { isRecord, tagOf } from "../../support/values.ts";
import type { Body } from "../../wire/types.ts";
import { MAX_BODY_BYTES } from "../responses/body-readers.ts";

export type FetchInput = string | URL | Request;
export type Send = (input: FetchInput, init?: RequestInit) => Promise<Response>;

const isRequest = (input: unknown): input is Request => isRecord(input) && typeof input["url"] === "string";

export function methodOf(input: FetchInput, init: RequestInit | undefined): string {
  return init?.method ?? (isRequest(input) ? input.method : "GET");
}

export function urlOf(input: FetchInput): string {
  return isRequest(input) ? input.url : String(input);
}

/** The arguments of one `fetch`, whichever of its forms the caller used. */
export class Outgoing {
  readonly url: string;
  readonly #input: FetchInput;
  readonly #init: RequestInit | undefined;
  readonly #send: Send;
  #headers: Headers | undefined;
  #text: string | undefined;

  constructor(send: Send, input: FetchInput, init: RequestInit | undefined) {
    this.url = urlOf(input);
    this.#input = input;
    this.#init = init;
    this.#send = send;
  }

  /** Without the path and the query, which may hold a key. */
  get origin(): string {
    return /^[^/]*\/\/[^/?#]*/.exec(this.url)?.[0].replace(/\/\/.*@/, "//") ?? "";
  }

  get headers(): Headers {
    const given = this.#init?.headers ?? this.#request?.headers;
    return (this.#headers ??= given instanceof Headers ? given : new Headers(given));
  }

  get signal(): AbortSignal | undefined {
    return this.#init?.signal === null ? undefined : (this.#init?.signal ?? this.#request?.signal);
  }

  /** The body's text, once it has been read. */
  get text(): string | undefined {
    return this.#text;
  }

  get #request(): Request | undefined {
    return isRequest(this.#input) ? this.#input : undefined;
  }

  /** Whether its body is text that does not ask for a stream. That is far quicker to tell than to parse it. */
  get isPlain(): boolean {
    const body = this.#init?.body;
    if (typeof body !== "string") return false;
    // A search that starts with a quote would stop at every quote.
    let at = body.indexOf(":true");
    while (at >= 0 && !body.endsWith('"stream"', at)) at = body.indexOf(":true", at + 1);
    return at < 0;
  }

  /** The body's fields: `null` if it has none, and `undefined` if it cannot be read. Only a `Request` takes a promise. */
  readBody(): Body | null | undefined | Promise<Body | null | undefined> {
    const body = this.#init?.body;
    if (this.headers.has("content-encoding")) return undefined;
    if (body == null && this.#request?.body) {
      const copy = this.#request.clone();
      const isForm = this.headers.get("content-type")?.startsWith("multipart/");
      return (isForm ? copy.formData() : copy.text()).then((read) => this.#fieldsOf(read));
    }
    return this.#fieldsOf(body);
  }

  /** Sends it as it is, or with a signal of ours and perhaps another body. */
  send(signal?: AbortSignal, body?: string): Promise<Response> {
    if (!signal) return this.#send(this.#input, this.#init);
    const init: Record<string, unknown> = {};
    // Inherited fields count too, as when the options are a `Request`.
    for (const name in this.#init) init[name] = this.#init[name as keyof RequestInit];
    if (body !== undefined) init["body"] = body;
    if (body !== undefined && this.headers.has("content-length")) {
      const headers = new Headers(this.headers);
      headers.delete("content-length");
      init["headers"] = headers;
    }
    return this.#send(this.#input, { ...init, signal });
  }

  #fieldsOf(body: BodyInit | null | undefined): Body | null | undefined {
    if (body == null || tagOf(body) === "URLSearchParams") return null;
    if (tagOf(body) === "FormData") return Object.fromEntries(body as FormData);
    const isBytes = ArrayBuffer.isView(body) || tagOf(body) === "ArrayBuffer";
    const size = typeof body === "string" ? body.length : isBytes ? (body as ArrayBuffer).byteLength : Infinity;
    if (size > MAX_BODY_BYTES) return undefined;
    this.#text = typeof body === "string" ? body : new TextDecoder().decode(body as ArrayBuffer);
    const fields = parseJson(this.#text);
    return isRecord(fields) ? fields : null;
  }
}
